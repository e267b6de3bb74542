import { isAway, RENEWAL_SHARE, readUsd, rewriteUsd, type Situation } from '../pricing/estimate';
import type { Target } from '../pricing/models';
import { TTL_MS } from '../pricing/tokens';
import { liveEntry, REACH_BLOCKS } from '../pricing/warmth';
import { type App, learn, updateConversation, updateLoop } from '../session/app';
import { situationOf, targetOf } from '../session/situation';
import { type Conversation, MAIN } from '../session/state';
import { sum } from '../store/sum';
import { withSpend } from '../turn/loop';
import { pingHome } from './ping';

/** Whether the home entry needs a ping before a step on `target`, to stay alive and within the API's lookback. */
export function needsPing(situation: Situation, target: Target, absence: Conversation['absence']) {
  const { home, ttl } = situation;
  const entry = liveEntry(situation.warmth, home, situation);
  if (!entry || !situation.canPing) return false;
  const isSlipping = absence && situation.position - entry.position >= REACH_BLOCKS;
  const isAging = isAway(home, target) && situation.nowMs - entry.atMs >= TTL_MS[ttl] * RENEWAL_SHARE;
  const isWorthIt =
    (absence?.pingsUsd ?? 0) + readUsd(home.model, situation.contextTokens) < rewriteUsd(home.model, entry.tokens, ttl);
  return Boolean(isSlipping || isAging) && isWorthIt;
}

export async function keepHomeInReach(app: App, position: number, nowMs: number) {
  const { loops, conversation } = app.session;
  const loop = loops[MAIN];
  // The user may keep a pin for days, so nothing is spent on a way back from one.
  if (!loop || loop.record.isWatched || loop.record.decision.reason.kind === 'pin') return;
  const [home, target] = [targetOf(app, loop.home), targetOf(app, loop.route)];
  if (!home || !target) return;
  const situation = situationOf(app, home, nowMs, position);
  const entry = liveEntry(situation.warmth, home, situation);
  if (!entry || !needsPing(situation, target, conversation.absence)) return;

  const result = await pingHome(app, home, entry, nowMs);
  if (!result) return;
  const { spend, isHit, effects } = result;
  if (!isHit && !entry.isAssumed) learn(app, { canPing: false });
  const pingsUsd = (conversation.absence?.pingsUsd ?? 0) + spend.usd.read;
  updateConversation(app, { absence: { isUsersChoice: false, ...conversation.absence, pingsUsd } });
  updateLoop(app, MAIN, ({ record }) => ({
    record: { ...withSpend(record, spend), cacheUsd: sum(record.cacheUsd, effects) },
  }));
}
