import { cacheKeyOf, liveEntry } from '../conversation/caches';
import { COMPACT, IDLE_COMPACT, READING_AGAIN, summaryUsd } from '../conversation/compacts';
import type { Conversation } from '../conversation/conversation';
import { sum } from '../pricing/sum';
import { NO_TOKENS, TTL_MS, usdOf } from '../pricing/tokens';
import type { Baseline, Sent } from './baseline';
import { allLevers, type Lever } from './saving';

// Compacts that only one of the two bills has.

/** Two conversations that differ by less are compacted at the same moment. */
const NOTABLE_TOKENS = 1000;

/** The real conversation has been compacted, and the baseline has not. Our notes have gone with the rest. */
export function skipCompact(baseline: Baseline, lever: Lever): Baseline {
  const { notes = 0, ...longer } = baseline.longer;
  return {
    ...baseline,
    longer: sum(longer, { [lever]: notes }),
    cause: lever,
    hasSkippedCompact: true,
    // A baseline that has compacted by itself has had to read again too.
    again: baseline.assumedCompact ? undefined : { requests: 0, tokens: 0 },
  };
}

/**
 * The first request after a skipped compact shows how much was cut. The baseline writes only the last reply and the new prompt.
 * If the baseline was assumed to have compacted earlier, the real sizes correct that price by `errorUsd`.
 */
export function afterSkippedCompact(
  real: Conversation,
  baseline: Baseline,
  { usual }: Sent,
  size: number,
  premium: number,
) {
  const { hasSkippedCompact, assumedCompact: assumed, cause = 'compact' } = baseline;
  const entry = baseline.caches[cacheKeyOf(usual)];
  if (!hasSkippedCompact || !entry) return { baseline, errorUsd: 0 };
  const tokens = Math.max(0, size - real.replyTokens - real.addedTokens - baseline.newNoteTokens);
  const { leftTokens = tokens, summaryTokens = 0 } = assumed ?? {};
  const output = assumed && real.lastCompact ? real.lastCompact.summaryTokens - summaryTokens : 0;
  return {
    baseline: {
      ...baseline,
      caches: { [cacheKeyOf(usual)]: { ...entry, tokens, position: 0 } },
      longer: sum(baseline.longer, { [cause]: entry.tokens - leftTokens }),
      assumedCompact: undefined,
    },
    errorUsd: (tokens - leftTokens) * premium + usdOf(usual.model, { ...NO_TOKENS, output }),
  };
}

/** What made the baseline compact earlier than the real conversation, if it has. */
export function compactedEarlierBy({ assumedCompact, longer }: Baseline) {
  const causes = Object.entries(longer) as [Lever, number][];
  return assumedCompact && allLevers(longer) < -NOTABLE_TOKENS ? causes.sort((a, b) => a[1] - b[1])[0]?.[0] : undefined;
}

/** The compact that Claude Code would have made before this request, had rightsize not kept the conversation short. */
export function baselineCompact(real: Conversation, baseline: Baseline, sent: Sent, size: number) {
  const { usual, nowMs, prefix, isStandIn } = sent;
  const { compactAtTokens = Infinity, idleCompactAtTokens = Infinity, lastCompact } = real;
  const longerTokens = allLevers(baseline.longer);
  const entry = baseline.caches[cacheKeyOf(usual)];
  // Where the real conversation is just as long, or past the threshold itself, Claude Code has shown what it does.
  if (!entry || (!isStandIn && (longerTokens < NOTABLE_TOKENS || size >= compactAtTokens))) return undefined;
  const heldTokens = entry.tokens + longerTokens;
  const isIdle = nowMs - entry.atMs >= IDLE_COMPACT.afterMs && heldTokens >= idleCompactAtTokens;
  if (!isIdle && size + longerTokens < compactAtTokens) return undefined;

  const causes = Object.entries(baseline.longer) as [Lever, number][];
  const [lever] = causes.reduce((most, other) => (other[1] > most[1] ? other : most), [sent.lever, 0]);
  const summaryTokens = lastCompact?.summaryTokens ?? COMPACT.summaryTokens;
  const leftTokens = lastCompact?.leftTokens ?? (prefix?.tokens ?? COMPACT.prefixTokens) + COMPACT.keptTokens;
  const isWarm = isIdle || liveEntry(baseline.caches, usual, sent) !== undefined;
  const read = isIdle && nowMs - entry.atMs >= IDLE_COMPACT.afterMs + TTL_MS['1h'] ? 0 : (prefix?.tokens ?? 0);
  return {
    lever,
    usd: summaryUsd(usual.model, isIdle ? heldTokens : size + longerTokens, isWarm ? heldTokens : 0, summaryTokens),
    baseline: {
      ...baseline,
      longer: { [lever]: leftTokens + real.replyTokens + real.addedTokens - size },
      // The baseline now has to read again too, which cancels what was booked for that.
      again: undefined,
      assumedCompact: { summaryTokens, leftTokens },
    },
    lookup: { read, isHit: false },
  };
}

/** The part of a request's second bill that is taken to go on reading again, which the baseline would not have had to. */
export function readingAgain(
  { again }: Baseline,
  growthTokens: number,
  rates: { read: number; write: number },
  requestUsd: number,
) {
  if (!again) return { again, usd: 0 };
  const { requests, tokens: againTokens } = again;
  // The first request grows by the prompt alone.
  const isDue = requests > 0 && requests <= READING_AGAIN.requests;
  const tokens = isDue
    ? Math.min(READING_AGAIN.share * Math.max(0, growthTokens), READING_AGAIN.mostTokens - againTokens)
    : 0;
  return {
    again: { requests: requests + 1, tokens: againTokens + tokens },
    usd:
      againTokens * rates.read + tokens * rates.write + Math.min(1, tokens / READING_AGAIN.tokensARequest) * requestUsd,
  };
}
