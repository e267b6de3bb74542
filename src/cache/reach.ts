import type { SessionMessage } from 'claude-code';
import { liveEntry, REACH_BLOCKS } from '../conversation/caches';
import type { Conversation } from '../conversation/conversation';
import { isAway, RENEWAL_SHARE, readUsd, rewriteUsd, type Situation } from '../conversation/estimate';
import { compareVersions } from '../pricing/model-id';
import type { Model, Target } from '../pricing/models';
import { TTL_MS } from '../pricing/tokens';

/** The home entry, if it needs a ping before a step on `target` to stay alive and within the API's lookback. */
export function entryToPing(situation: Situation, target: Target, away: Conversation['away']) {
  const { home, ttl } = situation;
  const entry = liveEntry(situation.caches, home, situation);
  if (!entry || !situation.canPing) return undefined;
  const isSlipping = away && situation.position - entry.position >= REACH_BLOCKS;
  const isAging = isAway(home, target) && situation.nowMs - entry.atMs >= TTL_MS[ttl] * RENEWAL_SHARE;
  if (!isSlipping && !isAging) return undefined;
  const pingsUsd = (away?.pingsUsd ?? 0) + readUsd(home.model, situation.contextTokens);
  return pingsUsd < rewriteUsd(home.model, entry.tokens, ttl) ? entry : undefined;
}

/** Older models think on a budget, and refuse a request whose one token of output is less than that. */
export const takesPings = ({ version }: Model) => compareVersions(version, '4.6') >= 0;

/**
 * Where a ping has to end, if not at the conversation's end. Claude Code sends a reply of thinking and tool calls from
 * another model as a placeholder, and would put the cache's mark on that, where no later request finds it.
 */
export function lastRowToPing(rows: readonly SessionMessage[]) {
  const reply = rows.findLastIndex(({ role }) => role === 'assistant');
  return rows[reply]?.toolUses.length ? rows.slice(0, reply).findLast(({ role }) => role === 'user')?.uuid : undefined;
}
