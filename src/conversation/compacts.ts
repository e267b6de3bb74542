import { sum } from '../pricing/sum';
import { type Price, requestTokens, TTL_MS, usdOf } from '../pricing/tokens';
import type { Baseline, Real, Sent } from './baseline';
import { cacheKeyOf, liveEntry } from './caches';
import { allLevers, type Lever } from './saving';

/** A compact's summary, the conversation that it leaves, and the part of that (tools and system prompt) that stays cached. */
export const COMPACT = { summaryTokens: 6000, leftTokens: 45_000, prefixTokens: 15_000 };

/** Claude Code compacts a conversation of this size on a 1 h cache, once it has been idle so long. */
export const IDLE_COMPACT = { tokens: 200_000, afterMs: 54 * 60_000 };

/**
 * After sixty recorded compacts, the next 20 requests added 16K tokens more than the usual 28K. So that share of what
 * they add is taken to be read again, by one request for each 3K.
 */
const AGAIN = { requests: 20, share: 16 / 44, mostTokens: 15_000, tokensARequest: 3000 };

/** Two conversations that differ by less would be compacted at much the same moment. */
export const NOTABLE_TOKENS = 10_000;

export const summaryUsd = (price: Price, tokens: number, read: number, output = COMPACT.summaryTokens) =>
  usdOf(price, requestTokens('5m', { read, write: tokens - read, output }));

/** The real conversation has been compacted, and the baseline has not. Our notes have gone with the rest. */
export function skipCompact(baseline: Baseline, summaryTokens: number): Baseline {
  const { notes = 0, ...longer } = baseline.longer;
  return {
    ...baseline,
    longer: sum(longer, { compact: notes }),
    cause: 'compact',
    hasSkippedCompact: true,
    compact: { summaryTokens, leftTokens: COMPACT.leftTokens, requests: 0, againTokens: 0 },
  };
}

/** The first request after that shows how much was cut. The baseline writes only the last reply and the new prompt. */
export function afterSkippedCompact(
  { replyTokens, addedTokens }: Real,
  baseline: Baseline,
  sent: Sent,
  size: number,
): Baseline {
  const { hasSkippedCompact, compact } = baseline;
  const entry = baseline.caches[cacheKeyOf(sent.usual)];
  if (!hasSkippedCompact || !compact || !entry) return baseline;
  const tokens = Math.max(0, size - replyTokens - addedTokens - baseline.newNoteTokens);
  return {
    ...baseline,
    caches: { [cacheKeyOf(sent.usual)]: { ...entry, tokens, position: 0 } },
    longer: sum(baseline.longer, { compact: entry.tokens - tokens }),
    compact: { ...compact, leftTokens: Math.max(0, size - addedTokens) },
  };
}

/** The compact that Claude Code would have made before this request, had rightsize not kept the conversation short. */
export function ownCompact(real: Real, baseline: Baseline, sent: Sent, size: number) {
  const { usual, nowMs, prefix } = sent;
  const longerTokens = allLevers(baseline.longer);
  const entry = baseline.caches[cacheKeyOf(usual)];
  if (longerTokens < NOTABLE_TOKENS || !entry) return undefined;
  const heldTokens = entry.tokens + longerTokens;
  const isIdle = nowMs - entry.atMs >= IDLE_COMPACT.afterMs && heldTokens >= (real.idleCompactAtTokens ?? Infinity);
  if (!isIdle && size + longerTokens < (real.compactAtTokens ?? Infinity)) return undefined;

  const [lever] = Object.entries(baseline.longer).reduce((a, b) => (b[1] > a[1] ? b : a)) as [Lever, number];
  const { summaryTokens, leftTokens } = baseline.compact ?? COMPACT;
  const isWarm = isIdle || liveEntry(baseline.caches, usual, sent) !== undefined;
  const read = isIdle && nowMs - entry.atMs >= IDLE_COMPACT.afterMs + TTL_MS['1h'] ? 0 : (prefix?.tokens ?? 0);
  return {
    lever,
    usd: summaryUsd(usual.model, isIdle ? heldTokens : size + longerTokens, isWarm ? heldTokens : 0, summaryTokens),
    baseline: {
      ...baseline,
      longer: { [lever]: leftTokens + real.addedTokens - size },
      // It would have had to read again too, which makes up for what has been booked.
      compact: baseline.compact && { ...baseline.compact, requests: AGAIN.requests, againTokens: 0 },
    },
    lookup: { read, isHit: false },
  };
}

/** The part of a request's second bill that is taken to go on reading again, which the baseline would not have had to. */
export function readingAgain(
  { compact }: Baseline,
  growthTokens: number,
  rates: { read: number; write: number },
  requestUsd: number,
) {
  if (!compact) return { compact, usd: 0 };
  const { requests, againTokens } = compact;
  // The first request grows by the prompt alone.
  const isDue = requests > 0 && requests <= AGAIN.requests;
  const tokens = isDue ? Math.min(AGAIN.share * Math.max(0, growthTokens), AGAIN.mostTokens - againTokens) : 0;
  return {
    compact: { ...compact, requests: requests + 1, againTokens: againTokens + tokens },
    usd: againTokens * rates.read + tokens * rates.write + Math.min(1, tokens / AGAIN.tokensARequest) * requestUsd,
  };
}
