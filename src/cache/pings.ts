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
import { isLight, RENEWAL_SHARE, SAMPLE_STEPS, type Situation, waysHome } from '../conversation/estimate';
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

/** Whether the home entry needs a ping before a step on `target` to stay alive and within the API's lookback. */
export function pingDue(situation: Situation, target: Target, away: Conversation['away'], stepsLeft = 0) {
  const { home, ttl } = situation;
  const entry = liveEntry(situation.caches, home, situation);
  if (!entry || !situation.canPing || away?.isHomeLost) return undefined;
  const isSlipping = away && situation.position - entry.position >= REACH_BLOCKS;
  const isAging = isAway(home, target) && situation.nowMs - entry.atMs >= TTL_MS[ttl] * RENEWAL_SHARE;
  if (!isSlipping && !isAging) return undefined;
  const spentUsd = (away?.pingsUsd ?? 0) + readUsd(home.model, situation.contextTokens);
  // A stay may outlast this turn, so its pings are priced for those that are likely to follow too.
  const stayTurns = 1 / (situation.homeChance ?? 1) - 1;
  const ahead = isLight(home, target) && waysHome(situation, target, stepsLeft + stayTurns * SAMPLE_STEPS);
  return {
    entry,
    doesPay: spentUsd < rewriteUsd(home.model, entry.tokens, ttl) && !(ahead && ahead.pingsUsd > ahead.lossUsd),
  };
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

/** A ping keeps the conversation warm through a `break` or while our `helper` works. Or it keeps home in reach during a `route` or a model that the user named. */
type Purpose = 'break' | 'helper' | 'route' | 'named-model';
export type Ping = {
  purpose: Purpose;
  target: Target;
  entry: Entry;
  spend: Spend;
  cacheUsd: Partial<Effects>;
  isHit: boolean;
  wasAway: boolean;
};

export type Pings = ReturnType<typeof createPings>;

/** Renews a cache with requests for one token. */
export function createPings({
  host,
  memory,
  settings,
  billing,
  tracker,
}: Uses<'ping' | 'lastMessages', 'cache', 'billing'> & { tracker: Tracker }) {
  const state = memory.keep('pings', 'process', { doPingsMiss: flag });

  /** Gives nothing if the request failed. */
  async function send(purpose: Purpose, target: Target, old: Entry, nowMs: number): Promise<Ping | undefined> {
    const before = tracker.conversation();
    const upTo = before.away && lastRowToPing(await host.lastMessages(LAST_ROWS));
    const request = { ...PING, model: target.model.name, effort: target.effort, from: { upTo } };
    const spend = billing.priceCall('ping', target.model.name, await host.ping(request));
    if (!spend) return undefined;
    const { tokens } = spend;
    const position = pingPosition(old, before.previousPosition);
    const entry = { tokens: promptTokens(tokens) - tokens.input, atMs: nowMs, position, effort: target.effort };
    // A request or a compact may have come meanwhile.
    const latest = tracker.conversation();
    if (latest.lastAtMs === before.lastAtMs && latest.position === before.position)
      tracker.learn({ caches: withEntry(before.caches, target, entry) });
    const { shared, lost } = effectsOf(target.model, tokens, { nowMs, ttl: billing.ttl() }, old, before);
    return {
      purpose,
      target,
      entry,
      spend,
      cacheUsd: { shared, lost },
      isHit: !hasMissed(tokens, old),
      wasAway: Boolean(before.away) && before.stay?.model !== target.model.name,
    };
  }

  return {
    send,
    canPing: ({ model }: Target) => settings.cache === 'on' && !state().doPingsMiss && takesPings(model),

    /** Before a step on `target`, sends the ping that keeps home alive and in reach, if one is due. */
    async keepInReach(now: Situation, target: Target, isUsersChoice: boolean, stepsLeft: number) {
      const { away } = tracker.conversation();
      const isNamed = isUsersChoice || away?.isUsersChoice;
      const due = pingDue(isNamed ? { ...now, homeChance: 1 } : now, target, away, isNamed ? 0 : stepsLeft);
      // Once one ping is left out, the entry slips out of reach and no later one would find it.
      if (due && !due.doesPay && away) tracker.learn({ away: { ...away, isHomeLost: true } });
      const ping = due?.doesPay && (await send(isNamed ? 'named-model' : 'route', now.home, due.entry, now.nowMs));
      if (!ping) return undefined;
      if (!ping.isHit && !due.entry.isAssumed) state().doPingsMiss = true;
      tracker.learn({
        away: { isUsersChoice: false, ...away, pingsUsd: (away?.pingsUsd ?? 0) + ping.spend.usd.read },
      });
      return ping;
    },
  };
}
