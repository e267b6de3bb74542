import type { TurnStepInput, TurnStepResult } from 'claude-code';
import { chatOf, MAIN } from '../host/memory';
import { isEffort } from '../pricing/effort';
import { parseModelId } from '../pricing/model-id';
import type { ModelEffort } from '../pricing/models';
import { tokensOf } from '../pricing/tokens';
import { openHelper } from '../turn/helpers';
import { beginTurn, openTurn } from '../turn/open';
import { notePosition } from '../turn/parts';
import type { FirstStep } from '../turn/running';
import { bookStep, giveUpOnModel, settle, steer } from '../turn/step';
import { mayAct } from './checks';
import type { StepStream } from './fallback';
import type { Mod } from './mod';
import { offerToLower } from './offers';
import { noteReply } from './prompt';
import { showStatus } from './show';

/** An effort given as a number is on no ladder of ours, and is left as it is. */
const homeOf = ({ model, effort }: TurnStepInput): ModelEffort => ({
  model,
  effort: isEffort(effort) ? effort : undefined,
});

async function firstStepOf({ host }: Mod, e: TurnStepInput, interrupt: AbortSignal): Promise<FirstStep> {
  const [session, atMs] = await Promise.all([host.sessionId(), host.now()]);
  return { id: e.turnId, session, atMs, home: homeOf(e), position: e.messageCount, interrupt };
}

/** If its record could not be stored, the turn is left alone. */
async function openMain(mod: Mod, e: TurnStepInput, interrupt: AbortSignal) {
  const { host, attempt, inbox, recalling, books, band } = mod;
  notePosition(mod, e.messageCount);
  const { opening, isChecked } = inbox.take(e.turnId) ?? {};
  if (!opening) return;
  await recalling.done();
  const before = beginTurn(mod, opening);
  const [first, { context }] = await Promise.all([firstStepOf(mod, e, interrupt), host.usage()]);
  const isFollowed = isChecked || (!interrupt.aborted && (await attempt(() => mayAct(mod, first.atMs))));
  if (isFollowed === undefined && !interrupt.aborted) books.noteUnrecorded();
  if (!isFollowed) return books.forgetLast();

  const record = await openTurn(mod, { ...first, opening, before, seen: context.tokens });
  if (!record) return;
  band.resetView();
  offerToLower(mod, record.home, opening.kind === 'prompt');
  showStatus(mod);
}

async function planStep(mod: Mod, e: TurnStepInput, interrupt: AbortSignal) {
  const { host, homeKeeper, books, routes } = mod;
  const chat = chatOf(e);
  const isFollowed = () => books.running(chat)?.id === e.turnId;
  if (chat === MAIN) await openMain(mod, e, interrupt);
  else if (!isFollowed()) await openHelper(mod, chat, await firstStepOf(mod, e, interrupt));
  if (!isFollowed()) return undefined;

  const atMs = await host.now();
  await steer(mod, chat, { home: homeOf(e), atMs, position: e.messageCount });
  const model = routes.of(chat)?.route.model ?? e.model;
  if (chat === MAIN && model !== e.model) await homeKeeper.leave(e.model, model);
  const settled = isFollowed() && settle(mod, chat);
  return settled ? { ...settled, atMs, ledger: mod.readLedger() } : undefined;
}

type Plan = NonNullable<Awaited<ReturnType<typeof planStep>>>;

async function recordStep(
  mod: Mod,
  e: TurnStepInput,
  { sent, atMs, ledger }: Plan,
  { usage, stopReason }: TurnStepResult,
) {
  const { host, billing, books, meters, timer } = mod;
  const chat = chatOf(e);
  const [charge, nowMs] = await Promise.all([ledger(), host.now()]);
  if (!usage || books.running(chat)?.id !== e.turnId) return;
  billing.noteUsage(charge.usage);

  meters.warnOfUsage(billing.reportedWindows());
  const [{ model }, tokens] = [usage, tokensOf(usage, billing.ttl())];
  billing.noteCharge(model, tokens, charge);
  const booking = bookStep(mod, chat, sent, { model, tokens, atMs, position: e.messageCount, ledgerUsd: charge.usd });
  // Claude Code runs a model that it does not allow at home, without a word.
  const wasReplaced = parseModelId(model)?.family !== billing.find(sent.model)?.family;
  if (sent.model !== e.model && (wasReplaced || stopReason === 'refusal')) giveUpOnModel(mod, chat, sent.model, atMs);
  if (chat === MAIN) showStatus(mod);
  await booking;
  if (chat === MAIN) timer.schedule(nowMs);
}

type Send = (request: TurnStepInput) => StepStream;

async function* sendPlanned(mod: Mod, e: TurnStepInput, plan: Plan, send: Send, interrupt: AbortSignal): StepStream {
  const { attempt, billing, books, fallback } = mod;
  const sendOn = ({ model, effort }: ModelEffort) => send({ ...e, model, effort: effort ?? e.effort });
  const tried =
    plan.sent.model === e.model ? undefined : yield* fallback.stream(chatOf(e), sendOn(plan.sent), interrupt);
  let last = plan;
  if (tried && !tried.result) {
    const { refused } = tried;
    const spend = refused && billing.priceCall('step', refused.model, { usage: refused });
    if (spend) books.addSpend(chatOf(e), [spend]);
    giveUpOnModel(mod, chatOf(e), plan.sent.model, plan.atMs);
    last = { ...plan, sent: plan.atHome(), ledger: mod.readLedger() };
  }
  const result = tried?.result ?? (yield* sendOn(last.sent));
  await attempt(() => recordStep(mod, e, last, result));
  return result;
}

/** Every request of every turn passes through here. Whatever goes wrong on our side, the step is sent. */
export async function* runStep(mod: Mod, e: TurnStepInput, send: Send, interrupt: AbortSignal): StepStream {
  const plan = await mod.attempt(() => planStep(mod, e, interrupt));
  const result = yield* plan ? sendPlanned(mod, e, plan, send, interrupt) : send(e);
  if (!e.agentId) noteReply(mod, result.answer);
  return result;
}
