import type { SessionAppendInput, TurnCompleteInput } from 'claude-code';
import { isOwnTurn, type RunRecord } from '../account/records';
import { doesCompactPay } from '../cache/advice';
import { IDLE_COMPACT_TOKENS } from '../cache/planner';
import { chatOf } from '../host/memory';
import { endContext } from '../turn/parts';
import { closeTurn } from '../turn/running';
import { isStillOn } from './checks';
import type { Mod } from './mod';
import { offerOtherLife, offerToAct } from './offers';
import { readContext, rereadContext, showStatus } from './show';

async function planCache(mod: Mod, turn: RunRecord) {
  const { host, settings, tracker, planner, timer, compactor, inbox, routes } = mod;
  await tracker.compactPoint();
  if (tracker.conversation().tokens >= IDLE_COMPACT_TOKENS)
    planner.noteIdleCompaction(
      (await host.configRows()).some(({ key, value }) => key === 'idleCompaction' && value === true),
    );
  if (turn.end) await offerOtherLife(mod, turn.end.atMs);
  await timer.replan();

  const isWanted = () => inbox.isEmpty() && routes.chats().length === 0;
  const isAllowed = settings.autoCompact === 'when it pays' && settings.mode === 'act';
  const isDone = turn.end?.reason === 'answer' && !isOwnTurn(turn);
  const price = timer.status()?.prices.compact;
  if (isAllowed && isDone && price && isWanted() && doesCompactPay({ price, ...tracker.conversation() }))
    await compactor.compact('when-it-pays', { isWanted });
}

async function betweenTurns(mod: Mod, turn: RunRecord) {
  if (!(await isStillOn(mod))) return;
  await Promise.all([readContext(mod), offerToAct(mod, turn.atMs), mod.priceCheck.checkMonthly(turn.atMs)]);
  await planCache(mod, turn);
}

async function close(mod: Mod, e: TurnCompleteInput) {
  const { host, attempt, timer, compactor } = mod;
  const atMs = await host.now();
  const { record, storing } = closeTurn(mod, chatOf(e), e.turnId, { atMs, reason: e.reason }, e.answer) ?? {};
  if (e.agentId) timer.schedule(atMs);
  // Once this hook has returned, so that the next prompt does not wait for it.
  if (!e.agentId && record) host.after(0, () => void attempt(() => betweenTurns(mod, record)));
  // A turn that rightsize could not follow may have been its own, and nothing is to wait on it for ever.
  if (!e.agentId && (!record || isOwnTurn(record))) compactor.noteOwnTurnEnd(e.reason === 'answer');
  showStatus(mod);
  await storing;
}

export async function completeTurn(mod: Mod, e: TurnCompleteInput) {
  const closing = mod.closing.add(mod.attempt(() => close(mod, e)));
  // A headless run prints its result, and may exit, before this hook has returned.
  mod.host.finishBeforeExit(closing);
  await closing;
}

/** A compact appends several rows, and a helper may compact too. */
export const isMainCompact = (e: SessionAppendInput) => !e.agentId && e.message.name === 'compact_boundary';

export function noteCompaction(mod: Mod) {
  endContext(mod);
  void mod.timer.replan();
  rereadContext(mod);
}

/** On `/clear`, a resume or an exit. What was spent on turns that are still open is stored first. */
export async function endConversation(mod: Mod) {
  const { host, attempt, memory, books, planner } = mod;
  await attempt(async () => {
    await books.keepOpenTurns();
    await planner.endBreak(await host.now(), false);
  });
  memory.end('conversation');
  showStatus(mod);
  rereadContext(mod);
  await attempt(() => host.rememberPrompt(''));
}
