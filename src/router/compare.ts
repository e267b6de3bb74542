import type { Situation } from '../conversation/estimate';
import { effortPair } from '../pricing/effort';
import { namesOf } from '../pricing/models';
import type { Uses } from '../settings/uses';
import { counter } from '../text/shapes';
import type { Consent } from './consent';
import { type Decision, keptHome } from './decision';

export const COMPARE_EVERY = 10;

type Given = Uses<'finishBeforeExit', 'usageGuard', 'isActive' | 'attempt' | 'preferences' | 'billing'> & {
  consent: Consent;
};

/** Leaves every tenth turn that would be lowered as it is, by a count that runs across sessions and reads no prompt. */
export function createComparer({ host, attempt, settings, isActive, preferences, billing, consent }: Given) {
  const stored = preferences.own({ loweredTurns: counter });

  return (decision: Decision, { home, nowMs, isStaying }: Situation): Decision => {
    const { route, estimate, pausedKeys } = decision;
    // Turns that the user approves one by one are picked by their content, and at the usage guard nothing is spent extra.
    const isOpen =
      isActive('compare') &&
      consent.needFor('lowering') === 'yes' &&
      billing.pace(nowMs, settings.usageGuard) !== 'guarded';
    // A turn that ends a stay pays for the way home, which would drown the comparison.
    if (route.kind !== 'lowered' || !route.effort || !home.effort || !isOpen || isStaying) return decision;

    const comparison = effortPair(home.model.key, route.effort, home.effort);
    const isDue = (stored.get().loweredTurns + 1) % COMPARE_EVERY === 0;
    host.finishBeforeExit(attempt(() => stored.change(({ loweredTurns }) => ({ loweredTurns: loweredTurns + 1 }))));
    return isDue
      ? { ...keptHome(namesOf(home), { kind: 'compare' }), estimate, pausedKeys, comparison }
      : { ...decision, comparison };
  };
}
