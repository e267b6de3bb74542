import { jobKindOf, type RunRecord } from '../account/records';
import { MAIN } from '../host/memory';
import { isCheapened } from '../router/decision';
import type { Parts } from './parts';

// The user can send a turn back to their own model and effort while it runs, with every helper of it. Nothing is stopped.

const chatsOf = ({ routes, books }: Parts, { id }: RunRecord) =>
  routes.chats().filter((chat) => [books.running(chat)?.id, books.running(chat)?.parent].includes(id));

/** Whether any of the turn runs where rightsize sent it, or may still be handed to a helper. */
function canTakeBack(parts: Parts, turn: RunRecord) {
  const isMoved = (chat: string) => {
    const route = parts.routes.of(chat)?.route;
    return (route && (isCheapened(route) || route.kind === 'stronger')) || (chat === MAIN && jobKindOf(turn));
  };
  return !turn.isTakenBack && chatsOf(parts, turn).some(isMoved);
}

/** The latest turn if it can be taken back, or else an earlier one whose helper is still at work. */
export function turnToTakeBack(parts: Parts) {
  const { routes, books } = parts;
  const earlier = routes.chats().map((chat) => books.turn(books.running(chat)?.parent ?? ''));
  return [books.shown(), ...earlier].find((turn) => turn && canTakeBack(parts, turn));
}

export function takeBack(parts: Parts, turn: RunRecord) {
  const { routes, books, guard } = parts;
  for (const chat of chatsOf(parts, turn)) {
    // Claude may have named the cheaper model for a helper of ours, whose own home is then not the user's.
    if (chat !== MAIN && books.running(chat)?.madeFor)
      routes.move(chat, { kind: 'stay', ...turn.home }, { kind: 'user' });
    else routes.sendHome(chat, { kind: 'user' });
    // Its limit was set by the cheaper model's prices.
    guard.liftLimit(chat);
  }
  return books.mark(turn.id, { isTakenBack: true });
}
