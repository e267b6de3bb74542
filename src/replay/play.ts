import { needsPing } from '../cache/absence';
import type { Habits } from '../cache/habits';
import { MARGIN_MS, planPause } from '../cache/keep-warm';
import { stakesOf } from '../cache/prices';
import { freshEvidence, hasOverrun } from '../effort/evidence';
import { nextRung } from '../effort/ladder';
import { USUAL_STEP } from '../pricing/estimate';
import { BRIEF_TOKENS, CHECK_STEPS, HELPER_START_TOKENS, REWORK_SHARE } from '../pricing/hand-off';
import type { Target } from '../pricing/models';
import { bucketsOf, promptTokens, TTL_MS } from '../pricing/tokens';
import { cacheKeyOf } from '../pricing/warmth';
import type { Rating } from '../rater/rating';
import { isStillCheaper } from '../router/choose';
import type { RouteKind } from '../router/decision';
import { DEFAULTS } from '../settings/schema';
import { charge, type Meter, newMeter, ping, send, situationAt } from './meter';
import type { Request } from './transcript';

/** A session on its way. `cutTokens` is what the policy has kept out of the conversation that was recorded. */
export type Played = { meter: Meter; cutTokens: number; recordedTokens: number };

export type Way = { kind: RouteKind; target: Target; rating?: Rating };

/** Which of rightsize's rules for a running turn apply. */
export type Rules = { keepsHomeInReach?: boolean; steers?: boolean; habits?: Habits };

export const NO_LIMITS = { effortCaps: [], isEffortFixed: false, isSubagentModelFixed: false };

/** A recorded conversation that shrinks to less than this share was compacted. */
const COMPACTED_SHARE = 0.7;

/** Brings the session up to a recorded request, and gives that request's size under the policy. */
export function arrive(played: Played, request: Request): Played & { tokens: number } {
  const recordedTokens = promptTokens(request.tokens);
  const { meter, cutTokens } = played;
  if (recordedTokens >= COMPACTED_SHARE * played.recordedTokens) {
    return {
      meter,
      cutTokens,
      recordedTokens,
      tokens: Math.max(recordedTokens - cutTokens, Math.min(recordedTokens, meter.prefixTokens)),
    };
  }
  return {
    meter: { ...meter, warmth: {}, tokens: 0, absence: undefined },
    cutTokens: 0,
    recordedTokens,
    tokens: recordedTokens,
  };
}

/** Sends the pings that the planner would have sent, by default, until the next request. */
export function wait(start: Meter, untilMs: number, habits: Habits, isBusy: boolean): Meter {
  const { home, ttl, lastAtMs } = start;
  let meter = start;
  for (let pings = 0, spentUsd = 0, nowMs = lastAtMs; ; pings += 1) {
    const entry = meter.warmth[cacheKeyOf(home)];
    const expiresAtMs = (entry?.atMs ?? 0) + TTL_MS[ttl];
    if (!entry || untilMs <= expiresAtMs - MARGIN_MS[ttl]) return meter;
    const stakes = stakesOf(home.model, meter.tokens, entry.tokens, ttl);
    const pause = { sinceMs: lastAtMs, pings, spentUsd };
    const flags = { isBusy, isFrugal: false, willHostCompact: false };
    const plan = planPause({ nowMs, expiresAtMs, ttl, pause, stakes, habits, choice: DEFAULTS.beforeCold, ...flags });
    if (plan.kind !== 'ping') return meter;
    nowMs = Math.max(nowMs, plan.atMs);
    spentUsd += stakes.pingUsd + stakes.catchUpUsd;
    meter = ping(meter, nowMs);
  }
}

function playInPlace(start: Played, requests: readonly Request[], way: Way, rules: Rules): Played {
  const { home } = start.meter;
  let played = start;
  let { kind, target } = way;
  let evidence = way.rating && rules.steers ? freshEvidence(0) : undefined;

  for (const [index, request] of requests.entries()) {
    const { atMs } = request;
    const { tokens, ...arrived } = arrive(played, request);
    let meter = index > 0 && rules.habits ? wait(arrived.meter, atMs, rules.habits, true) : arrived.meter;
    if (kind === 'cheaper' && rules.steers && index > 0) {
      if (!isStillCheaper(situationAt(meter, atMs, tokens), target, index, way.rating?.steps ?? 0))
        [kind, target] = ['stay', home];
    }
    const mayNeedPing =
      rules.keepsHomeInReach && (meter.absence || target.model !== home.model || !home.model.effort?.keepsCache);
    if (mayNeedPing && needsPing(situationAt(meter, atMs, tokens), target, meter.absence)) meter = ping(meter, atMs);
    played = {
      ...arrived,
      meter: send(meter, target, { atMs, tokens, outputTokens: request.tokens.output, isFirst: index === 0 }),
    };

    // Of the signs of a stuck turn, a transcript without its tool output shows only this one.
    if (evidence && request.didEdit) evidence = freshEvidence(index + 1);
    if (evidence && hasOverrun(evidence, index + 1, way.rating?.steps ?? 0)) {
      const rung = nextRung(kind, target, home, NO_LIMITS);
      if (rung && (rung.isReturn || target.model.effort?.keepsCache))
        [kind, target] = [rung.isReturn ? 'stay' : kind, rung.target];
      evidence = undefined;
    }
  }
  return played;
}

/** The recorded requests run in a helper. The main chat writes the brief and checks the report, and grows by only those. */
function playHandOff(start: Played, requests: readonly Request[], { target, rating }: Way, rules: Rules): Played {
  const [first, last] = [requests[0], requests.at(-1)];
  if (!first || !last) return start;
  const { home } = start.meter;
  const { tokens, ...arrived } = arrive(start, first);
  const briefTokens = BRIEF_TOKENS[rating?.needsContext ? 'withContext' : 'plain'];
  let meter = send(arrived.meter, home, { atMs: first.atMs, tokens, outputTokens: briefTokens, isFirst: true });

  const fresh = {
    meter: newMeter(home, '5m', 0),
    cutTokens: arrived.recordedTokens - HELPER_START_TOKENS - briefTokens,
    recordedTokens: 0,
  };
  const helper = playInPlace(fresh, requests, { kind: 'cheaper', target }, {});
  const share = 1 + REWORK_SHARE[rating?.checkable ? 'checkable' : 'unchecked'];
  meter = charge(
    meter,
    bucketsOf((bucket) => helper.meter.usd[bucket] * share),
  );

  if (rules.habits) meter = wait(meter, last.atMs, rules.habits, true);
  for (let step = 1; step <= CHECK_STEPS; step += 1) {
    meter = send(meter, home, {
      atMs: last.atMs,
      tokens: tokens + step * USUAL_STEP.growthTokens,
      outputTokens: USUAL_STEP.outputTokens,
      isFirst: true,
    });
  }
  return { meter, recordedTokens: helper.recordedTokens, cutTokens: helper.recordedTokens - meter.tokens };
}

export const playTurn = (played: Played, requests: readonly Request[], way: Way, rules: Rules) =>
  (way.kind === 'hand-off' ? playHandOff : playInPlace)(played, requests, way, rules);
