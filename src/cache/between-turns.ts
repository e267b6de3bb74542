import type { SessionAppendInput, SessionMeasureInput, SessionUsage } from 'claude-code';
import { type App, learn, prefer, updateConversation } from '../session/app';
import { keepEvent } from '../session/history';
import { ttlOf } from '../session/situation';
import { isCacheLifeFixed } from '../session/surroundings';
import type { RunRecord } from '../store/records';
import { dollars, duration } from '../text/format';
import { doesCompactPay } from './advice';
import { compact } from './compact';
import { MIN_BREAK_MS } from './habits';
import { LIFE_CHECK_EVERY_MS, lifeAdvice } from './life';
import { homeCacheOf, IDLE_COMPACT_TOKENS } from './outlook';
import { compactPrice } from './prices';
import { replan } from './scheduler';
import { compactPoint, forgetCaches } from './track';

/** A cold return that costs less goes without saying. */
const NOTABLE_USD = 0.1;

/** Takes in the cache life and the usage windows, as any response may change them. */
export function noteAccount(app: App, { promptCache, rateLimits }: Pick<SessionUsage, 'promptCache' | 'rateLimits'>) {
  learn(app, { ttl: promptCache?.ttl ?? app.session.learned.ttl, rateLimits });
}

export function noteMeasure(app: App, e: SessionMeasureInput) {
  noteAccount(app, e);
  if (app.session.pause) void replan(app);
  else app.host.redraw();
}

/** A compact appends several rows, and a helper may compact too. */
export const isMainCompact = (e: SessionAppendInput) => !e.agentId && e.message.name === 'compact_boundary';

export function noteCompaction(app: App) {
  forgetCaches(app);
  void replan(app);
}

/** A pause that was long enough to be a break teaches the planner the user's habits. */
export async function endBreak(app: App, nowMs: number, didReturn: boolean) {
  const { idleSinceMs } = app.session.conversation;
  updateConversation(app, { idleSinceMs: undefined });
  const ms = nowMs - (idleSinceMs ?? nowMs);
  if (ms >= MIN_BREAK_MS && app.session.learned.hasScreen) await keepEvent(app, { type: 'break', ms, didReturn });
}

export async function noteColdReturn(app: App, usd: number, tokens: number, idleMs: number) {
  const model = homeCacheOf(app)?.home.model;
  const ttl = ttlOf(app);
  const compactUsd = model ? compactPrice(model, tokens, tokens, ttl).usd : usd;
  const after = idleMs > 0 ? ` after ${duration(idleMs)}` : '';
  if (usd >= NOTABLE_USD && app.settings.cache === 'on') {
    app.host.log(`The cache had gone cold${after}. Writing it again cost ${dollars(usd)}.`);
  }
  await keepEvent(app, { type: 'cold-return', usd, tokens, idleMs, compactUsd });
}

async function adviseOnLife(app: App, nowMs: number) {
  const { preferences, learned, offer } = app.session;
  const isDue = nowMs - preferences.lifeCheckedAtMs >= LIFE_CHECK_EVERY_MS;
  if (!isDue || offer || !learned.isPerToken || !learned.hasScreen || isCacheLifeFixed(app.variables)) return;
  const { cacheUsd, turns } = app.history.digest.sums;
  const advice = lifeAdvice({ '5m': cacheUsd.if5m, '1h': cacheUsd.if1h }, turns, ttlOf(app));
  if (!advice || preferences.livesOffered.includes(advice.ttl)) return;
  const change = { lifeCheckedAtMs: nowMs, livesOffered: [...preferences.livesOffered, advice.ttl] };
  await prefer(app, () => change);
  app.update({ offer: { kind: 'cache-life', ...advice } });
}

export async function planCache(app: App, { end, decision }: RunRecord) {
  await compactPoint(app);
  if (app.session.conversation.tokens >= IDLE_COMPACT_TOKENS) {
    const rows = await app.host.configRows();
    learn(app, { doesHostCompactIdle: rows.some(({ key, value }) => key === 'idleCompaction' && value === true) });
  }
  if (app.settings.cache === 'on' && end) await adviseOnLife(app, end.atMs);
  await replan(app);

  const isBetweenTurns = () =>
    !app.session.opening &&
    !app.session.incoming &&
    !app.session.submitted &&
    Object.keys(app.session.loops).length === 0;
  const { outlook, conversation } = app.session;
  const isAllowed = app.settings.autoCompact === 'when it pays' && app.settings.mode === 'act';
  const isDone = end?.reason === 'answer' && decision.reason.kind !== 'errand';
  if (
    isAllowed &&
    isDone &&
    outlook &&
    isBetweenTurns() &&
    doesCompactPay({ price: outlook.stakes.compact, ...conversation })
  ) {
    await compact(app, 'when-it-pays', { isWanted: isBetweenTurns });
  }
}
