import * as z from 'zod/mini';
import { TTL_MS, type Ttl } from '../pricing/tokens';
import type { Settings } from '../settings/schema';
import { HOUR_MS } from '../text/format';
import { amount } from '../text/shapes';
import { type Habits, nextStartMs, usualBreakMs } from './habits';
import type { BreakPrices } from './prices';

/** The time since the main chat's last request. */
export const pauseSchema = z.object({
  sinceMs: amount,
  /** Pings that were seen to read the cache, and what all pings have cost. */
  pings: amount,
  spentUsd: amount,
  /** The user pressed Keep warm. `isUntried` until a ping has shown that it works. */
  order: z.optional(z.object({ untilMs: amount, isUntried: z.boolean() })),
  /** Nothing more is done in this pause. */
  over: z.optional(z.enum(['stopped', 'missed', 'failed', 'wrapped-up'])),
});
export type Pause = z.infer<typeof pauseSchema>;

export type PauseFacts = {
  nowMs: number;
  expiresAtMs: number;
  ttl: Ttl;
  pause: Pause;
  prices: BreakPrices;
  /** For a subscriber, whose compacts have to pay by these too. */
  weighed?: BreakPrices;
  habits: Habits;
  choice: Settings['beforeCold'];
  /** A tool or a helper is at work, so the next request is sure to come. */
  isBusy: boolean;
  /** The main chat's turn is not over, though it may be waiting for the user. */
  isInTurn: boolean;
  /** Nothing is spent by default. */
  isFrugal: boolean;
  willHostCompact: boolean;
  /** A ping misses while the conversation has no reply that is finished. */
  canHit: boolean;
  /** False where Claude Code has been told not to compact, or a compact has gone badly. */
  mayCompact: boolean;
};

export type WrapUp = 'handoff' | 'compact' | 'handoff-and-compact';

export type PausePlan =
  | { kind: 'ping'; atMs: number; warmUntilMs: number; pings: number }
  | { kind: WrapUp; atMs: number }
  | { kind: 'ask' | 'nothing' | 'cold'; atMs?: undefined };

/** A cold return that costs less is not worth a thought. */
export const MIN_COLD_USD = 0.5;
/** How long before the expiry a ping goes out. A wrap-up takes longer, so it starts twice as early. */
const MARGIN_MS: Record<Ttl, number> = { '5m': 30_000, '1h': 180_000 };
/** A request sent later than this before the expiry may find the entry gone. */
const LAST_CALL_MS = 5000;
const MIN_KNOWN_BREAKS = 20;
/** Until the user's own breaks are known, one is kept warm this long. On the recorded sessions, most of what warming saves is in that time. */
const FIRST_WARM_MS: Record<Ttl, number> = { '5m': 15 * 60_000, '1h': 90 * 60_000 };
/** A compact loses detail, so it has to be this many times cheaper than warming. */
const COMPACT_HANDICAP = 3;

const periodOf = (ttl: Ttl) => TTL_MS[ttl] - MARGIN_MS[ttl];

type Warming = Pick<PauseFacts, 'nowMs' | 'expiresAtMs' | 'ttl' | 'pause' | 'prices'>;

const pingsUntil = ({ expiresAtMs, ttl }: Warming, untilMs: number) =>
  Math.ceil((untilMs - expiresAtMs) / periodOf(ttl));

const affordablePings = ({ prices, pause }: Warming) =>
  Math.floor((prices.coldUsd - pause.spentUsd - prices.catchUpUsd) / prices.pingUsd);

/** The number of further pings that would have gained most over the user's past breaks of this length or more. */
function pingsThatPay(facts: PauseFacts) {
  const { habits, pause, prices, ttl } = facts;
  if (habits.breaks.length < MIN_KNOWN_BREAKS) return pingsUntil(facts, pause.sinceMs + FIRST_WARM_MS[ttl]);
  const most = Math.max(0, affordablePings(facts));
  /** By the number of pings: the breaks that it would just bridge, and those that are over before one more is sent. */
  const bridged = new Uint16Array(most + 2);
  const over = new Uint16Array(most + 2);
  for (const { ms, didReturn } of habits.breaks) {
    const needs = Math.min(most + 1, pingsUntil(facts, pause.sinceMs + ms));
    const gets = Math.min(most + 1, Math.max(0, pingsUntil(facts, pause.sinceMs + ms + MARGIN_MS[ttl])));
    if (didReturn && needs > 0) bridged[needs] = (bridged[needs] ?? 0) + 1;
    over[gets] = (over[gets] ?? 0) + 1;
  }
  let best = { pings: 0, usd: 0 };
  for (let pings = 1, usd = 0, lasting = habits.breaks.length; pings <= most; pings += 1) {
    lasting -= over[pings - 1] ?? 0;
    usd += (bridged[pings] ?? 0) * prices.coldUsd - lasting * prices.pingUsd;
    if (usd > best.usd) best = { pings, usd };
  }
  return best.pings;
}

