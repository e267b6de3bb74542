import type { TurnStepInput, TurnStepResult } from 'claude-code';
import { warnOfUsage } from '../band/gauges';
import { showStatus } from '../band/status-line';
import { noteAccount, noteColdReturn } from '../cache/between-turns';
import { schedule } from '../cache/scheduler';
import { trackRequest } from '../cache/track';
import { chargeNotes } from '../playbooks/overhead';
import { parseModelId } from '../pricing/model-id';
import type { Spend } from '../pricing/spend';
import { promptTokens, total, usdOf } from '../pricing/tokens';
import type { Setting } from '../router/decision';
import { type App, learn, updateLoop } from '../session/app';
import { isSameSetting, loopIdOf, withSpend } from '../session/loop';
import { type Ledger, priceStep } from '../session/meter';
import { targetOf } from '../session/situation';
import { type Loop, MAIN } from '../session/state';
import { sum } from '../store/sum';
import { giveUpOnModel, knownEffort } from './steer';

/** A step on its way. `loop` is as it was before the step. */
export type Sending = { loop: Loop; sent: Setting; atMs: number; ledger(): Promise<Ledger> };

/** The main chat's cache starts to age with each request, so the planner hears of each. */
async function trackMain(
  app: App,
  e: TurnStepInput,
  { loop, sent, atMs }: Sending,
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
  if (effects.cold > 0) await noteColdReturn(app, effects.cold, promptTokens(tokens), idleMs);
}

export async function recordStep(app: App, e: TurnStepInput, plan: Sending, { usage, stopReason }: TurnStepResult) {
  const { sent, atMs } = plan;
  const id = loopIdOf(e);
  const [ledger, nowMs] = await Promise.all([plan.ledger(), app.host.now()]);
  const before = app.session.loops[id];
  if (!usage || before?.record.id !== e.turnId) return;
  noteAccount(app, ledger.usage);
  warnOfUsage(app);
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
  if (sent.model !== e.model && (wasReplaced || stopReason === 'refusal')) giveUpOnModel(app, id, sent.model, atMs);
  if (id !== MAIN) return;
  showStatus(app);
  await trackMain(app, e, plan, spend, notes.writeUsd);
  schedule(app, nowMs);
}
