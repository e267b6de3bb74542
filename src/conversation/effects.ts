import { type Price, type Tokens, TTL_MS, type Ttl, writtenTokens } from '../pricing/tokens';
import { type Entry, hasMissed, type Moment, rewriteUsd } from './caches';

/** What the home cache did to a turn's cost, in dollars. */
export const NO_EFFECTS = {
  /** Writes that staying would have paid too, cold returns included. */
  shared: 0,
  /** Writing it again because a turn away had lost it. */
  lost: 0,
  /** Writing it again because it had expired. */
  cold: 0,
  /** The writes in the second bill. After a turn on another model, home has yet to make them. */
  baseline: 0,
  /** All writes, had the cache lived 5 min, and 1 h. */
  if5m: 0,
  if1h: 0,
};
export type Effects = typeof NO_EFFECTS;

type Known = { away?: { isUsersChoice: boolean }; lastAtMs?: number };

/** Reads one request to the home cache against what was known before it. */
export function effectsOf(
  price: Price,
  tokens: Tokens,
  { nowMs, ttl }: Omit<Moment, 'position'>,
  entry: Entry | undefined,
  known: Known,
): Effects {
  const { away, lastAtMs = nowMs } = known;
  const written = writtenTokens(tokens);
  const premium = (count: number) => rewriteUsd(price, count, tokens.write1h > 0 ? '1h' : ttl);
  const held = entry?.tokens ?? 0;
  const missed = hasMissed(tokens, entry) || away ? Math.min(written, Math.max(0, held - tokens.read)) : 0;
  const idleMs = nowMs - lastAtMs;
  const isCold = idleMs >= TTL_MS[ttl] || entry?.isAssumed;
  const lost = !isCold && away && !away.isUsersChoice ? missed : 0;
  // What is new, and all that came before if a cache of that life had expired.
  const writesUnder = (life: Ttl) =>
    rewriteUsd(price, written - missed + (idleMs >= TTL_MS[life] ? Math.min(held, tokens.read + missed) : 0), life);
  return {
    shared: premium(written - lost),
    lost: premium(lost),
    cold: isCold ? premium(missed) : 0,
    baseline: 0,
    if5m: writesUnder('5m'),
    if1h: writesUnder('1h'),
  };
}
