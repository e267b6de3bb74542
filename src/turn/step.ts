import type { TurnStepInput, TurnStepResult } from 'claude-code';
import { showStatus } from '../band/status-line';
import { noteAccount, noteColdReturn } from '../cache/between-turns';
import { keepHomeInReach } from '../cache/reach';
import { schedule } from '../cache/scheduler';
import { noteRewind, trackRequest } from '../cache/track';
import { openHelper } from '../helpers/spawn';
import { chargeNotes } from '../playbooks/overhead';
import { parseModelId } from '../pricing/model-id';
import type { Spend } from '../pricing/spend';
import { promptTokens, total, usdOf } from '../pricing/tokens';
import type { Setting } from '../router/decision';
import { type App, attempt, learn, updateLoop } from '../session/app';
import { targetOf } from '../session/situation';
import { type Loop, MAIN } from '../session/state';
import { sum } from '../store/sum';
import { type StepStream, streamGuarded } from './fallback';
import { absorbQueued } from './intake';
import { isSameSetting, loopIdOf, withSpend } from './loop';
import { priceStep, readLedger } from './meter';
import { openTurn } from './open';
import { commitStep, giveUpOnModel, knownEffort, reviewRoute } from './steer';

type Plan = { loop: Loop; sent: Setting; atMs: number; ledger: Awaited<ReturnType<typeof readLedger>> };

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
  if (id === MAIN) {
    if (!app.session.errand) app.update({ pause: undefined, outlook: undefined });
    await keepHomeInReach(app, e.messageCount, atMs);
  }
  const loop = loopOf();
  return loop && { loop, atMs, ledger: await readLedger(app), sent: commitStep(app, id, loop) };
}

/** The main chat's cache starts to age with each request, so the planner hears of each. */
async function trackMain(
  app: App,
  e: TurnStepInput,
  { loop, sent, atMs }: Plan,
  { model, tokens }: Spend,
  notesWriteUsd: number,
) {
  const { effects, idleMs } = trackRequest(app, loop, { ...sent, model }, tokens, { atMs, position: e.messageCount });
  // Staying would not have written our notes.
  const shared = Math.max(0, effects.shared - notesWriteUsd);
  updateLoop(app, MAIN, ({ record }) => ({
    record: { ...record, cacheUsd: sum(record.cacheUsd, { ...effects, shared }) },
  }));
  if (loop.record.decision.reason.kind !== 'errand') app.update({ pause: { sinceMs: atMs, pings: 0, spentUsd: 0 } });
  schedule(app, await app.host.now());
  if (effects.cold > 0) await noteColdReturn(app, effects.cold, promptTokens(tokens), idleMs);
}

async function recordStep(app: App, e: TurnStepInput, plan: Plan, { usage }: TurnStepResult) {
  const { sent, atMs } = plan;
  const id = loopIdOf(e);
  const ledger = await plan.ledger();
  const before = app.session.loops[id];
  if (!usage || before?.record.id !== e.turnId) return;
  noteAccount(app, ledger.usage);
  learn(app, { isPerToken: ledger.usage.rateLimits.length === 0 });
  const spend = priceStep(app, { ...sent, effort: knownEffort(app, before.home, sent) }, usage, ledger);
  const home = targetOf(app, before.home);
  const ran = targetOf(app, spend);
  const notes = ran ? chargeNotes(app, id, ran.model, spend.tokens) : { usd: 0, writeUsd: 0 };
  const atHomeUsd = home ? usdOf(home.model, spend.tokens) : total(spend.usd);

  updateLoop(app, id, ({ record, route, cause, steps }) => {
    const hasMoved = cause && (isSameSetting(sent, route) || (sent.model === route.model && cause.kind !== 'stuck'));
    const moves = hasMoved
      ? [...record.moves, { step: steps, to: { model: spend.model, effort: spend.effort }, cause }]
      : record.moves;
    return {
      steps: steps + 1,
      tokens: promptTokens(spend.tokens),
      cause: hasMoved ? undefined : cause,
      record: {
        ...withSpend(record, spend),
        moves,
        atHomeUsd: record.atHomeUsd + atHomeUsd,
        notesUsd: record.notesUsd + notes.usd,
      },
    };
  });
  // Claude Code runs a model that it does not allow at home, without a word.
  const wasReplaced = parseModelId(usage.model)?.family !== targetOf(app, sent)?.model.family;
  if (sent.model !== e.model && wasReplaced) giveUpOnModel(app, id, sent.model, atMs);
  if (id !== MAIN) return;
  showStatus(app);
  await trackMain(app, e, plan, spend, notes.writeUsd);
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
