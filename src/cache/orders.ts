import { orderPlan } from './keep-warm';
import type { CacheStatus } from './planner';

// Keeping warm on the user's order.

/** The times that the band offers, beside the usual start. The first is the one for an order that names none. */
export const WARM_HOURS = [2, 8] as const;

/** What an order given now would cost at most, and how long the cache would then last. Nothing where no ping would go. */
export function priceOfWarming(status: CacheStatus, untilMs: number) {
  const { plan, prices, canPing } = status;
  const order = canPing && plan.kind !== 'cold' ? orderPlan(status, { untilMs, isUntried: true }) : undefined;
  return order?.kind === 'ping'
    ? { usd: order.pings * prices.pingUsd + prices.catchUpUsd, warmUntilMs: order.warmUntilMs }
    : undefined;
}
