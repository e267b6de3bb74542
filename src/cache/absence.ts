import { isAway, RENEWAL_SHARE, readUsd, rewriteUsd, type Situation } from '../pricing/estimate';
import type { Target } from '../pricing/models';
import { TTL_MS } from '../pricing/tokens';
import { liveEntry, REACH_BLOCKS } from '../pricing/warmth';

/** A run of requests away from the home cache. */
export type Absence = { pingsUsd: number; isUsersChoice: boolean };

/** Whether the home entry needs a ping before a step on `target`, to stay alive and within the API's lookback. */
export function needsPing(situation: Situation, target: Target, absence: Absence | undefined) {
  const { home, ttl } = situation;
  const entry = liveEntry(situation.warmth, home, situation);
  if (!entry || !situation.canPing) return false;
  const isSlipping = absence && situation.position - entry.position >= REACH_BLOCKS;
  const isAging = isAway(home, target) && situation.nowMs - entry.atMs >= TTL_MS[ttl] * RENEWAL_SHARE;
  const isWorthIt =
    (absence?.pingsUsd ?? 0) + readUsd(home.model, situation.contextTokens) < rewriteUsd(home.model, entry.tokens, ttl);
  return Boolean(isSlipping || isAging) && isWorthIt;
}
