import { limitName, type UsageWindow } from '../pricing/windows';
import type { Uses } from '../settings/uses';
import { duration } from '../text/format';
import { flag } from '../text/shapes';

/** Which of the things that the guard ends would otherwise happen. */
type Held = { mayGoCheaper: boolean; raises: boolean; stronger: boolean; heavyRoute: boolean };

type Given = Uses<'log', 'usageGuard' | 'beforeCold', 'isActive'>;

/** Says when the usage guard starts, once until it has ended. */
export function createGuardNotice({ host, memory, settings, isActive }: Given) {
  const state = memory.keep('guard notice', 'process', { wasSaid: flag });

  function changes({ mayGoCheaper, raises, stronger, heavyRoute }: Held) {
    const ofRouting = [
      mayGoCheaper && 'takes a cheaper model for even a small saving',
      raises && 'gives a stuck turn no more than your effort',
      stronger && 'moves no work to a stronger model',
      heavyRoute && 'sets "route heavy" aside',
    ];
    const pings = isActive('cache') && settings.beforeCold === 'while it pays' && 'sends no pings in a break';
    return [...(isActive('routing') ? ofRouting : []), pings].filter((words) => words !== false);
  }

  return (windows: readonly UsageWindow[], nowMs: number, held: () => Held) => {
    const reached = windows.filter(({ percentUsed }) => percentUsed >= settings.usageGuard);
    const [last] = reached.toSorted((a, b) => Date.parse(b.resetsAt ?? '') - Date.parse(a.resetsAt ?? ''));
    const { wasSaid } = state();
    state.set({ wasSaid: last !== undefined && (isActive('routing') || isActive('cache')) });
    const list = last && !wasSaid ? changes(held()) : [];
    if (!last || list.length === 0) return;
    const reset = last.resetsAt ? ` in ${duration(Date.parse(last.resetsAt) - nowMs)}` : '';
    host.log(
      `The usage guard is on, at ${Math.floor(last.percentUsed)}% of your ${limitName(last.kind)}. Until that resets${reset}, rightsize ${list.join(', ').replace(/, ([^,]*)$/, ' and $1')}. The setting usageGuard says where this starts.`,
    );
  };
}
