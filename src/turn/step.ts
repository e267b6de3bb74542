import type { TurnStepInput } from 'claude-code';
import { keepHomeInReach } from '../cache/reach';
import { noteRewind } from '../cache/track';
import { openHelper } from '../helpers/spawn';
import type { Setting } from '../router/decision';
import { type App, attempt } from '../session/app';
import { loopIdOf } from '../session/loop';
import { readLedger } from '../session/meter';
import { MAIN } from '../session/state';
import { type StepStream, streamGuarded } from './fallback';
import { absorbQueued } from './intake';
import { openTurn } from './open';
import { recordStep, type Sending } from './record-step';
import { commitStep, giveUpOnModel, reviewRoute } from './steer';

async function planStep(app: App, e: TurnStepInput, interrupt: AbortSignal): Promise<Sending | undefined> {
  const id = loopIdOf(e);
  const loopOf = () => (app.session.loops[id]?.record.id === e.turnId ? app.session.loops[id] : undefined);
  if (id === MAIN) noteRewind(app, e.messageCount);
  if (id === MAIN && app.session.opening?.turnId === e.turnId) await openTurn(app, e, interrupt);
  else if (id === MAIN && e.index > 0) absorbQueued(app);
  else if (id !== MAIN && !loopOf()) await openHelper(app, e);
  if (!loopOf()) return undefined;

  const atMs = await app.host.now();
  reviewRoute(app, e, atMs);
  if (id === MAIN) {
    if (!app.session.errand) app.update({ pause: undefined, outlook: undefined });
    await keepHomeInReach(app, e.messageCount, atMs);
  }
  const loop = loopOf();
  return loop && { loop, atMs, ledger: readLedger(app), sent: commitStep(app, id, loop) };
}

/** Every request of every turn passes through here. Whatever goes wrong on our side, the step is sent. */
export async function* runStep(
  app: App,
  e: TurnStepInput,
  send: (request: TurnStepInput) => StepStream,
  interrupt: AbortSignal,
): StepStream {
  const plan = await attempt(app, () => planStep(app, e, interrupt));
  if (!plan) return yield* send(e);

  const id = loopIdOf(e);
  const sendOn = ({ model, effort }: Setting) => send({ ...e, model, effort: effort ?? e.effort });
  let { sent } = plan;
  let result = sent.model === e.model ? undefined : yield* streamGuarded(app, id, sendOn(sent), interrupt);
  if (!result) {
    if (sent.model !== e.model) {
      giveUpOnModel(app, id, sent.model, plan.atMs);
      sent = commitStep(app, id, { ...plan.loop, route: { kind: 'stay', ...plan.loop.home } });
    }
    result = yield* sendOn(sent);
  }
  const finished = result;
  await attempt(app, () => recordStep(app, e, { ...plan, sent }, finished));
  return finished;
}
