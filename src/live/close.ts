import type { SessionAppendInput, TurnCompleteInput } from 'claude-code';
import { isOwnTurn, type RunRecord } from '../account/records';
import { COMPACT, idleCompactTokens } from '../conversation/compacts';
import { allLevers } from '../conversation/saving';
import { chatOf, MAIN } from '../host/memory';
import { endContext } from '../turn/parts';
import { closeTurn } from '../turn/running';
import { isStillOn } from './checks';
import { compactAfterTurn } from './compacts';
import type { Mod } from './mod';
import { offerOtherLife, offerToAct, offerToLower } from './offers';
import { readContext, rereadContext } from './show';

async function planCache(mod: Mod, turn: RunRecord) {
  const { host, tracker, planner, timer } = mod;
  // Whether Claude Code compacts at all matters once a compact could be advised.
  await tracker.compactPoint(tracker.conversation().tokens > COMPACT.firstTokens + COMPACT.keptTokens);
  const { tokens, baseline } = tracker.conversation();
  const idleTokens = idleCompactTokens(mod.environment.variables.idleCompactTokens);
  if (tokens + Math.max(0, allLevers(baseline.longer)) >= idleTokens)
    planner.noteIdleCompaction(
      (await host.configRows()).some(({ key, value }) => key === 'idleCompaction' && value === true),
      idleTokens,
    );
  if (turn.end) await offerOtherLife(mod, turn.end.atMs);
  await timer.replan();

  await compactAfterTurn(mod, turn);
}

async function betweenTurns(mod: Mod, turn: RunRecord) {
  if (!(await isStillOn(mod))) return;
  offerToLower(mod, turn);
  await Promise.all([readContext(mod), offerToAct(mod, turn.atMs), mod.priceCheck.checkMonthly(turn.atMs)]);
  await planCache(mod, turn);
}

async function endMainTurn({ attempt, books, compactor, prefixCosts }: Mod, nowMs: number) {
  await attempt(() => compactor.endMidTurn(false));
  if (books.running(MAIN)) books.notePrefixCosts(await attempt(() => prefixCosts.take(nowMs)));
}

async function close(mod: Mod, e: TurnCompleteInput) {
  const { host, attempt, timer, wrapUps, ledger, carrier } = mod;
  const [atMs] = await Promise.all([host.now(), ledger.catchUp(chatOf(e))]);
  if (!e.agentId) await endMainTurn(mod, atMs);
  const { record, storing } = closeTurn(mod, chatOf(e), e.turnId, { atMs, reason: e.reason }, e.answer) ?? {};
  if (e.agentId) timer.schedule(atMs);
  // Once this hook has returned, so that the next prompt does not wait for it.
  if (!e.agentId && record) host.after(0, () => void attempt(() => betweenTurns(mod, record)));
  // A turn that rightsize could not follow may have been its own, and nothing is to wait on it for ever.
  if (!e.agentId && (!record || isOwnTurn(record))) wrapUps.noteOwnTurnEnd(e.reason === 'answer');
  mod.band.redraw();
  await Promise.all([storing, ledger.stored(), !e.agentId && record && carrier.leave()]);
}

export async function completeTurn(mod: Mod, e: TurnCompleteInput) {
  const closing = mod.closing.add(mod.attempt(() => close(mod, e)));
  // A headless run prints its result, and may exit, before this hook has returned.
  mod.host.finishBeforeExit(closing);
  await closing;
}

/** A compact appends several rows, and a helper may compact too. */
export const isMainCompact = (e: SessionAppendInput) => !e.agentId && e.message.name === 'compact_boundary';

export async function noteCompaction(mod: Mod) {
  const ending = mod.attempt(mod.compactor.noteEnded);
  if (mod.band.offer()?.kind === 'auto-compact') mod.band.letOfferLapse();
  endContext(mod);
  void mod.timer.replan();
  rereadContext(mod);
  await ending;
}

/** On `/clear`, a resume or an exit. What was spent on turns that are still open is stored first. */
export async function endConversation(mod: Mod) {
  const { host, attempt, memory, books, planner, ledger, inbox } = mod;
  inbox.dropUnused();
  await Promise.all([ledger.catchUp(), attempt(mod.compactor.callOff)]);
  await attempt(async () => {
    await Promise.all([books.keepOpenTurns(), ledger.stored()]);
    await Promise.all([planner.endBreak(await host.now(), false), mod.compactResults.finish()]);
  });
  memory.end('conversation');
  mod.band.redraw();
  rereadContext(mod);
  await attempt(() => host.rememberPrompt(''));
}
