import type { TurnStepInput, TurnStepResult } from 'claude-code';
import { showStatus } from '../band/status-line';
import { keepHomeInReach } from '../cache/reach';
import { noteRewind, trackRequest } from '../cache/track';
import { parseModelId } from '../pricing/model-id';
import type { Setting } from '../router/decision';
import { type App, attempt, updateLoop } from '../session/app';
import { targetOf } from '../session/situation';
import { type Loop, MAIN } from '../session/state';
import { type StepStream, streamGuarded } from './fallback';
import { absorbQueued } from './intake';
import { isSameSetting, loopIdOf, withSpend } from './loop';
import { startMeter } from './meter';
import { openHelper, openTurn } from './open';
import { commitStep, giveUpOnModel, knownEffort, reviewRoute } from './steer';

type Plan = { loop: Loop; sent: Setting; atMs: number; meter: Awaited<ReturnType<typeof startMeter>> };

async function planStep(app: App, e: TurnStepInput, interrupt: AbortSignal): Promise<Plan | undefined> {
  const id = loopIdOf(e);
  const loopOf = () => (app.session.loops[id]?.record.id === e.turnId ? app.session.loops[id] : undefined);
  if (id === MAIN) noteRewind(app, e.messageCount);
  if (id === MAIN && app.session.opening?.turnId === e.turnId) await openTurn(app, e, interrupt);
  else if (id === MAIN && e.index > 0) absorbQueued(app);
  else if (id !== MAIN && !loopOf()) await openHelper(app, e);
  if (!loopOf()) return undefined;

  const atMs = await app.host.now();
  reviewRoute(app, e, atMs);
  if (id === MAIN) await keepHomeInReach(app, e.messageCount, atMs);
  const loop = loopOf();
  return loop && { loop, atMs, meter: await startMeter(app), sent: commitStep(app, id, loop) };
}

async function recordStep(app: App, e: TurnStepInput, { sent, atMs, meter }: Plan, { usage }: TurnStepResult) {
  const id = loopIdOf(e);
  const before = app.session.loops[id];
  if (!usage || before?.record.id !== e.turnId) return;
  const metered = await meter(sent.model, knownEffort(app, before.home, sent), usage);
  const { sharedUsd = 0, lostUsd = 0 } =
    id === MAIN ? trackRequest(app, before, sent, metered, { atMs, position: e.messageCount }) : {};

  updateLoop(app, id, ({ record, route, cause, steps }) => {
    const hasMoved = cause && (isSameSetting(sent, route) || (sent.model === route.model && cause.kind !== 'stuck'));
    const to = { model: usage.model, effort: metered.spend.effort };
    return {
      steps: steps + 1,
      cause: hasMoved ? undefined : cause,
      record: {
        ...withSpend(record, metered.spend),
        moves: hasMoved ? [...record.moves, { step: steps, to, cause }] : record.moves,
        sharedUsd: record.sharedUsd + sharedUsd,
        lostUsd: record.lostUsd + lostUsd,
      },
    };
  });
  // Claude Code runs a model that it does not allow at home, without a word.
  const wasReplaced = parseModelId(usage.model)?.family !== targetOf(app, sent)?.model.family;
  if (sent.model !== e.model && wasReplaced) giveUpOnModel(app, id, sent.model, atMs);
  if (id === MAIN) showStatus(app);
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
