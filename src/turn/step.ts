import type { TurnStepInput } from 'claude-code';
import { keepHomeInReach } from '../cache/reach';
import { noteRewind } from '../cache/track';
import { openHelper } from '../helpers/open';
import type { Setting } from '../router/decision';
import { type App, attempt } from '../session/app';
import { loopIdOf } from '../session/loop';
import { readLedger } from '../session/meter';
import { MAIN } from '../session/state';
import { type StepStream, streamGuarded } from './fallback';
import { openTurn } from './open';
import { recordStep, type Sending } from './record-step';
import { noteReply } from './reply';
import { commitStep, giveUpOnModel, reviewRoute } from './steer';

async function planStep(app: App, e: TurnStepInput, interrupt: AbortSignal): Promise<Sending | undefined> {
  const id = loopIdOf(e);
  const loopOf = () => (app.session.loops[id]?.record.id === e.turnId ? app.session.loops[id] : undefined);
  if (id === MAIN) noteRewind(app, e.messageCount);
  if (id === MAIN && app.session.opening?.turnId === e.turnId) await openTurn(app, e, interrupt);
  else if (id !== MAIN && !loopOf()) await openHelper(app, e, interrupt);
  if (!loopOf()) return undefined;

  const atMs = await app.host.now();
  reviewRoute(app, e, atMs);
  if (id === MAIN) {
    if (!app.session.errand) app.update({ pause: undefined, outlook: undefined });
    await keepHomeInReach(app, e.messageCount, atMs);
  }
  const loop = loopOf();
  if (id === MAIN && loop && loop.route.model !== e.model) await app.homeKeeper.leave(e.model, loop.route.model);
  return loop && { loop, atMs, ledger: readLedger(app), sent: commitStep(app, id, loop) };
}

type Send = (request: TurnStepInput) => StepStream;

async function* sendPlanned(app: App, e: TurnStepInput, plan: Sending, send: Send, interrupt: AbortSignal): StepStream {
  const id = loopIdOf(e);
  const sendOn = ({ model, effort }: Setting) => send({ ...e, model, effort: effort ?? e.effort });
  let { sent, ledger } = plan;
  const tried = sent.model === e.model ? undefined : yield* streamGuarded(app, id, sendOn(sent), interrupt);
  let result = tried?.result;
  if (!result) {
    if (tried) {
      giveUpOnModel(app, id, sent.model, plan.atMs, tried.refused);
      sent = commitStep(app, id, { ...plan.loop, route: { kind: 'stay', ...plan.loop.home } });
      ledger = readLedger(app);
    }
    result = yield* sendOn(sent);
  }
  const finished = result;
  await attempt(app, () => recordStep(app, e, { ...plan, sent, ledger }, finished));
  return finished;
}

/** Every request of every turn passes through here. Whatever goes wrong on our side, the step is sent. */
export async function* runStep(app: App, e: TurnStepInput, send: Send, interrupt: AbortSignal): StepStream {
  const plan = await attempt(app, () => planStep(app, e, interrupt));
  const result = yield* plan ? sendPlanned(app, e, plan, send, interrupt) : send(e);
  if (!e.agentId) noteReply(app, result.answer);
  return result;
}
