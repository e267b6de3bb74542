import { didEffortRewrite, type Step, type StepResult } from '../conversation/conversation';
import { isOwnTurn, type Turn } from '../facts/turn';
import { MAIN } from '../host/memory';
import { isSame, type ModelEffort } from '../pricing/models';
import type { Ttl } from '../pricing/tokens';
import { isTakenAsDefault } from '../router/roster';
import { stepsLeftIn } from '../router/routes';
import type { Parts } from './parts';

// The third stage, once for each request: where it goes, and what its answer tells the parts and the account.

/** Before a step: the user may have changed their model or effort since the last. */
export function followHome({ routes, effort }: Parts, chat: string, home: ModelEffort) {
  const course = routes.of(chat);
  if (!course || isSame(home, course.home)) return;
  effort.followUser(chat, course.home.effort, home.effort);
  routes.followUser(chat, course, home);
}

/** Before a step of the main chat: ends a route that no longer pays, and keeps home in reach. */
export async function steerMain(parts: Parts, atMs: number, position: number) {
  const { billing, preferences, isActive, routes, turns, planner, pings, mainBill } = parts;
  const [course, turn] = [routes.of(MAIN), turns.of(MAIN)];
  if (!course || !turn) return;
  if (!isOwnTurn(turn)) planner.endPause();

  const [home, routed] = [billing.target(course.home), billing.target(course.route)];
  if (!home || !routed) return;
  const situation = parts.situation(home, atMs, position);
  if (course.steps > 0 && course.route.model !== course.home.model) routes.review(MAIN, course, routed, situation);
  // The user may keep a pin for days, so nothing is spent on a way back from one.
  if (preferences.isOff() || !isActive('cache') || turn.decision.reason.kind === 'pin') return;
  const target = billing.target(course.route) ?? routed;
  const ping = await pings.keepInReach(situation, target, course.route.kind === 'pinned', stepsLeftIn(course));
  if (ping) await mainBill.notePing(ping);
}

/** A request as it goes out. `madeFor` is fixed now, since the calls of its reply may hand the turn over before it is booked. */
type Outgoing = { sent: ModelEffort; madeFor?: Turn['madeFor'] };

/** What the chat's next request is sent with. A cheaper model `mayNotEnd` the turn on a red check. `atHome` gives what to send in its place. */
export function nextRequest({ billing, routes, effort, turns }: Parts, chat: string) {
  const [course, effortFor] = [routes.of(chat), effort.nextStep(chat)];
  const on = ({ model, effort: wanted }: ModelEffort) => {
    const sent = { model, effort: effortFor(wanted, billing.find(model)) };
    routes.noteSent(chat, sent);
    return sent;
  };
  if (!course) return undefined;
  const { madeFor, work } = turns.of(chat) ?? {};
  const mayNotEnd = course.route.kind === 'cheaper' && course.isRed && Boolean(work?.edits);
  return { sent: on(course.route), madeFor, mayNotEnd, atHome: () => on(course.home) };
}

export function giveUpOnModel({ router, routes }: Parts, chat: string, name: string, nowMs: number) {
  router.rest(name, nowMs);
  routes.sendHome(chat, { kind: 'model-failed' });
}

/** What the API and Claude Code say of a request. */
export type Answer = Omit<Step, 'ttl' | 'effort' | 'home' | 'ran' | 'isUsersChoice' | 'stay' | 'mayEffortRewrite'>;

/** The plain facts of a request that has been answered, if its turn is still followed. */
function factsOf(parts: Parts, chat: string, { sent, madeFor }: Outgoing, answer: Answer, ttl: Ttl) {
  const { billing, environment, routes, turns } = parts;
  const [course, turn] = [routes.of(chat), turns.of(chat)];
  if (!course || !turn) return undefined;
  const [{ model }, { home }, { route }] = [answer, course, turn.decision];
  billing.noteAnswer(sent.model, model);
  const [homeTarget, ran] = [billing.target(home), billing.target({ model, effort: sent.effort })];
  const step: Step = {
    ttl,
    effort: homeTarget && ran && isTakenAsDefault(homeTarget, ran) ? undefined : sent.effort,
    home: homeTarget,
    ran,
    isUsersChoice: route.kind === 'pinned',
    stay: course.route.isStay ? { model: route.model, effort: route.effort } : undefined,
    mayEffortRewrite: environment.hasOwnEndpoint,
    // Fields that follow a spread make Node 20 several times slower here, and the replay does this for every request.
    ...answer,
  };
  // A model that the user named, or that Claude Code fell back to, is not our doing.
  const isNamed = route.kind === 'pinned' && sent.model === route.model;
  const usual = isNamed
    ? { model, effort: route.effort }
    : sent.model === home.model
      ? { model, effort: home.effort }
      : home;
  return { turn, home, step, cause: { usual: billing.target(usual), isFirst: course.steps === 0, madeFor } };
}

function noteResult(
  parts: Parts,
  chat: string,
  { sent }: Outgoing,
  { after, spend, rewrite }: StepResult,
  causes?: readonly string[],
) {
  const { routes, turns, noteRewrite } = parts;
  const move = routes.noteStep(chat, sent, spend, after.sentTokens);
  if (move) turns.set(chat, { moves: [...(turns.of(chat)?.moves ?? []), move] });
  noteRewrite(chat, rewrite && { ...rewrite, causes });
}

/** `missCauses` are Claude Code's reasons for its last cache miss. */
export async function noteMainStep(parts: Parts, outgoing: Outgoing, answer: Answer, missCauses?: readonly string[]) {
  const { billing, tracker, books, mainBill, planner, compactResults, breaks } = parts;
  const facts = factsOf(parts, MAIN, outgoing, answer, billing.ttl());
  if (!facts) return;
  const { turn, step, cause } = facts;
  const result = tracker.noteStep(step, facts.home);
  books.add(MAIN, [result.spend], undefined, result.cacheUsd);
  // The replay has no store, and no use for a second bill.
  if (parts.store) mainBill.noteStep({ turn, result, cause });
  if (didEffortRewrite(result.before, step)) tracker.splitByEffort();
  noteResult(parts, MAIN, outgoing, result, missCauses);
  if (!isOwnTurn(turn)) planner.beginPause(step.nowMs);
  const learning =
    (step.stay || step.ran?.model.key === step.home?.model.key) && compactResults.noteStep(result.before.addedTokens);
  if (learning) await learning;
  if (result.cacheUsd.cold > 0) await breaks.noteColdReturn(result);
}

export function noteHelperStep(parts: Parts, chat: string, outgoing: Outgoing, answer: Answer) {
  const facts = factsOf(parts, chat, outgoing, answer, parts.choices.limits().helperTtl);
  if (facts) noteResult(parts, chat, outgoing, parts.helperBills.noteStep(chat, facts.turn, facts.step, facts.cause));
}
