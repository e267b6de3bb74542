import type { SessionUsage, TurnStepInput, TurnStepResult } from 'claude-code';
import { projectNameOf } from '../account/project';
import { MIN_READ_SHARE } from '../conversation/caches';
import { COMPACT } from '../conversation/compacts';
import { lastPassOf } from '../conversation/conversation';
import { chatOf, MAIN } from '../host/memory';
import { isEffort } from '../pricing/effort';
import { parseModelId } from '../pricing/model-id';
import type { ModelEffort } from '../pricing/models';
import { otherSpend } from '../pricing/spend';
import { type Tokens, tokensOf, total } from '../pricing/tokens';
import { weighAdditions } from '../turn/additions';
import { openHelper } from '../turn/helpers';
import { beginTurn, openTurn } from '../turn/open';
import { notePosition } from '../turn/parts';
import type { FirstStep } from '../turn/running';
import { bookStep, failureLoss, giveUpOnModel, settle, steer } from '../turn/step';
import { mayAct } from './checks';
import type { StepStream, Tried } from './fallback';
import type { Mod } from './mod';
import { noteReply } from './prompt';
import { announceGuard } from './show';

/** An effort given as a number is on no ladder of ours, and is left as it is. */
const homeOf = ({ model, effort }: TurnStepInput): ModelEffort => ({
  model,
  effort: isEffort(effort) ? effort : undefined,
});

async function firstStepOf({ host }: Mod, e: TurnStepInput, interrupt: AbortSignal): Promise<FirstStep> {
  const [session, root, atMs] = await Promise.all([host.sessionId(), host.projectRoot(), host.now()]);
  return {
    id: e.turnId,
    session,
    project: projectNameOf(root),
    atMs,
    home: homeOf(e),
    position: e.messageCount,
    interrupt,
  };
}

/** If its record could not be stored, the turn is left alone. */
async function openMain(mod: Mod, e: TurnStepInput, interrupt: AbortSignal) {
  const { host, attempt, inbox, recalling, books, band } = mod;
  notePosition(mod, e.messageCount);
  const { opening, isChecked } = inbox.take(e.turnId, mod.additions.peek(MAIN)) ?? {};
  if (!opening) return;
  if (opening.kind === 'prompt') mod.additions.take(MAIN);
  await recalling.done();
  const [first, { context }] = await Promise.all([firstStepOf(mod, e, interrupt), host.usage()]);
  await mod.carrier.begin(context.tokens);
  const before = beginTurn(mod, opening);
  const isFollowed = isChecked || (!interrupt.aborted && (await attempt(() => mayAct(mod, first.atMs))));
  if (!isFollowed) return interrupt.aborted ? books.forgetLast() : books.standAside(isFollowed === undefined);

  const record = await openTurn(mod, { ...first, opening, before, seen: context.tokens });
  if (!record) return;
  band.resetView();
  band.redraw();
}

async function planStep(mod: Mod, e: TurnStepInput, interrupt: AbortSignal) {
  const { host, homeKeeper, books, routes } = mod;
  const chat = chatOf(e);
  const isFollowed = () => books.running(chat)?.id === e.turnId;
  if (chat === MAIN) await openMain(mod, e, interrupt);
  else if (!isFollowed()) await openHelper(mod, chat, await firstStepOf(mod, e, interrupt));
  await weighAdditions(mod, chat, interrupt);
  if (!isFollowed()) return undefined;

  // A process that is killed then loses no request but this one.
  const [atMs] = await Promise.all([host.now(), e.index > 0 && mod.ledger.stored()]);
  if (chat === MAIN) await mod.cacheLife.apply(atMs);
  await steer(mod, chat, { home: homeOf(e), atMs, position: e.messageCount });
  const model = routes.of(chat)?.route.model ?? e.model;
  if (chat === MAIN && model !== e.model) await homeKeeper.leave(e.model, model);
  const settled = isFollowed() && settle(mod, chat);
  return settled ? { ...settled, atMs, ledger: mod.ledger.beforeRequest(chat) } : undefined;
}

type Plan = NonNullable<Awaited<ReturnType<typeof planStep>>>;

/** What Claude Code itself can change ahead of the messages, or among them. A change of model may bring these with it. */
const PREFIX_CHANGES = ['system_prompt_changed', 'tools_changed', 'fast_mode_changed', 'messages_rewritten'];

/** They are those of the last miss, so they say something only of a request that has just missed. */
function isPrefixChanged({ tracker }: Mod, tokens: Tokens, { promptCache }: SessionUsage) {
  const causes =
    tokens.read < MIN_READ_SHARE * tracker.conversation().sentTokens ? promptCache?.lastMissCauses : undefined;
  return !causes?.includes('model_changed') && causes?.some((cause) => PREFIX_CHANGES.includes(cause));
}

