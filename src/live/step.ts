import type { SessionUsage, TurnStepInput, TurnStepResult } from 'claude-code';
import { MIN_READ_SHARE } from '../conversation/caches';
import { COMPACT } from '../conversation/compacts';
import { lastPassOf } from '../conversation/conversation';
import { stampOf } from '../facts/turn';
import { MAIN } from '../host/memory';
import { isEffort } from '../pricing/effort';
import type { Charge } from '../pricing/ledger';
import { parseModelId } from '../pricing/model-id';
import type { ModelEffort } from '../pricing/models';
import { otherSpend } from '../pricing/spend';
import { tokensOf, total } from '../pricing/tokens';
import { beginTurn, type FirstStep, openMainTurn } from '../turn/choose';
import { notePosition } from '../turn/close';
import { openHelperTurn } from '../turn/helpers';
import { weighAdditions } from '../turn/mid-turn';
import {
  type Answer,
  followHome,
  giveUpOnModel,
  nextRequest,
  noteHelperStep,
  noteMainStep,
  steerMain,
} from '../turn/step';
import type { StepStream, Tried } from './fallback';
import type { Mod } from './mod';
import { mayAct, noteReply } from './prompt';
import { announceGuard } from './show';

type Plan = NonNullable<ReturnType<typeof nextRequest>> & { atMs: number; charged(): Promise<Charge> };
type Send = (request: TurnStepInput) => StepStream;

/** What differs between a step of the main chat and a helper's. `passes` are those that a server tool made over the conversation. */
type Chat = {
  id: string;
  /** Starts the turn, if this is its first step. */
  open(e: TurnStepInput, interrupt: AbortSignal): Promise<unknown>;
  steer?(e: TurnStepInput, atMs: number): Promise<unknown>;
  note(plan: Plan, answer: Answer, passes: number, usage: SessionUsage, nowMs: number): Promise<unknown>;
};

/** An effort given as a number is on no ladder of ours, and is left as it is. */
const homeOf = ({ model, effort }: TurnStepInput): ModelEffort => ({
  model,
  effort: isEffort(effort) ? effort : undefined,
});

const firstStepOf = async ({ host }: Mod, e: TurnStepInput, interrupt: AbortSignal): Promise<FirstStep> =>
  Object.assign(await stampOf(host, e.turnId), { home: homeOf(e), position: e.messageCount, interrupt });

const byLastPass = (answer: Answer, passes: number, sizeTokens?: number): Answer =>
  passes > 1 ? { ...answer, tokens: lastPassOf(answer.tokens, passes, sizeTokens), allPasses: answer.tokens } : answer;

/** What Claude Code itself can change ahead of the messages, or among them. A change of model may bring these with it. */
const PREFIX_CHANGES = ['system_prompt_changed', 'tools_changed', 'fast_mode_changed', 'messages_rewritten'];

const mainChat = (mod: Mod): Chat => ({
  id: MAIN,

  async open(e, interrupt) {
    const { host, attempt, inbox, additions, turns, ledger, band } = mod;
    notePosition(mod, e.messageCount);
    const { trigger, isChecked } = inbox.take(e.turnId, additions.peek(MAIN)) ?? {};
    if (!trigger) return;
    if (trigger.kind === 'prompt') additions.take(MAIN);
    await mod.recalling.done();
    const [first, { context }] = await Promise.all([firstStepOf(mod, e, interrupt), host.usage()]);
    await mod.carrier.begin(context.tokens);
    // What a side question has cost may end the stay that this turn would carry on.
    if (mod.sideCalls.wasAsked()) await ledger.catchUp().then(ledger.stored);
    const before = beginTurn(mod, trigger);
    // This is undefined if the store could not take the turn's record.
    const isFollowed = isChecked || (!interrupt.aborted && (await attempt(() => mayAct(mod, first.atMs))));
    if (isFollowed || !interrupt.aborted)
      ledger.noteTurn(isFollowed ? 'followed' : isFollowed === false ? 'aside' : 'unrecorded');
    if (!isFollowed) return turns.setLast();
    if (!(await openMainTurn(mod, trigger, { ...first, seen: context.tokens }, before))) return;
    band.resetView();
    band.redraw();
  },

  async steer(e, atMs) {
    await mod.cacheLife.apply(atMs);
    await steerMain(mod, atMs, e.messageCount);
    const model = mod.routes.of(MAIN)?.route.model ?? e.model;
    if (model !== e.model) await mod.homeKeeper.leave(e.model, model);
  },

  async note(plan, answer, passes, { context, promptCache }, nowMs) {
    const { billing, tracker, prefixCosts } = mod;
    // Claude Code's causes are those of its last miss, so they say something only of a request that has just missed.
    const causes =
      (answer.tokens.read < MIN_READ_SHARE * tracker.conversation().sentTokens && promptCache?.lastMissCauses) || [];
    const isPrefixChanged = !causes.includes('model_changed') && causes.some((cause) => PREFIX_CHANGES.includes(cause));
    const noting = noteMainStep(
      mod,
      plan,
      { ...byLastPass(answer, passes, context.tokens), isPrefixChanged },
      promptCache?.lastMissCauses,
    );
    const price = billing.find(answer.model);
    if (price) prefixCosts.noteRequest(price, answer.tokens, tracker.conversation().firstTokens ?? COMPACT.firstTokens);
    mod.band.redraw();
    await noting;
    mod.timer.schedule(nowMs);
  },
});

const helperChat = (mod: Mod, id: string): Chat => ({
  id,
  open: async (e, interrupt) =>
    mod.turns.of(id)?.id !== e.turnId && openHelperTurn(mod, id, await firstStepOf(mod, e, interrupt)),
  // Claude Code gives the size of the last pass for the main chat alone, so a helper's is taken as their mean.
  note: async (plan, answer, passes) => noteHelperStep(mod, id, plan, byLastPass(answer, passes)),
});