/** Whether a compact would use less of a subscriber's limit than the cold return that it cuts short. */
export const sparesLimit = ({ weighed }: PauseFacts) => !weighed || weighed.compactSavesUsd > 0;

/** Whether warming through the user's usual break would cost three compacts or more, and use no less of a limit than one. */
export function isCompactCheaper({ habits, prices, weighed = prices, ttl }: PauseFacts) {
  const pings = Math.floor(usualBreakMs(habits, TTL_MS[ttl]) / periodOf(ttl));
  return (
    pings * prices.pingUsd >= COMPACT_HANDICAP * prices.compact.usd && pings * weighed.pingUsd >= weighed.compact.usd
  );
}

function warm(facts: Warming, wanted: number, atMs = facts.expiresAtMs - MARGIN_MS[facts.ttl]): PausePlan {
  const { ttl } = facts;
  const pings = Math.min(wanted, affordablePings(facts));
  if (pings <= 0) return { kind: 'nothing' };
  return { kind: 'ping', atMs, pings, warmUntilMs: atMs + (pings - 1) * periodOf(ttl) + TTL_MS[ttl] };
}

/** The first ping of an order goes at once, so that a failure shows while the user is still there. */
function orderPlan(facts: Warming, { untilMs, isUntried }: NonNullable<Pause['order']>) {
  const { nowMs, ttl } = facts;
  if (!isUntried) return warm(facts, pingsUntil(facts, untilMs));
  return warm(facts, pingsUntil({ ...facts, expiresAtMs: nowMs + MARGIN_MS[ttl] }, untilMs), nowMs);
}

/** The times that the band offers, beside the usual start. The first is the one for an order that names none. */
export const WARM_HOURS = [2, 8] as const;

/** What an order given now would cost at most, and how long the cache would then last. Nothing where no ping would go. */
export function priceOfWarming(status: Warming & { plan: PausePlan; canPing: boolean }, untilMs: number) {
  const { plan, prices, canPing } = status;
  const order = canPing && plan.kind !== 'cold' ? orderPlan(status, { untilMs, isUntried: true }) : undefined;
  return order?.kind === 'ping'
    ? { usd: order.pings * prices.pingUsd + prices.catchUpUsd, warmUntilMs: order.warmUntilMs }
    : undefined;
}

function byChoice(facts: PauseFacts): PausePlan {
  const { pause, habits, ttl } = facts;
  const warmFor = (ms: number) => warm(facts, pingsUntil(facts, pause.sinceMs + ms));
  const wrapUp = (kind: WrapUp) => ({ kind, atMs: facts.expiresAtMs - 2 * MARGIN_MS[ttl] });
  switch (facts.choice) {
    case 'while it pays':
      return warm(facts, pingsThatPay(facts));
    case 'ask me':
      return { kind: 'ask' };
    case 'keep warm 2 h':
      return warmFor(2 * HOUR_MS);
    case 'keep warm 8 h':
      return warmFor(8 * HOUR_MS);
    case 'until my usual start':
      return warm(facts, pingsUntil(facts, nextStartMs(habits, pause.sinceMs)));
    case 'save a handoff':
      return wrapUp('handoff');
    case 'compact':
      return facts.mayCompact && sparesLimit(facts) ? wrapUp('compact') : { kind: 'nothing' };
    case 'the cheaper of the two':
      return facts.mayCompact && isCompactCheaper(facts)
        ? wrapUp('handoff-and-compact')
        : warmFor(usualBreakMs(habits, TTL_MS[ttl]));
    case 'off':
      return { kind: 'nothing' };
  }
}

/** What to do next before the home cache expires. No plan pings past the cost of one cold return. */
export function planPause(facts: PauseFacts): PausePlan {
  const { pause, choice, nowMs, expiresAtMs } = facts;
  if (nowMs >= expiresAtMs - LAST_CALL_MS) return { kind: 'cold' };
  if (pause.over || !facts.canHit) return { kind: 'nothing' };
  if (pause.order) return orderPlan(facts, pause.order);
  const isHeldBack = choice === 'off' || (facts.isFrugal && choice === 'while it pays');
  if (isHeldBack || facts.prices.coldUsd < MIN_COLD_USD) return { kind: 'nothing' };
  if (facts.isBusy) return choice === 'ask me' ? { kind: 'nothing' } : warm(facts, Infinity);
  // A dialog may stay open all night, so it is a break. Nothing but a ping can run beside it.
  const plan: PausePlan = facts.willHostCompact && !facts.isInTurn ? { kind: 'nothing' } : byChoice(facts);
  return facts.isInTurn && plan.kind !== 'ping' ? { kind: 'nothing' } : plan;
}
