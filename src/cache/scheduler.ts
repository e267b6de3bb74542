import { spentUsd } from '../pricing/spend';
import { type App, attempt, updateConversation, updatePause } from '../session/app';
import { keepEvent } from '../session/history';
import { isStillOn } from '../session/refresh';
import { compact, saveHandoff } from './compact';
import type { Pause, WrapUp } from './keep-warm';
import { homeCacheOf, outlookAt } from './outlook';
import { pingHome } from './ping';

/** Timers stand still while a laptop sleeps, so the clock is read at least this often. */
const TICK_MS = 60_000;

async function ping(app: App, pause: Pause, nowMs: number) {
  const cache = homeCacheOf(app);
  if (!cache) return;
  // Counted as failed until it is seen to have read the cache, so that no other tick sends a second one.
  updatePause(app, pause, () => ({ over: 'failed' }));
  const result = await pingHome(app, cache.home, cache.entry, nowMs);
  const verdict = result ? (result.isHit ? undefined : 'missed') : 'failed';
  updatePause(app, pause, ({ over, order, pings, spentUsd: before }) => ({
    over: over === 'stopped' ? over : verdict,
    order: order && { ...order, isUntried: false },
    pings: pings + Number(!verdict),
    spentUsd: before + spentUsd(result ? [result.spend] : []),
  }));
  if (verdict)
    app.host.log(`Stopped keeping the cache warm: a ping ${verdict === 'missed' ? 'missed the cache' : 'failed'}.`);
  if (result) await keepEvent(app, { type: 'ping', isHit: result.isHit, spend: [result.spend] });
}

async function wrapUp(app: App, pause: Pause, kind: WrapUp) {
  updatePause(app, pause, () => ({ over: 'wrapped-up' }));
  const isStillAway = () => app.session.pause?.sinceMs === pause.sinceMs;
  if (kind === 'handoff') await saveHandoff(app, isStillAway);
  else await compact(app, 'before-cold', { withHandoff: kind === 'handoff-and-compact', isWanted: isStillAway });
}

async function tick(app: App) {
  const [nowMs, model] = await Promise.all([app.host.now(), app.host.model()]);
  // A ping goes to whichever model is the session's now, and the picker changes that without a word.
  const { home } = app.session.conversation;
  if (home && home.model !== model) updateConversation(app, { home: { ...home, model }, compactAtTokens: undefined });

  const { pause } = app.session;
  const plan = outlookAt(app, nowMs)?.plan;
  const isDue = pause && plan?.atMs !== undefined && plan.atMs <= nowMs;
  if (isDue && !(await isStillOn(app))) updatePause(app, pause, () => ({ over: 'stopped' }));
  // Another tick, or the user, may have dealt with the pause while the store was read.
  if (isDue && app.session.pause === pause) {
    await (plan.kind === 'ping' ? ping(app, pause, nowMs) : wrapUp(app, pause, plan.kind));
  }
  schedule(app, await app.host.now());
  app.host.redraw();
}

/** Makes the plan again from what is known now. There is one timer, and it only makes the plan once more, so it may be early. */
export function schedule(app: App, nowMs: number) {
  const outlook = outlookAt(app, nowMs);
  app.update({ outlook });
  if (!outlook || outlook.plan.kind === 'cold') return;
  const { timer } = app.live;
  const atMs = Math.max(nowMs, Math.min(nowMs + TICK_MS, outlook.plan.atMs ?? outlook.expiresAtMs));
  if (timer && timer.atMs <= atMs && timer.atMs >= nowMs) return;
  timer?.cancel();
  const { cancel } = app.host.after(atMs - nowMs, () => {
    app.live.timer = undefined;
    void replan(app);
  });
  app.live.timer = { cancel, atMs };
}

/** Reads the clock and the model, does whatever is due, and sets the timer. */
export const replan = (app: App) => attempt(app, () => tick(app));
