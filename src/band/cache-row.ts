import type { Advice } from '../cache/advice';
import { MIN_COLD_USD, priceOfWarming, WARM_HOURS } from '../cache/keep-warm';
import type { CacheStatus } from '../cache/planner';
import type { CompactPrice } from '../cache/prices';
import type { Ttl } from '../pricing/tokens';
import { clockTime, count, dollars, HOUR_MS } from '../text/format';
import type { Offer } from './question';
import type { Action } from './spans';

/** How long before the cache goes cold, or is compacted, the band says so. */
const NOTICE_MS: Record<Ttl, number> = { '5m': 2 * 60_000, '1h': 15 * 60_000 };

const KEEP_WARM: Action = {
  label: `Keep warm ${WARM_HOURS[0]} h`,
  short: 'Keep warm',
  command: `warm ${WARM_HOURS[0]}h`,
};
export const STOP: Action = { label: 'Stop', command: 'warm stop' };
export const COMPACT_NOW: Action = { label: 'Compact now', command: 'compact' };

const WRAP_UPS = {
  handoff: 'Claude will write a handoff note',
  compact: 'The conversation will be compacted',
  'handoff-and-compact': 'A handoff note and a compact will follow',
};
const STOPS = { missed: 'A ping missed the cache. ', failed: 'A ping failed. ', stopped: '', 'wrapped-up': '' };

/** "Warm" is said only of a cache that a ping has been seen to read. */
export function cacheWords({ plan, prices, expiresAtMs, pause, willHostCompact }: CacheStatus) {
  const cold = dollars(prices.coldUsd);
  const used = pause.spentUsd > 0 ? `Pings have used ${dollars(pause.spentUsd)}` : undefined;
  const stop = pause.over ? STOPS[pause.over] : '';
  if (plan.kind === 'cold') return { text: `${stop}The cache is cold; coming back costs ${cold}`, detail: used };
  if (plan.kind === 'ping') {
    const until = clockTime(plan.warmUntilMs);
    const text =
      pause.pings > 0 ? `Keeping the cache warm until ${until}` : `Will ping the cache to last until ${until}`;
    return { text, detail: used ?? `Coming back cold costs ${cold}` };
  }
  if (plan.atMs !== undefined) return { text: `${WRAP_UPS[plan.kind]} at ${clockTime(plan.atMs)}` };
  const detail = used ?? (willHostCompact ? 'Claude Code will compact before that' : undefined);
  return { text: `${stop}The cache goes cold at ${clockTime(expiresAtMs)}; coming back then costs ${cold}`, detail };
}

/** From the shortest form up. */
export function adviceForms({ usd, paybackRequests, reason, percentFull, savedUsd = 0 }: Advice) {
  const payback = count(paybackRequests, 'request');
  if (reason === 'limit')
    return [
      `Near the limit: compacting saves ~${dollars(savedUsd)} if you wait`,
      `The 5-hour limit is near. A compact for ${dollars(usd)} saves about ${dollars(savedUsd)} if you have to wait for the reset`,
    ];
  const long = `A compact costs about ${dollars(usd)} and pays back in ${payback}`;
  const why =
    reason === 'pays'
      ? `${percentFull}% of the way to Claude Code's own`
      : 'Cheaper than pings through your usual break';
  return [`A compact (~${dollars(usd)}) pays back in ${payback}`, long, `${long}. ${why}`];
}

/** Something about the cache that is worth doing now, if there is. */
export function cacheNotice(status: CacheStatus): { forms: string[]; action: Action } | undefined {
  const { plan, pause, prices, advice, nowMs, ttl } = status;
  const isNear = (atMs: number) => atMs - nowMs <= NOTICE_MS[ttl];
  const { text, detail } = cacheWords(status);
  const long = detail ? [text, `${text}. ${detail}`] : [text];
  if (plan.kind === 'ping' ? pause.order : plan.atMs !== undefined && isNear(plan.atMs))
    return { forms: long, action: STOP };
  if (advice) return { forms: adviceForms(advice), action: COMPACT_NOW };
  const isAtStake = prices.coldUsd >= MIN_COLD_USD && !pause.over && !status.willHostCompact;
  if (plan.kind !== 'nothing' || !isAtStake || !isNear(status.expiresAtMs) || !priceOfWarming(status, nowMs + HOUR_MS))
    return undefined;
  const short = `Cache cold at ${clockTime(status.expiresAtMs)}; coming back costs ${dollars(prices.coldUsd)}`;
  return { forms: [short, ...long], action: KEEP_WARM };
}

/** The times for which the cache can be kept warm, each with its price. `endsAtMs` where pings would stop short of one. */
export function warmChoices(status: CacheStatus, usualStartMs: number) {
  const times = [
    ...WARM_HOURS.map((hours) => [`${hours} h`, `${hours}h`, status.nowMs + hours * HOUR_MS] as const),
    [`Until ${clockTime(usualStartMs)}`, 'usual', usualStartMs] as const,
  ];
  const choices = times.flatMap(([name, words, untilMs]) => {
    const price = priceOfWarming(status, untilMs);
    return price ? { ...price, untilMs, label: `${name}, ${dollars(price.usd)}`, command: `warm ${words}` } : [];
  });
  return {
    actions: choices.map(({ label, command }): Action => ({ label, command })),
    endsAtMs: choices.find(({ warmUntilMs, untilMs }) => warmUntilMs < untilMs)?.warmUntilMs,
  };
}

export const compactOffer = ({ usd, paybackRequests, readUsd }: CompactPrice): Offer => ({
  kind: 'auto-compact',
  asks: 'Compact now, and from now on where it pays?',
  facts: `It costs about ${dollars(usd)}, the new cache write included. Each request then reads for ${dollars(readUsd.after)} instead of ${dollars(readUsd.now)}, so it pays back in ${count(paybackRequests, 'request')}. What you typed is kept, and other detail is lost.`,
  otherwise: 'rightsize does not compact by itself, and asks again in another session',
  yes: 'Yes',
  no: 'No',
});

/** For a user who has chosen to be asked before the cache goes cold. */
export function warmOffer(status: CacheStatus): Offer | undefined {
  const price = status.plan.kind === 'ask' ? priceOfWarming(status, status.nowMs + WARM_HOURS[0] * HOUR_MS) : undefined;
  if (!price) return undefined;
  const asks = `Keep the cache warm until ${clockTime(price.warmUntilMs)}, for ${dollars(price.usd)} at most?`;
  const facts = `Writing it again costs ${dollars(status.prices.coldUsd)}.`;
  return {
    kind: 'keep-warm',
    asks,
    facts,
    otherwise: `it goes cold at ${clockTime(status.expiresAtMs)}`,
    yes: 'Yes',
    no: 'No',
  };
}
