import { isBelow, lesser, oneUp } from '../pricing/effort';
import type { Target } from '../pricing/models';
import type { RouteKind } from '../router/decision';
import { type Limits, targetAt } from '../router/roster';

export const MAX_RAISES = 2;

/** `isReturn` restores what the user set, so it needs no leave. */
type Rung = { target: Target; isReturn: boolean };

/** Where a stuck turn goes next: home if it runs on less than the user set, else one level up. */
export function nextRung(kind: RouteKind, current: Target, home: Target, limits: Limits): Rung | undefined {
  if (kind === 'cheaper' || kind === 'lowered') return { target: home, isReturn: true };
  if (!current.effort || limits.isEffortFixed) return undefined;
  const target = targetAt(current.model, lesser(oneUp(current.effort), 'xhigh'), limits);
  return target.effort && isBelow(current.effort, target.effort) ? { target, isReturn: false } : undefined;
}
