import { chosenFor, isFailedHelper, isOwnTurn, type Turn } from '../facts/turn';
import { isUnsure } from '../helpers/notes';
import { MAIN } from '../host/memory';
import type { Task } from '../rater/task';
import { isCheapened } from '../router/decision';
import type { Parts } from './parts';

// The last stage: a turn's facts are complete, and go to the account.

type End = NonNullable<Turn['end']>;

/** Gives the turn with its last facts, if it is the one that rightsize has followed. */
function finish({ turns, routes }: Parts, chat: string, id: string, end: End) {
  const course = routes.of(chat);
  if (turns.of(chat)?.id !== id || !course) return undefined;
  turns.set(chat, { home: course.home, end });
  return turns.of(chat);
}

/** Work that a turn started in the background takes on its rating, unless the turn stayed home, met trouble or was added to. */
function ratingHandedOn(turn: Turn, task: Task | undefined) {
  const { route, reason } = chosenFor(turn);
  const wasEasy = isCheapened(route) || reason.kind === 'compare';
  return wasEasy && turn.moves.length === 0 && turn.end?.reason === 'answer' && !task?.hasUnrated
    ? turn.rated?.rating
    : undefined;
}

/** Gives the turn, and the storing of its record. */
export function closeMainTurn(parts: Parts, id: string, end: End) {
  const { memory, billing, turns, tracker, books, secondBills, background, breaks } = parts;
  const turn = finish(parts, MAIN, id, end);
  if (turn?.type !== 'turn') return void turns.setLast();
  const home = billing.target(turn.home);
  secondBills.noteEnd(turn, () => home && parts.situation(home, turn.atMs), tracker.conversation().sentTokens);
  memory.endTurn(MAIN);
  background.noteTurnEnd(ratingHandedOn(turn, parts.rater.before().task));
  if (!isOwnTurn(turn)) breaks.begin();
  parts.stay.noteTurn(turn.decision, turn.rated?.rating, turn.moves.length > 0);
  parts.lengths.noteTurnEnd();
  // After a helper's report, the band goes on showing the job.
  if (!turn.parent) turns.setLast(turn);
  return { turn, storing: books.close(turn, turns.byId(turn.parent)) };
}

/** A helper counts in the turn that started it if it was asked for there, or else if rightsize moved it. */
export function closeHelperTurn(parts: Parts, chat: string, id: string, end: End, report: string) {
  const { memory, routes, turns, books } = parts;
  const [turn, ranOn] = [finish(parts, chat, id, end), routes.of(chat)?.ranOn];
  if (!turn) return undefined;
  memory.endTurn(chat);
  if (isFailedHelper(turn)) parts.helperBills.noteFailure(chat);
  const parent = turns.byId(turn.parent);
  const isOfJob = turn.role === 'hand-off' || turn.role === 'research';
  const wasMoved = ranOn && turn.decision.route.kind !== 'stay' && !turns.job(turn.parent);
  if (!parent || !(isOfJob || wasMoved)) return books.close(turn);
  const { count = 0, running = 1, wasUnsure = false } = parent.helped ?? {};
  const news = isOfJob
    ? {
        count,
        running: running - 1,
        wasUnsure: wasUnsure || isUnsure(report),
        hasFailed: isFailedHelper(turn) || undefined,
      }
    : { count: count + 1, wasUnsure };
  turns.change(parent.id, { helped: { model: '', ...parent.helped, ...ranOn, ...news } });
  return books.close(turn, parent);
}

/** After a compact or a rewind, Claude no longer has what came before. */
export function endContext({ memory, tracker, mainBill }: Parts) {
  memory.end('context');
  tracker.endContext();
  mainBill.endContext();
}

/** A request that is shorter than the last follows a rewind, or a compact that nothing told of. */
export function notePosition(parts: Parts, position: number) {
  if (position < parts.tracker.conversation().position) endContext(parts);
}
