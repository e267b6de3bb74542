import type { TurnCompleteInput } from 'claude-code';
import { isOwnTurn } from '../facts/turn';
import { chatOf, MAIN } from '../host/memory';
import { closeHelperTurn, closeMainTurn, endContext } from '../turn/close';
import { betweenTurns } from './between-turns';
import type { Mod } from './mod';
import { rereadContext } from './show';

async function closeMain(mod: Mod, { turnId, reason }: TurnCompleteInput, atMs: number) {
  const { host, attempt, turns, books, compactor, prefixCosts, wrapUps } = mod;
  await attempt(() => compactor.endMidTurn(false));
  if (turns.of(MAIN)) books.add(MAIN, [], { prefix: await attempt(() => prefixCosts.take(atMs)) });
  const { turn, storing } = closeMainTurn(mod, turnId, { atMs, reason }) ?? {};
  // This runs once the hook has returned, so that the next prompt does not wait for it.
  if (turn) host.after(0, () => void attempt(() => betweenTurns(mod, turn)));
  // A turn that rightsize could not follow may have been its own, and nothing is to wait on it for ever.
  if (!turn || isOwnTurn(turn)) wrapUps.noteOwnTurnEnd(reason === 'answer');
  return [storing, turn && mod.carrier.leave()];
}

function closeHelper(mod: Mod, chat: string, { turnId, reason, answer = '' }: TurnCompleteInput, atMs: number) {
  const storing = closeHelperTurn(mod, chat, turnId, { atMs, reason }, answer);
  mod.timer.schedule(atMs);
  return [storing];
}

async function close(mod: Mod, e: TurnCompleteInput) {
  const [atMs] = await Promise.all([mod.host.now(), mod.ledger.catchUp(chatOf(e))]);
  const writes = e.agentId ? closeHelper(mod, e.agentId, e, atMs) : await closeMain(mod, e, atMs);
  mod.band.redraw();
  await Promise.all([...writes, mod.ledger.stored()]);
}

export async function completeTurn(mod: Mod, e: TurnCompleteInput) {
  const closing = mod.closing.add(mod.attempt(() => close(mod, e)));
  // A headless run prints its result, and may exit, before this hook has returned.
  mod.host.finishBeforeExit(closing);
  await closing;
}

/** The main chat has been compacted. */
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
  const { host, attempt, memory, turns, books, breaks, ledger, inbox } = mod;
  inbox.dropUnused();
  await Promise.all([ledger.catchUp(), attempt(mod.compactor.callOff)]);
  await attempt(async () => {
    // Helpers run on, but the main chat's turn does not.
    const storing = turns.all().map((turn) => (turn.type === 'turn' ? books.close(turn) : books.save(turn)));
    await Promise.all([...storing, ledger.stored()]);
    await Promise.all([breaks.end(await host.now(), false), mod.compactResults.finish()]);
  });
  memory.end('conversation');
  mod.band.redraw();
  rereadContext(mod);
  await attempt(() => host.rememberPrompt(''));
}
