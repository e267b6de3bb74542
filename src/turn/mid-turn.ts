import type { Call } from '../calls/command-line';
import { isIrreversible } from '../calls/irreversible';
import { isOutward } from '../calls/outward';
import type { Places } from '../calls/removals';
import { type StuckSign, workAfter } from '../effort/evidence';
import type { Outcome } from '../effort/outcome';
import { raisedEffort, raiseQuestion } from '../effort/raise';
import { DENIALS } from '../helpers/notes';
import { isReading } from '../helpers/spawn';
import { MAIN } from '../host/memory';
import { isBelow } from '../pricing/effort';
import { isLess } from '../pricing/models';
import { spentUsd } from '../pricing/spend';
import type { Rating } from '../rater/rating';
import { isCheapened } from '../router/decision';
import { allowsCheaper, floorOf } from '../router/floor';
import type { Course, MoveCause } from '../router/routes';
import type { Parts } from './parts';

// What can change a route between two steps: words that nobody rated, a stuck turn, and a call that cannot be undone.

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

function allowsRoute({ billing, settings, routes, turns }: Parts, chat: string, rating: Rating) {
  const course = routes.of(chat);
  const [home, routed] = [course?.home, course?.route].map((names) => names && billing.target(names));
  if (!home || !routed) return false;
  if (turns.of(chat)?.role === 'research') return !rating.unsure && isReading(rating);
  if (routed.model.key !== home.model.key)
    return allowsCheaper(floorOf(rating, home, settings.lightFirst === 'on'), routed.model);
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

/** A stuck turn goes home if it runs on less than the user set, and else one level up. */
async function helpStuck(parts: Parts, chat: string, course: Course, sign: StuckSign) {
  const { host, billing, choices, consent, router, routes, effort } = parts;
  const { route } = course;
  const [home, current] = [billing.target(course.home), billing.target(route)];
  if (!home || !current) return;
  if (isCheapened(route)) return routes.move(chat, { kind: 'stay', ...course.home }, { kind: 'stuck', sign });

  const raised = raisedEffort(current, choices.limitsAt(home), course.tokens, billing.ttl());
  if (!raised) return;
  const nowMs = await host.now();
  if (router.isHeldByGuard('raising', nowMs)) return;
  const mayRaise = await consent.ask('raising', () => {
    const situation = parts.situation(current, nowMs);
    const ttl = chat === MAIN ? situation.ttl : situation.helperTtl;
    return raiseQuestion({ ...situation, contextTokens: course.tokens, ttl }, sign, raised);
  });
  // The turn may have ended while the user was asked.
  if (routes.of(chat) !== course) return;
  if (mayRaise) routes.move(chat, { ...route, effort: raised }, { kind: 'stuck', sign });
  else effort.leaveAlone(chat);
}

/** After a tool call. A route is changed here and not at the next step, since a new effort rides on the result. */
export async function weighOutcome(parts: Parts, chat: string, outcome: Outcome) {
  const [course, turn] = [parts.routes.of(chat), parts.turns.of(chat)];
  if (!course || !turn) return;
  if (outcome.result === 'red' || outcome.result === 'green') parts.routes.noteCheck(chat, outcome.result === 'red');
  parts.turns.set(chat, { work: workAfter(turn.work, outcome) });
  // What comes in while a change waits to be sent says nothing about that change.
  const sign = !course.cause && parts.effort.weigh(chat, outcome, course.steps, course.ratedSteps);
  if (sign) await helpStuck(parts, chat, course, sign);
}

async function limitDenial({ guard, turns, books, routes }: Parts, chat: string, tool: string) {
  const turn = guard.hasLimit(chat) && turns.of(chat);
  const verdict =
    turn &&
    (await guard.checkLimit(chat, tool, { usd: spentUsd(books.recordOf(turn).spend), progress: turn.work.progress }));
  if (verdict === 'home') routes.sendHome(chat, { kind: 'limit' });
  return verdict === 'limit' ? DENIALS.limit : undefined;
}

/** The words that deny a call, if it may not run. What a cheaper route chose and cannot be undone is left for home to decide again. */
export async function denialOf(parts: Parts, chat: string, call: Call, placesOf: () => Promise<Places>) {
  const isOurs = parts.guard.isOurs(chat);
  const { sentCheaper, cause } = parts.routes.of(chat) ?? {};
  if (isOurs && isOutward(call)) return DENIALS.outward;
  if ((isOurs || sentCheaper) && isIrreversible(call, await placesOf())) {
    if (isOurs) return DENIALS.irreversible;
    noteUnratedWork(parts, chat, 'held');
    return DENIALS.held;
  }
  if (sentCheaper === 'late' && cause?.kind === 'instructed') return DENIALS.unread;
  return limitDenial(parts, chat, call.tool);
}
