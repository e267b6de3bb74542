import { isReading, mayRunOn } from '../helpers/fit';
import { isBelow } from '../pricing/effort';
import type { Rating } from '../rater/rating';
import { isCheapened } from '../router/decision';
import { floorOf } from '../router/floor';
import type { Parts } from './parts';
import { noteUnratedWork, runsCheaper } from './running';

function allowsRoute({ billing, routes, books }: Parts, chat: string, rating: Rating) {
  const turn = routes.of(chat);
  const [home, routed] = [turn?.home, turn?.route].map((names) => names && billing.target(names));
  if (!home || !routed || rating.unsure) return false;
  if (books.running(chat)?.role === 'research') return isReading(rating);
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
  books.addSpend(chat, spend);
  const isAllowed = rating !== undefined && allowsRoute(parts, chat, rating);
  if (isAllowed) additions.noteHarmless(route, fresh);
  return isAllowed;
}

/** Before a request, or the row that carries its effort: a cheaper turn goes on only once all that was added has been read. */
export async function weighAdditions(parts: Parts, chat: string, interrupt: AbortSignal) {
  const { texts, isUnread } = parts.additions.take(chat);
  const route = parts.routes.of(chat)?.route;
  const needsRating = texts.length > 0 && route && isCheapened(route) && runsCheaper(parts, chat);
  if (isUnread || (needsRating && !(await mayGoOn(parts, chat, texts, interrupt).catch(() => false))))
    noteUnratedWork(parts, chat, 'instructed');
}
