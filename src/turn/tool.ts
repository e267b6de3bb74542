import type { Call } from '../calls/command-line';
import { isIrreversible } from '../calls/irreversible';
import { isOutward } from '../calls/outward';
import type { Places } from '../calls/removals';
import { type StuckSign, workAfter } from '../effort/evidence';
import type { Outcome } from '../effort/outcome';
import { raisedEffort, raiseQuestion } from '../effort/raise';
import { DENIALS } from '../helpers/notes';
import { MAIN } from '../host/memory';
import { spentUsd } from '../pricing/spend';
import { isCheapened } from '../router/decision';
import type { Course } from '../router/routes';
import { noteUnratedWork } from './going-home';
import type { Parts } from './parts';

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
