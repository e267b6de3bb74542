import type { SessionMessage } from 'claude-code';
import {
  type Entry,
  hasMissed,
  isAway,
  liveEntry,
  pingPosition,
  REACH_BLOCKS,
  readUsd,
  rewriteUsd,
  withEntry,
} from '../conversation/caches';
import type { Conversation } from '../conversation/conversation';
import { type Effects, effectsOf } from '../conversation/effects';
import { RENEWAL_SHARE, type Situation } from '../conversation/estimate';
import { compareVersions } from '../pricing/model-id';
import type { Model, Target } from '../pricing/models';
import type { Spend } from '../pricing/spend';
import { promptTokens, TTL_MS } from '../pricing/tokens';
import type { Uses } from '../settings/uses';
import { flag } from '../text/shapes';
import type { Tracker } from './tracker';

const PING = { prompt: 'Reply with a full stop.', timeoutMs: 20_000 };
/** Enough to reach behind a reply of many tool calls. */
const LAST_ROWS = 100;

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
function lastRowToPing(rows: readonly SessionMessage[]) {
  const reply = rows.findLastIndex(({ role }) => role === 'assistant');
  return rows[reply]?.toolUses.length ? rows.slice(0, reply).findLast(({ role }) => role === 'user')?.uuid : undefined;
}

/** A ping keeps home warm through a `break`, or while our `helper` works, or in reach during a `route` or a model that the user named. */
type Purpose = 'break' | 'helper' | 'route' | 'named-model';
export type Ping = {
  purpose: Purpose;
  home: Target;
  entry: Entry;
  spend: Spend;
  cacheUsd: Partial<Effects>;
  isHit: boolean;
  wasAway: boolean;
};

export type Pings = ReturnType<typeof createPings>;

/** Renews the home cache with requests for one token. */
export function createPings({
  host,
  memory,
  settings,
  billing,
  tracker,
}: Uses<'ping' | 'lastMessages', 'cache', 'billing'> & { tracker: Tracker }) {
  const state = memory.keep('pings', 'process', { doPingsMiss: flag });

  /** Gives nothing if the request failed. */
  async function send(purpose: Purpose, home: Target, old: Entry, nowMs: number): Promise<Ping | undefined> {
    const before = tracker.conversation();
    const upTo = before.away && lastRowToPing(await host.lastMessages(LAST_ROWS));
    const request = { ...PING, model: home.model.name, effort: home.effort, from: { upTo } };
    const spend = billing.priceCall('ping', home.model.name, await host.ping(request));
    if (!spend) return undefined;
    const { tokens } = spend;
    const position = pingPosition(old, before.previousPosition);
    const entry = { tokens: promptTokens(tokens) - tokens.input, atMs: nowMs, position, effort: home.effort };
    // A request or a compact may have come meanwhile.
    const latest = tracker.conversation();
    if (latest.lastAtMs === before.lastAtMs && latest.position === before.position)
      tracker.learn({ caches: withEntry(before.caches, home, entry) });
    const { shared, lost } = effectsOf(home.model, tokens, { nowMs, ttl: billing.ttl() }, old, before);
    return {
      purpose,
      home,
      entry,
      spend,
      cacheUsd: { shared, lost },
      isHit: !hasMissed(tokens, old),
      wasAway: Boolean(before.away),
    };
  }

  return {
    send,
    canPing: ({ model }: Target) => settings.cache === 'on' && !state().doPingsMiss && takesPings(model),

    /** Before a step on `target`, sends the ping that keeps home alive and in reach, if one is due. */
    async keepInReach(now: Situation, target: Target, isUsersChoice: boolean) {
      const { away } = tracker.conversation();
      const entry = entryToPing(now, target, away);
      const ping =
        entry &&
        (await send(isUsersChoice || away?.isUsersChoice ? 'named-model' : 'route', now.home, entry, now.nowMs));
      if (!ping) return undefined;
      if (!ping.isHit && !entry.isAssumed) state().doPingsMiss = true;
      tracker.learn({ away: { isUsersChoice: false, ...away, pingsUsd: (away?.pingsUsd ?? 0) + ping.spend.usd.read } });
      return ping;
    },
  };
}
