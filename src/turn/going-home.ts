import { isReading, mayRunOn } from '../helpers/spawn';
import { MAIN } from '../host/memory';
import { isBelow } from '../pricing/effort';
import { isLess } from '../pricing/models';
import type { Rating } from '../rater/rating';
import { isCheapened } from '../router/decision';
import { floorOf } from '../router/floor';
import type { MoveCause } from '../router/routes';
import type { Parts } from './parts';

// What can end a cheaper route in the middle of its turn.

/** The turn goes home, and its effort is not raised from here on. */
export function standDown({ routes, effort }: Pick<Parts, 'routes' | 'effort'>, chat: string, cause: MoveCause) {
  routes.sendHome(chat, cause);
  effort.leaveAlone(chat);
}

/** Whether rightsize has the chat's next request run on less than home. A pin is the user's, and holds for every prompt. */
function runsCheaper({ routes, turns }: Parts, chat: string) {
  const course = routes.of(chat);
  return course !== undefined && isLess(course.route, course.home) && turns.of(chat)?.decision.reason.kind !== 'pin';
}

/** The turn now holds work that nobody rated. It may not stay cheaper, and neither may a go-ahead that follows it. */
export function noteUnratedWork(parts: Parts, chat: string, kind: 'joined' | 'instructed' | 'held') {
  if (chat === MAIN) parts.rater.noteUnrated();
  // A model that the prompt named holds for that prompt's work, whatever a skill or a hook adds to it.
  const isNamed = kind !== 'joined' && parts.routes.of(chat)?.route.kind === 'pinned';
  if (runsCheaper(parts, chat) && !isNamed) parts.routes.sendHome(chat, { kind });
}

function allowsRoute({ billing, routes, turns }: Parts, chat: string, rating: Rating) {
  const course = routes.of(chat);
  const [home, routed] = [course?.home, course?.route].map((names) => names && billing.target(names));
  if (!home || !routed || rating.unsure) return false;
  if (turns.of(chat)?.role === 'research') return isReading(rating);
  if (routed.model.key !== home.model.key) return mayRunOn(rating, home, routed);
  const { effort: least } = floorOf(rating, home);
  return Boolean(least && routed.effort && !isBelow(routed.effort, least));
}

/** Rates the turn again with the lines that it has not had on this route before. */
async function mayGoOn(parts: Parts, chat: string, texts: readonly string[], interrupt: AbortSignal) {
  const { additions, routes, rater, router, books } = parts;
  const { model, effort } = routes.of(chat)?.route ?? {};
  const route = `${model} ${effort}`;
  const fresh = texts.filter((text) => !additions.isHarmless(route, text));
  if (fresh.length === 0) return true;
  const { ask } = additions.takeRating(chat) ?? {};
  if (ask === undefined) return false;
  const { spend, rating } = await rater.rateAdded(router.raters(), ask, fresh, interrupt);
  books.add(chat, spend);
  const isAllowed = rating !== undefined && allowsRoute(parts, chat, rating);
  if (isAllowed) additions.noteHarmless(route, fresh);
  return isAllowed;
}

/** A cheaper turn goes on only once all that was added to it has been rated. This runs before a request, and before the row that sets its effort. */
export async function weighAdditions(parts: Parts, chat: string, interrupt: AbortSignal) {
  const { texts, isUnread } = parts.additions.take(chat);
  const route = parts.routes.of(chat)?.route;
  const needsRating = texts.length > 0 && route && isCheapened(route) && runsCheaper(parts, chat);
  if (isUnread || (needsRating && !(await mayGoOn(parts, chat, texts, interrupt).catch(() => false))))
    noteUnratedWork(parts, chat, 'instructed');
}