async function planStep(mod: Mod, chat: Chat, e: TurnStepInput, interrupt: AbortSignal): Promise<Plan | undefined> {
  const { host, turns, ledger } = mod;
  const isFollowed = () => turns.of(chat.id)?.id === e.turnId;
  await chat.open(e, interrupt);
  await weighAdditions(mod, chat.id, interrupt);
  if (!isFollowed()) return undefined;

  // The last step is stored first, so a process that is killed loses no request but this one.
  const [atMs] = await Promise.all([host.now(), e.index > 0 && ledger.stored()]);
  followHome(mod, chat.id, homeOf(e));
  await chat.steer?.(e, atMs);
  const next = isFollowed() && nextRequest(mod, chat.id);
  return next ? { ...next, atMs, charged: ledger.beforeRequest(chat.id) } : undefined;
}

async function recordStep(
  mod: Mod,
  chat: Chat,
  e: TurnStepInput,
  plan: Plan,
  result: TurnStepResult,
  hasThought?: boolean,
) {
  const { host, billing, turns, ledger, meters } = mod;
  const [{ sent, atMs }, { usage, stopReason, toolUses, serverToolUses = [] }] = [plan, result];
  const [charge, nowMs] = await Promise.all([plan.charged(), host.now()]);
  if (!usage || turns.of(chat.id)?.id !== e.turnId) return ledger.afterStep(chat.id, charge);
  billing.noteUsage(charge.usage);
  meters.noteWindows(billing.reportedWindows(), nowMs);

  mod.limitRates.noteWindows(nowMs);
  const [{ model }, tokens, passes] = [usage, tokensOf(usage, billing.ttl()), serverToolUses.length + 1];
  billing.noteCharge(model, tokens, charge, passes > 1 || toolUses.length > 0);
  const answer = { model, tokens, nowMs: atMs, position: e.messageCount, hasThought, ledgerUsd: charge.usd };
  const noting = chat.note(plan, answer, passes, charge.usage, nowMs);
  ledger.afterStep(chat.id, charge);
  // Claude Code runs a model that it does not allow at home, without a word.
  const wasReplaced = parseModelId(model)?.family !== billing.find(sent.model)?.family;
  if (sent.model !== e.model && (wasReplaced || stopReason === 'refusal'))
    giveUpOnModel(mod, chat.id, sent.model, atMs);
  await Promise.all([noting, mod.budget.check()]);
  announceGuard(mod, nowMs);
}

/** Books what a model of our choosing cost that gave no answer. For a cut stream or a retry, only the ledger has that. */
async function recordFailure(
  mod: Mod,
  chat: string,
  e: TurnStepInput,
  { sent, charged }: Plan,
  { wasted, retry }: Tried,
) {
  const { attempt, billing, turns, books, events, ledger } = mod;
  const lossOf = books.lossOn(chat, billing.target({ model: e.model }), billing.target({ model: sent.model }));
  // Claude Code's retry comes when the turn has moved on, or ended.
  void attempt(async () => {
    const usd = retry ? await ledger.chargeFor(chat, await retry) : 0;
    const saving = usd > 0 && lossOf(usd);
    if (saving && turns.of(chat)?.id === e.turnId) books.add(chat, [], { saving });
    else if (saving) await events.keep({ type: 'other', spend: [], saving });
  });
  const usd = wasted ? undefined : (await charged()).usd;
  const spend = wasted ? billing.priceCall('step', wasted.model, { usage: wasted }) : usd && otherSpend(usd);
  if (spend) books.add(chat, [spend], { saving: lossOf(total(spend.usd)) });
}

/** Whatever goes wrong on our side, the step is sent. If a model that we chose fails, or would end on a red check, it is sent again at home. */
async function* sendStep(mod: Mod, chat: Chat, e: TurnStepInput, send: Send, interrupt: AbortSignal): StepStream {
  const { attempt, fallback, ledger } = mod;
  const plan = await attempt(() => planStep(mod, chat, e, interrupt));
  if (!plan) return yield* send(e);
  const sendOn = ({ model, effort }: ModelEffort) => send({ ...e, model, effort: effort ?? e.effort });
  const tried =
    plan.sent.model === e.model
      ? undefined
      : yield* fallback.stream(chat.id, sendOn(plan.sent), interrupt, plan.mayNotEnd);
  let last = plan;
  if (tried && (!tried.result || tried.wasted)) {
    await attempt(() => recordFailure(mod, chat.id, e, plan, tried));
    if (tried.isHeldBack) mod.routes.sendHome(chat.id, { kind: 'red-check' });
    else giveUpOnModel(mod, chat.id, plan.sent.model, plan.atMs);
    if (tried.result) return tried.result;
    last = { ...plan, sent: plan.atHome(), charged: ledger.beforeRequest(chat.id) };
  }
  const result = tried?.result ?? (yield* sendOn(last.sent));
  await attempt(() => recordStep(mod, chat, e, last, result, tried?.hasThought));
  return result;
}

/** Every request of every turn passes through here. */
export async function* runStep(mod: Mod, e: TurnStepInput, send: Send, interrupt: AbortSignal): StepStream {
  if (e.agentId) return yield* sendStep(mod, helperChat(mod, e.agentId), e, send, interrupt);
  if (mod.compactor.isCompacting()) await mod.attempt(() => mod.compactor.endMidTurn(true));
  const result = yield* sendStep(mod, mainChat(mod), e, send, interrupt);
  noteReply(mod, result.answer);
  return result;
}
