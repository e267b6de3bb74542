import { isOwnTurn } from '../account/records';
import { billsOf, type Step } from '../conversation/conversation';
import { MAIN } from '../host/memory';
import { isSame, type ModelEffort } from '../pricing/models';
import { promptTokens } from '../pricing/tokens';
import { type Parts, situationOf } from './parts';

/** A request, as Claude Code would send it. */
type Next = { home: ModelEffort; atMs: number; position: number };

/** Before each step: follows a home that the user has changed, ends a route that no longer pays, and keeps home in reach. */
export async function steer(parts: Parts, chat: string, { home, atMs, position }: Next) {
  const { billing, preferences, routes, effort, tracker, planner, books } = parts;
  const [turn, record] = [routes.of(chat), books.running(chat)];
  if (!turn || !record) return;
  if (!isSame(home, turn.home)) {
    effort.followUser(chat, turn.home.effort, home.effort);
    routes.followUser(chat, turn, home);
  }
  if (chat !== MAIN) return;
  if (!isOwnTurn(record)) planner.endPause();

  const [atHome, routed] = [billing.target(home), billing.target(turn.route)];
  if (!atHome || !routed) return;
  const situation = situationOf(parts, atHome, atMs, position);
  if (turn.steps > 0 && turn.route.model !== home.model) routes.review(chat, turn, routed, situation);
  // The user may keep a pin for days, so nothing is spent on a way back from one.
  if (preferences.isOff() || record.isWatched || record.decision.reason.kind === 'pin') return;
  const ping = await tracker.keepInReach(situation, billing.target(turn.route) ?? routed);
  if (ping) books.addSpend(MAIN, [ping.spend], ping.cacheUsd);
}

/** Settles what the next step is sent with. If that model fails, `atHome` settles it anew. */
export function settle({ billing, routes, effort }: Parts, chat: string) {
  const turn = routes.of(chat);
  const effortFor = effort.nextStep(chat);
  const on = ({ model, effort: wanted }: ModelEffort) => ({ model, effort: effortFor(wanted, billing.find(model)) });
  return turn && { sent: on(turn.route), atHome: () => on(turn.home) };
}

export function giveUpOnModel({ router, routes }: Parts, chat: string, name: string, nowMs: number) {
  router.rest(name, nowMs);
  routes.sendHome(chat, { kind: 'model-failed' });
}

/**
 * The effort that a step is known to have run at. Claude Code takes a level equal to the home model's default as no
 * choice at all, and on another model then sends that model's default.
 */
function knownEffort({ billing }: Parts, home: ModelEffort, { model, effort }: ModelEffort) {
  const isDefaultOf = (name: string) => billing.find(name)?.effort?.default === effort;
  return effort === home.effort && isDefaultOf(home.model) && !isDefaultOf(model) ? undefined : effort;
}

export type Answer = Pick<Step, 'model' | 'tokens' | 'atMs' | 'position' | 'ledgerUsd' | 'readShare'>;

/** Feeds a request that has been answered to the model of the conversation, and books what comes out. */
export async function bookStep(parts: Parts, chat: string, sent: ModelEffort, answer: Answer) {
  const { billing, routes, tracker, planner, playbooks, books } = parts;
  const [turn, record] = [routes.of(chat), books.running(chat)];
  if (!turn || !record) return;
  const { model, tokens, atMs, position, ledgerUsd, readShare } = answer;
  billing.noteAnswer(sent.model, model);
  const [home, ran] = [billing.target(turn.home), billing.target({ model, effort: sent.effort })];
  const effort = knownEffort(parts, turn.home, sent);
  const isUsersChoice = record.decision.route.kind === 'pinned';
  const ttl = billing.ttl();
  const step = { model, effort, tokens, atMs, position, ttl, home, ran, isUsersChoice, ledgerUsd, readShare };
  const idleMs = atMs - (tracker.conversation().lastAtMs ?? atMs);
  const bills = chat === MAIN ? tracker.noteStep(step, turn.home) : billsOf(step);
  books.addStep(chat, bills, playbooks.charge(chat, ran?.model, tokens), routes.noteStep(chat, sent, bills.spend));
  if (chat === MAIN && !isOwnTurn(record)) planner.beginPause(atMs);
  if (bills.cacheUsd.cold > 0) await planner.noteColdReturn(bills.cacheUsd.cold, promptTokens(tokens), idleMs);
}
