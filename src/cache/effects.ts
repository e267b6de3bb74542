import { readUsd, rewriteUsd } from '../pricing/estimate';
import { type Price, promptTokens, type Tokens, TTL_MS, type Ttl, writtenTokens } from '../pricing/tokens';
import { type Entry, MIN_READ_SHARE } from '../pricing/warmth';
import type { Conversation } from '../session/state';
import { lifeCost } from './life';

/** What the home cache did to a turn's cost, in dollars. */
export const NO_EFFECTS = {
  /** Writes that staying would have paid too, cold returns included. */
  shared: 0,
  /** Writing it again because a turn away had lost it. */
  lost: 0,
  /** Writing it again because it had expired. */
  cold: 0,
  /** A cold return that pings prevented. */
  warmed: 0,
  /** Reads that a compact of ours prevented, less writing what that compact left. */
  trimmed: 0,
  /** All writes, had the cache lived 5 min, and 1 h. */
  if5m: 0,
  if1h: 0,
};
export type Effects = typeof NO_EFFECTS;

type HomeRequest = { price: Price; tokens: Tokens; atMs: number; ttl: Ttl; entry?: Entry };

/** Reads one request to the home cache against what was known of that cache before it. */
export function effectsOf({ price, tokens, atMs, ttl, entry }: HomeRequest, conversation: Conversation): Effects {
  const { absence, lastAtMs = atMs, trimmedTokens = 0, compactAtTokens = Infinity } = conversation;
  const written = writtenTokens(tokens);
  const premium = (count: number) => rewriteUsd(price, count, tokens.write1h > 0 ? '1h' : ttl);
  const held = entry?.tokens ?? 0;
  const missed =
    tokens.read < held * MIN_READ_SHARE || absence ? Math.min(written, Math.max(0, held - tokens.read)) : 0;
  const idleMs = atMs - lastAtMs;
  const wouldBeCold = idleMs >= TTL_MS[ttl];
  const isCold = wouldBeCold || entry?.isAssumed;
  const lost = !isCold && absence && !absence.isUsersChoice ? missed : 0;

  // Past the size at which Claude Code would have compacted by itself, ours saves nothing.
  const untrimmed = promptTokens(tokens) + trimmedTokens;
  const spared = untrimmed < compactAtTokens ? trimmedTokens : 0;
  const setUp = trimmedTokens > 0 && !entry ? written : 0;
  const life = lifeCost(price, written - missed, Math.min(held, tokens.read + missed), idleMs);
  return {
    shared: premium(written - lost),
    lost: premium(lost),
    cold: isCold ? premium(missed) : 0,
    warmed: wouldBeCold && missed === 0 && entry && entry.atMs > lastAtMs ? rewriteUsd(price, tokens.read, ttl) : 0,
    trimmed: readUsd(price, spared) + (wouldBeCold && !entry ? premium(spared + written) : 0) - premium(setUp),
    if5m: life['5m'],
    if1h: life['1h'],
  };
}
