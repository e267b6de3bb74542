import { needsPing } from '../cache/absence';
import type { Habits } from '../cache/habits';
import { MARGIN_MS, planPause } from '../cache/keep-warm';
import { stakesOf } from '../cache/prices';
import { freshEvidence, hasOverrun } from '../effort/evidence';
import { nextRung } from '../effort/ladder';
import { isAway, USUAL_STEP } from '../pricing/estimate';
import { BRIEF_TOKENS, CHECK_STEPS, HELPER_START_TOKENS, REWORK_SHARE } from '../pricing/hand-off';
import type { Target } from '../pricing/models';
import { addTokens, bucketsOf, TTL_MS } from '../pricing/tokens';
import { cacheKeyOf } from '../pricing/warmth';
import type { Rating } from '../rater/rating';
import { isStillCheaper } from '../router/choose';
import type { RouteKind } from '../router/decision';
import { NO_LIMITS } from '../router/roster';
import { DEFAULTS } from '../settings/schema';
import { arrive, type Meter, newMeter, ping, send, situationAt } from './meter';
import type { Request } from './transcript';

export type Way = { kind: RouteKind; target: Target; rating?: Rating };

/** Which of rightsize's rules for a running turn apply. */
export type Rules = { keepsHomeInReach?: boolean; steers?: boolean; habits?: Habits };

/** Sends the pings that the planner would have sent, by default, until the next request. */
export function wait(meter: Meter, untilMs: number, habits: Habits, isBusy: boolean) {
  const { home, ttl, nowMs: sinceMs } = meter;
  for (let pings = 0, spentUsd = 0, nowMs = sinceMs; ; pings += 1) {
    const entry = meter.warmth[cacheKeyOf(home)];
    const expiresAtMs = (entry?.atMs ?? 0) + TTL_MS[ttl];
    if (!entry || untilMs <= expiresAtMs - MARGIN_MS[ttl]) return;
    const stakes = stakesOf(home.model, meter.tokens, entry.tokens, ttl);
    const pause = { sinceMs, pings, spentUsd };
    const flags = { isBusy, isFrugal: false, willHostCompact: false };
    const plan = planPause({ nowMs, expiresAtMs, ttl, pause, stakes, habits, choice: DEFAULTS.beforeCold, ...flags });
    if (plan.kind !== 'ping') return;
    nowMs = Math.max(nowMs, plan.atMs);
    spentUsd += stakes.pingUsd + stakes.catchUpUsd;
    ping(meter, nowMs);
  }
}

function playInPlace(meter: Meter, requests: readonly Request[], way: Way, rules: Rules) {
  const { home } = meter;
  const ratedSteps = way.rating?.steps ?? 0;
  let { kind, target } = way;
  let evidence = way.rating && rules.steers ? freshEvidence(0) : undefined;
  let steps = 0;

  for (const request of requests) {
    const { atMs } = request;
    const tokens = arrive(meter, request);
    if (steps > 0 && rules.habits) wait(meter, atMs, rules.habits, true);
    if (rules.keepsHomeInReach && (meter.absence || isAway(home, target))) {
      const situation = situationAt(meter, atMs, tokens);
      const isDearer =
        kind === 'cheaper' && rules.steers && steps > 0 && !isStillCheaper(situation, target, steps, ratedSteps);
      if (isDearer) [kind, target] = ['stay', home];
      if (needsPing(situation, target, meter.absence)) ping(meter, atMs);
    }
    send(meter, target, atMs, tokens, request.tokens.output, steps === 0);
    steps += 1;

    // Of the signs of a stuck turn, a transcript without its tool output shows only this one.
    if (evidence && request.didEdit) evidence = freshEvidence(steps);
    if (evidence && hasOverrun(evidence, steps, ratedSteps)) {
      const rung = nextRung(kind, target, home, NO_LIMITS);
      if (rung && (rung.isReturn || target.model.effort?.keepsCache))
        [kind, target] = [rung.isReturn ? 'stay' : kind, rung.target];
      evidence = undefined;
    }
  }
}

/** The recorded requests run in a helper. The main chat writes the brief and checks the report, and grows by only those. */
function playHandOff(meter: Meter, requests: readonly Request[], { target, rating }: Way, rules: Rules) {
  const [first, last] = [requests[0], requests.at(-1)];
  if (!first || !last) return;
  const { home } = meter;
  const tokens = arrive(meter, first);
  const briefTokens = BRIEF_TOKENS[rating?.needsContext ? 'withContext' : 'plain'];
  send(meter, home, first.atMs, tokens, briefTokens, true);

  const helper = newMeter(home, '5m', 0);
  helper.cutTokens = meter.recordedTokens - HELPER_START_TOKENS - briefTokens;
  playInPlace(helper, requests, { kind: 'cheaper', target }, {});
  const share = 1 + REWORK_SHARE[rating?.checkable ? 'checkable' : 'unchecked'];
  meter.usd = addTokens(
    meter.usd,
    bucketsOf((bucket) => helper.usd[bucket] * share),
  );

  if (rules.habits) wait(meter, last.atMs, rules.habits, true);
  for (let step = 1; step <= CHECK_STEPS; step += 1) {
    send(meter, home, last.atMs, tokens + step * USUAL_STEP.growthTokens, USUAL_STEP.outputTokens, true);
  }
  meter.recordedTokens = helper.recordedTokens;
  meter.cutTokens = helper.recordedTokens - meter.tokens;
}

export function playTurn(meter: Meter, requests: readonly Request[], way: Way, rules: Rules) {
  (way.kind === 'hand-off' ? playHandOff : playInPlace)(meter, requests, way, rules);
  return meter;
}
