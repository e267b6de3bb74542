import type { Books } from '../account/books';
import { jobKindOf, type Turn } from '../facts/turn';
import type { Turns } from '../facts/turns';
import type { Guard } from '../helpers/guard';
import { MAIN } from '../host/memory';
import { isCheapened, type Route } from '../router/decision';
import type { Routes } from '../router/routes';

// The user can send a turn back to their own model and effort while it runs, with every helper of it. Nothing is stopped.

type Given = { routes: Routes; turns: Turns; books: Books; guard: Guard };

const chatsOf = ({ routes, turns }: Given, { id }: Turn) =>
  routes.chats().filter((chat) => [turns.of(chat)?.id, turns.of(chat)?.parent].includes(id));

/** Whether any of the turn runs where rightsize sent it, or may still be handed to a helper. */
function canTakeBack(given: Given, turn: Turn) {
  const isMoved = (route?: Route) => route && (isCheapened(route) || route.kind === 'stronger');
  const chats = turn.isTakenBack ? [] : chatsOf(given, turn);
  return chats.some((chat) => isMoved(given.routes.of(chat)?.route)) || (chats.includes(MAIN) && jobKindOf(turn));
}

/** The latest turn if it can be taken back, or else an earlier one whose helper is still at work. */
export function turnToTakeBack(given: Given) {
  const { turns } = given;
  return [turns.shown(), ...turns.all().map(({ parent }) => turns.byId(parent))].find(
    (turn) => turn && canTakeBack(given, turn),
  );
}

export function takeBack(given: Given, turn: Turn) {
  const { routes, turns, books, guard } = given;
  for (const chat of chatsOf(given, turn)) {
    // Claude may have named the cheaper model for a helper of ours, whose own home is then not the user's.
    if (guard.isOurs(chat) && turns.of(chat)?.madeFor)
      routes.move(chat, { kind: 'stay', ...turn.home }, { kind: 'user' });
    else routes.sendHome(chat, { kind: 'user' });
    // Its limit was set by the cheaper model's prices.
    guard.liftLimit(chat);
  }
  turns.mark(turn.id, { isTakenBack: true });
  return books.revise(turn.id);
}
