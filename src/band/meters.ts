import * as z from 'zod/mini';
import type { UsageWindow } from '../pricing/pacing';
import type { Uses } from '../settings/uses';
import { amount, byName, flag } from '../text/shapes';
import type { Piece } from './fit';
import { type ContextReading, contextLegend, contextPiece, usageLines, usagePiece, windowName } from './meter-pieces';
import type { Line } from './spans';

const TOAST_PERCENTS = [80, 95];

/** The usage meter with its toasts, and the context meter. */
export function createMeters({ host, memory, preferences }: Uses<'toast' | 'redraw', never, 'preferences'>) {
  /** Unset, the usage meter shows on a subscription. */
  const stored = preferences.own({ usageMeter: flag, contextMeter: z._default(z.boolean(), false) });
  /** By usage window, the highest percentage that a toast has told of. */
  const process = memory.keep('meters', 'process', { warnedAt: byName(amount) });
  const state = memory.hold<{ context: ContextReading }>('conversation');

  return {
    showsUsage: () => stored.get().usageMeter,
    showsContext: () => stored.get().contextMeter,
    toggleUsage: (isShownByDefault: boolean) =>
      stored.change(({ usageMeter = isShownByDefault }) => ({ usageMeter: !usageMeter })),
    toggleContext: () => stored.change(({ contextMeter }) => ({ contextMeter: !contextMeter })),
    reset: () => stored.change(() => ({ usageMeter: undefined, contextMeter: false })),

    showContext(context: ContextReading) {
      state().context = context;
      host.redraw();
    },

    /** One toast at each threshold, for each window until it resets. */
    warnOfUsage(windows: readonly UsageWindow[]) {
      if (stored.get().usageMeter === false || preferences.isOff()) return;
      const { warnedAt } = process();
      for (const { kind, percentUsed } of windows) {
        const level = TOAST_PERCENTS.findLast((percent) => percentUsed >= percent) ?? 0;
        const isHigher = level > (warnedAt[kind] ?? 0);
        if (isHigher) host.toast(`${Math.floor(percentUsed)}% of your ${windowName(kind)} limit is used.`);
        if (isHigher || level === 0) warnedAt[kind] = level;
      }
    },

    /** Those that show: as they share the band, in full, and how many rows they may take by themselves. */
    shown(all: readonly UsageWindow[], nowMs: number) {
      const { usageMeter = true, contextMeter } = stored.get();
      const [windows, context] = [usageMeter ? all : [], contextMeter ? state().context : undefined];
      const [size, legend] = context ? [contextPiece(context), contextLegend(context)] : [];
      const pieces: Piece[] = [
        ...(windows.length > 0 ? [usagePiece(windows, nowMs)] : []),
        ...(size && legend ? [size, { forms: [...size.forms.map(() => []), legend.flat()] }] : []),
      ];
      const lines: Line[] = [usageLines(windows, nowMs), size?.forms.slice(-1) ?? [], legend ?? []];
      return { pieces, lines: lines.filter((line) => line.length > 0), rows: context ? 2 : pieces.length };
    },
  };
}