async function recordStep(mod: Mod, e: TurnStepInput, plan: Plan, result: TurnStepResult, hasThought?: boolean) {
  const { host, billing, books, meters, timer } = mod;
  const [{ sent, atMs }, { usage, stopReason, toolUses, serverToolUses = [] }] = [plan, result];
  const chat = chatOf(e);
  const [charge, nowMs] = await Promise.all([plan.ledger(), host.now()]);
  if (!usage || books.running(chat)?.id !== e.turnId) return mod.ledger.afterStep(chat, charge);
  billing.noteUsage(charge.usage);

  meters.warnOfUsage(billing.reportedWindows());
  const [{ model }, tokens] = [usage, tokensOf(usage, billing.ttl())];
  const passes = serverToolUses.length + 1;
  billing.noteCharge(model, tokens, charge, passes > 1 || toolUses.length > 0);
  const booking = bookStep(mod, chat, plan, {
    model,
    tokens,
    atMs,
    position: e.messageCount,
    hasThought,
    ledgerUsd: charge.usd,
    // Claude Code gives the size of the last pass for the main chat alone. A helper's is taken as their mean.
    lastPass:
      passes > 1 ? lastPassOf(tokens, passes, chat === MAIN ? charge.usage.context.tokens : undefined) : undefined,
    missCauses: chat === MAIN ? charge.usage.promptCache?.lastMissCauses : undefined,
    isPrefixChanged: chat === MAIN && isPrefixChanged(mod, tokens, charge.usage),
  });
  mod.ledger.afterStep(chat, charge);
  const price = chat === MAIN && billing.find(model);
  if (price) mod.prefixCosts.noteRequest(price, tokens, mod.tracker.conversation().firstTokens ?? COMPACT.firstTokens);
  // Claude Code runs a model that it does not allow at home, without a word.
  const wasReplaced = parseModelId(model)?.family !== billing.find(sent.model)?.family;
  if (sent.model !== e.model && (wasReplaced || stopReason === 'refusal')) giveUpOnModel(mod, chat, sent.model, atMs);
  if (chat === MAIN) mod.band.redraw();
  await booking;
  if (chat !== MAIN) return;
  timer.schedule(nowMs);
  announceGuard(mod, nowMs);
}

/** Only the ledger has the cost of a stream that was cut before its first block had ended. */
async function recordFailure(mod: Mod, chat: string, { sent, ledger }: Plan, { wasted }: Tried) {
  const usd = wasted ? undefined : (await ledger()).usd;
  const spend = wasted ? mod.billing.priceCall('step', wasted.model, { usage: wasted }) : usd && otherSpend(usd);
  if (spend) mod.books.addSpend(chat, [spend], { saving: failureLoss(mod, chat, sent.model)(total(spend.usd)) });
}

/** The retry comes when its turn has moved on, or ended. Only the ledger has its cost. */
async function recordRetry(mod: Mod, e: TurnStepInput, { sent }: Plan, retry: NonNullable<Tried['retry']>) {
  const lossOf = failureLoss(mod, chatOf(e), sent.model);
  const usd = await mod.ledger.chargeFor(chatOf(e), await retry);
  const saving = usd > 0 && lossOf(usd);
  if (saving) await mod.books.addLateLoss(chatOf(e), e.turnId, saving);
}

type Send = (request: TurnStepInput) => StepStream;

async function* sendPlanned(mod: Mod, e: TurnStepInput, plan: Plan, send: Send, interrupt: AbortSignal): StepStream {
  const { attempt, fallback } = mod;
  const sendOn = ({ model, effort }: ModelEffort) => send({ ...e, model, effort: effort ?? e.effort });
  const tried =
    plan.sent.model === e.model ? undefined : yield* fallback.stream(chatOf(e), sendOn(plan.sent), interrupt);
  let last = plan;
  if (tried && (!tried.result || tried.wasted)) {
    const { retry } = tried;
    if (retry) void attempt(() => recordRetry(mod, e, plan, retry));
    await attempt(() => recordFailure(mod, chatOf(e), plan, tried));
    giveUpOnModel(mod, chatOf(e), plan.sent.model, plan.atMs);
    if (tried.result) return tried.result;
    last = { ...plan, sent: plan.atHome(), ledger: mod.ledger.beforeRequest(chatOf(e)) };
  }
  const result = tried?.result ?? (yield* sendOn(last.sent));
  await attempt(() => recordStep(mod, e, last, result, tried?.hasThought));
  return result;
}

/** Every request of every turn passes through here. Whatever goes wrong on our side, the step is sent. */
export async function* runStep(mod: Mod, e: TurnStepInput, send: Send, interrupt: AbortSignal): StepStream {
  if (!e.agentId && mod.compactor.isCompacting()) await mod.attempt(() => mod.compactor.endMidTurn(true));
  const plan = await mod.attempt(() => planStep(mod, e, interrupt));
  const result = yield* plan ? sendPlanned(mod, e, plan, send, interrupt) : send(e);
  if (!e.agentId) noteReply(mod, result.answer);
  return result;
}
