import type { Timer } from 'claude-code';
import type { Uses } from '../settings/uses';
import { clockTime } from '../text/format';
import type { Compactor } from './compactor';
import type { Pause, WrapUp } from './keep-warm';
import type { CacheStatus, Planner } from './planner';
import type { Tracker } from './tracker';
import type { WrapUps } from './wrap-up';

/** Timers stand still while a laptop sleeps, so the clock is read at least this often. */
const TICK_MS = 60_000;

type Given = Uses<'now' | 'model' | 'after' | 'redraw' | 'log' | 'isWaitingForUser', never, 'attempt'> & {
  tracker: Tracker;
  planner: Planner;
  wrapUps: WrapUps;
  compactor: Compactor;
};

/** Does what the planner says, when it is due. The one timer only plans anew, so it does no harm by firing early. */
export function createCacheTimer(
  { host, attempt, tracker, planner, wrapUps, compactor }: Given,
  isStillOn: () => Promise<boolean>,
  onPing: () => unknown,
) {
  let timer: (Timer & { atMs: number }) | undefined;
  let status: CacheStatus | undefined;

  /** As last planned, while that pause lasts. */
  const current = () => (status?.pause.sinceMs === planner.pause()?.sinceMs ? status : undefined);

  async function wrapUp(pause: Pause, kind: WrapUp) {
    planner.changePause(pause, () => ({ over: 'wrapped-up' }));
    const isWanted = () => planner.pause()?.sinceMs === pause.sinceMs;
    if (kind === 'handoff') await wrapUps.saveHandoff(isWanted);
    else await compactor.compact('before-cold', { withHandoff: kind === 'handoff-and-compact', isWanted });
  }

  async function tick() {
    const [nowMs, model, isWaiting] = await Promise.all([host.now(), host.model(), host.isWaitingForUser()]);
    planner.noteWaiting(isWaiting);
    // A ping goes to whichever model is the session's now, and the picker changes that without a word.
    const home = tracker.home();
    if (home) tracker.noteHome({ ...home, model });

    const { pause, plan } = planner.planAt(nowMs) ?? {};
    if (pause && plan?.atMs !== undefined && plan.atMs <= nowMs) {
      if (!(await isStillOn())) planner.changePause(pause, () => ({ over: 'stopped' }));
      // Another tick, or the user, may have dealt with the pause while the store was read.
      if (planner.pause() === pause)
        await (plan.kind === 'ping' ? planner.ping(pause, nowMs).then(onPing) : wrapUp(pause, plan.kind));
    }
    schedule(await host.now());
    host.redraw();
  }

  /** Reads the clock and the model, does whatever is due, and sets the timer. */
  const replan = () => attempt(tick);

  function schedule(nowMs: number) {
    const wasAsking = current()?.plan.kind === 'ask';
    status = planner.statusAt(nowMs);
    if (wasAsking && status?.plan.kind === 'cold')
      host.log(`No answer, so the cache went cold at ${clockTime(status.expiresAtMs)}.`);
    if (!status || status.plan.kind === 'cold') return;
    const atMs = Math.max(nowMs, Math.min(nowMs + TICK_MS, status.plan.atMs ?? status.expiresAtMs));
    if (timer && timer.atMs <= atMs && timer.atMs >= nowMs) return;
    timer?.cancel();
    const { cancel } = host.after(atMs - nowMs, () => {
      timer = undefined;
      void replan();
    });
    timer = { cancel, atMs };
  }

  return { schedule, replan, status: current };
}
