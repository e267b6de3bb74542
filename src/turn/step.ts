import type { ModelUsage } from 'claude-code';
import { isOwnTurn, type RunRecord } from '../account/records';
import { type Cause, leverBetween } from '../conversation/bills';
import type { Step } from '../conversation/conversation';
import { type Lever, pricedAs } from '../conversation/saving';
import { MAIN } from '../host/memory';
import { isSame, type ModelEffort } from '../pricing/models';
import { priceRequest } from '../pricing/spend';
import { promptTokens, tokensOf, total } from '../pricing/tokens';
import { isCheapened } from '../router/decision';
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
  const ping = await tracker.keepInReach(situation, billing.target(turn.route) ?? routed, turn.route.kind === 'pinned');
  if (ping) books.addSpend(MAIN, [ping.spend], ping);
}

/** Settles what the next step is sent with. If that model fails, `atHome` settles it anew. */
export function settle({ billing, routes, effort, books }: Parts, chat: string) {
  const turn = routes.of(chat);
  const effortFor = effort.nextStep(chat);
  const on = ({ model, effort: wanted }: ModelEffort) => {
    const sent = { model, effort: effortFor(wanted, billing.find(model)) };
    routes.noteSent(chat, sent);
    return sent;
  };
  return turn && { sent: on(turn.route), madeFor: books.running(chat)?.madeFor, atHome: () => on(turn.home) };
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

export type Answer = Pick<
  Step,
  'model' | 'tokens' | 'atMs' | 'position' | 'ledgerUsd' | 'readShare' | 'lastPass' | 'hasThought'
> &
  Pick<Cause, 'isPrefixChanged'> & { missCauses?: readonly string[] };

/** As it was settled before the step went out. */
type Settled = { sent: ModelEffort; madeFor?: Lever };

/** Where the step would have run with no rightsize. A model that the user named, or that Claude Code fell back to, is not our doing. */
function usualOf(
  { billing }: Parts,
  { decision: { route } }: RunRecord,
  home: ModelEffort,
  sent: ModelEffort,
  model: string,
) {
  if (route.kind === 'pinned' && sent.model === route.model) return billing.target({ model, effort: route.effort });
  return billing.target(sent.model === home.model ? { model, effort: home.effort } : home);
}

/** Feeds a request that has been answered to the model of the conversation, and books what comes out. */
export async function bookStep(parts: Parts, chat: string, { sent, madeFor }: Settled, answer: Answer) {
  const { billing, environment, routes, tracker, helperTracker, planner, books } = parts;
  const [turn, record] = [routes.of(chat), books.running(chat)];
  if (!turn || !record) return;
  const { model, tokens, atMs, position, ledgerUsd, readShare, lastPass, hasThought, isPrefixChanged } = answer;
  const { route } = record.decision;
  billing.noteAnswer(sent.model, model);
  const [home, ran] = [billing.target(turn.home), billing.target({ model, effort: sent.effort })];
  const effort = knownEffort(parts, turn.home, sent);
  const isUsersChoice = route.kind === 'pinned';
  const ttl = chat === MAIN ? billing.ttl() : parts.choices.limits().helperTtl;
  const step = {
    model,
    effort,
    tokens,
    atMs,
    position,
    ttl,
    home,
    ran,
    isUsersChoice,
    ledgerUsd,
    readShare,
    lastPass,
    hasThought,
  };
  const cause: Cause = {
    // With no store there is no account, and so no need of a second bill.
    usual: parts.store && usualOf(parts, record, turn.home, sent, model),
    isHelper: chat !== MAIN,
    isFirst: turn.steps === 0,
    madeFor,
    isPrefixChanged,
    mayEffortRewrite: environment.hasOwnEndpoint,
    watched: record.isWatched
      ? isCheapened(route) || route.kind === 'stronger' || route.kind === 'raised'
        ? billing.target(route)
        : ran
      : undefined,
  };
  const { lastAtMs = atMs, addedTokens } = tracker.conversation();
  const bills = chat === MAIN ? tracker.noteStep(step, cause, turn.home) : helperTracker.noteStep(chat, step, cause);
  const sizeTokens = promptTokens(lastPass ?? tokens);
  books.addStep(chat, bills, routes.noteStep(chat, sent, bills.spend, sizeTokens));
  if (chat === MAIN && !isOwnTurn(record)) planner.beginPause(atMs);
  parts.noteRewrite(chat, bills.rewrite && { ...bills.rewrite, causes: answer.missCauses });
  const learning = chat === MAIN && ran?.model.key === home?.model.key && parts.compactResults.noteStep(addedTokens);
  if (learning) await learning;
  if (bills.cacheUsd.cold > 0) await planner.noteColdReturn(bills.cacheUsd.cold, sizeTokens, atMs - lastAtMs);
}

/** Turns what is paid to a model that gave no answer into a loss, if we chose it. The second bill has none of it. */
export function failureLoss({ billing, routes, books }: Parts, chat: string, name: string) {
  const [usual, ran] = [routes.of(chat)?.home.model ?? '', name].map((model) => billing.target({ model }));
  const record = books.running(chat);
  const isOurs = usual && ran && record?.decision.route.kind !== 'pinned';
  const lever = isOurs && (record?.madeFor ?? leverBetween(usual, ran, chat !== MAIN));
  return (usd: number) => (lever ? pricedAs({ [lever]: -usd }) : undefined);
}

/** Claude Code has compacted a helper's conversation, on the helper's own model. */
export function bookHelperCompact(
  { billing, routes, books, helperTracker }: Parts,
  chat: string,
  usage: ModelUsage,
  nowMs: number,
) {
  const [names, madeFor] = [routes.of(chat)?.home, books.running(chat)?.madeFor];
  if (!names) return;
  const [home, tokens] = [billing.target(names), tokensOf(usage, '5m')];
  const spend = priceRequest(home?.model, { purpose: 'compact', model: names.model, tokens });
  const saving = helperTracker.noteCompact(chat, home, tokens, nowMs);
  books.addSpend(chat, [spend], { saving: madeFor ? pricedAs({ [madeFor]: -total(spend.usd) }) : saving });
}
