import { type Caches, cacheKeyOf, pingPosition, rewriteUsd, serve, withEntry } from '../conversation/caches';
import { COMPACT, IDLE_COMPACT, READING_AGAIN, summaryUsd } from '../conversation/compacts';
import { effortAsAtHome, type Situation, USUAL_STEP, WORDINESS } from '../conversation/estimate';
import { briefTokens, CHECK_STEPS, HELPER_START_TOKENS, reworkUsd } from '../conversation/hand-off';
import { EFFORT_FACTORS } from '../pricing/effort';
import type { Target } from '../pricing/models';
import { NO_TOKENS, requestTokens, type Tokens, TTL_MS, type Ttl, total, usdByBucket, usdOf } from '../pricing/tokens';
import type { Rating } from '../rater/rating';
import type { Session } from './sessions';
import { outputOf, type RecordedRequest, type RecordedTurn } from './transcript';

/** A recorded conversation that shrinks to less than this share was compacted or cut back. */
const COMPACTED_SHARE = 0.7;

/** Claude Code compacts this far short of the window, which it takes to be 400K at most. */
const WINDOW = { mostTokens: 400_000, bufferTokens: 33_000 };

export const windowOf = ({ model }: Target) => Math.min(WINDOW.mostTokens, model.windowTokens);
export const compactPointOf = (home: Target) => windowOf(home) - WINDOW.bufferTokens;

/** A request as a policy would send it. `isWhole` is one that no other effort would have spared. */
export type Planned = { atMs: number; size: number; output: number; isWhole: boolean; didEdit?: boolean };

/** Stands in for the API and for Claude Code's own compacts: from a request to what it would be billed. */
export type Simulation = {
  home: Target;
  ttl: Ttl;
  caches: Caches;
  /** In blocks, and the time of the last request. */
  position: number;
  lastAtMs: number;
  usd: number;
  /** The parts of that which went on the main chat's steps, on cold returns among them, and on compacts. */
  byBucket: Tokens;
  coldUsd: number;
  compactsUsd: number;
  /** What other efforts took off the steps. */
  effortUsd: number;
  /** The session's first request, and what any model is taken to have cached of it, from other sessions. */
  prefixTokens: number;
  sharedTokens: number;
  /** The size of the last request, its size as it was recorded, and how much of that has been kept out. */
  sentTokens: number;
  recordedTokens: number;
  cutTokens: number;
  /** How much shorter than recorded every request is, after a compact too. */
  shorterTokens: number;
  /** Set from a compact until the next request. */
  isJustCompacted: boolean;
};

export function simulationOf(home: Target, ttl: Ttl, prefixTokens: number, sharedTokens = 0): Simulation {
  return {
    home,
    ttl,
    caches: {},
    position: 0,
    lastAtMs: 0,
    usd: 0,
    byBucket: { ...NO_TOKENS },
    coldUsd: 0,
    compactsUsd: 0,
    effortUsd: 0,
    prefixTokens,
    sharedTokens,
    sentTokens: 0,
    recordedTokens: 0,
    cutTokens: 0,
    shorterTokens: 0,
    isJustCompacted: false,
  };
}

/** It begins with what its first request really found cached, which for a fork or a resume is the conversation. */
export function beginning({ home, ttl, turns, prefixTokens }: Session) {
  const { atMs = 0, tokens: { read } = NO_TOKENS } = turns[0]?.requests[0] ?? {};
  const simulation = simulationOf(home, ttl, prefixTokens, Math.min(COMPACT.prefixTokens, read));
  if (read > COMPACT.prefixTokens) simulation.caches = withEntry({}, home, { tokens: read, atMs, position: 0 });
  return simulation;
}

export const copyOf = (simulation: Simulation): Simulation => ({ ...simulation, byBucket: { ...simulation.byBucket } });

export const nextPosition = ({ position }: Simulation) => position + USUAL_STEP.blocks;

export function situationAt(simulation: Simulation, nowMs: number, contextTokens: number): Situation {
  const { home, ttl, caches } = simulation;
  const position = nextPosition(simulation);
  return { home, nowMs, position, ttl, helperTtl: '5m', contextTokens, caches, step: USUAL_STEP, canPing: true };
}

/** What the simulated API would do with a request now. */
export function served(simulation: Simulation, target: Target, nowMs: number, size: number, output?: number) {
  const { caches, ttl, sharedTokens } = simulation;
  return serve(caches, target, { nowMs, ttl, position: nextPosition(simulation) }, size, { output, sharedTokens });
}

function forget(simulation: Simulation, cutTokens: number) {
  Object.assign(simulation, { caches: {}, position: 0, sentTokens: 0, cutTokens });
}

function paySummary(simulation: Simulation, nowMs: number) {
  const { home, sentTokens } = simulation;
  const usd = summaryUsd(home.model, sentTokens, served(simulation, home, nowMs, sentTokens).tokens.read);
  simulation.usd += usd;
  simulation.compactsUsd += usd;
}

/** A compact that the transcript does not have. What it leaves, and what is then read again, is written by the next request. */
export function compact(simulation: Simulation, nowMs: number, wordsTokens = 0) {
  const leftTokens = wordsTokens + simulation.prefixTokens + COMPACT.keptTokens + READING_AGAIN.mostTokens;
  paySummary(simulation, nowMs);
  forget(simulation, simulation.recordedTokens - Math.min(simulation.sentTokens, leftTokens));
  simulation.isJustCompacted = true;
}

/** The requests that do the reading again, where the session goes on. */
function payReadingAgain(simulation: Simulation, size: number) {
  const { home, ttl } = simulation;
  const { mostTokens, tokensARequest } = READING_AGAIN;
  const tokens = requestTokens(ttl, { read: Math.max(0, size - mostTokens / 2), output: USUAL_STEP.outputTokens });
  const usd = (mostTokens / tokensARequest) * usdOf(home.model, tokens);
  simulation.usd += usd;
  simulation.compactsUsd += usd;
  simulation.isJustCompacted = false;
}

/** Comes up to a recorded request, with any compact that falls before it. Gives that request's size under the policy. */
export function arrive(simulation: Simulation, { size: whole, atMs, followsCompact }: RecordedRequest) {
  const recorded = whole - simulation.shorterTokens;
  const { home, ttl, sentTokens, lastAtMs, recordedTokens } = simulation;
  const sizeNow = () => Math.max(recorded - simulation.cutTokens, Math.min(recorded, simulation.prefixTokens));
  if (recorded < COMPACTED_SHARE * recordedTokens) {
    // One that is as short already has no need of the recorded compact.
    const size = recordedTokens - simulation.cutTokens;
    if (size > recorded && followsCompact && sentTokens > 0) paySummary(simulation, atMs);
    if (size > recorded) forget(simulation, 0);
    else simulation.cutTokens = recorded - size;
    simulation.isJustCompacted &&= size <= recorded;
  } else if (ttl === '1h' && sentTokens >= IDLE_COMPACT.tokens && atMs - lastAtMs >= IDLE_COMPACT.afterMs)
    compact(simulation, lastAtMs + IDLE_COMPACT.afterMs);
  else if (sentTokens > 0 && sizeNow() >= compactPointOf(home)) compact(simulation, atMs);
  simulation.recordedTokens = recorded;
  const size = sizeNow();
  if (simulation.isJustCompacted) payReadingAgain(simulation, size);
  return size;
}

export function send(simulation: Simulation, ran: Target, { atMs, size, output, isWhole }: Planned) {
  const { home, ttl, byBucket } = simulation;
  const { model } = ran;
  const [from, to] = [EFFORT_FACTORS[home.effort ?? 'medium'], EFFORT_FACTORS[effortAsAtHome(home, ran)]];
  const wordiness = (to.output * WORDINESS[model.family]) / (from.output * WORDINESS[home.model.family]);
  const { tokens, caches } = served(simulation, ran, atMs, size, output * wordiness);
  const readShare = isWhole ? 1 : to.requests / from.requests;
  const usd = usdByBucket(model, tokens);
  const [held, position] = [simulation.caches[cacheKeyOf(ran)], nextPosition(simulation)];
  if (held && atMs - held.atMs >= TTL_MS[ttl])
    simulation.coldUsd += rewriteUsd(model, Math.max(0, Math.min(size, held.tokens) - tokens.read), ttl);
  if (model.key === home.model.key)
    simulation.effortUsd += usd.output * (1 / wordiness - 1) + usd.read * (1 - readShare);
  usd.read *= readShare;
  byBucket.read += usd.read;
  byBucket.write5m += usd.write5m;
  byBucket.write1h += usd.write1h;
  byBucket.output += usd.output;
  simulation.usd += total(usd);
  simulation.caches = caches;
  simulation.position = position;
  simulation.lastAtMs = atMs;
  simulation.sharedTokens = Math.min(COMPACT.prefixTokens, simulation.prefixTokens);
  simulation.sentTokens = size;
  return { model: model.name, tokens, nowMs: atMs, position, readShare };
}

export function ping(simulation: Simulation, target: Target, nowMs: number) {
  const { ttl, sentTokens } = simulation;
  const position = pingPosition(simulation.caches[cacheKeyOf(target)], simulation.position - USUAL_STEP.blocks);
  const { tokens, caches } = serve(simulation.caches, target, { nowMs, ttl, position }, sentTokens, {
    output: 1,
    isInReach: true,
  });
  simulation.caches = caches;
  simulation.usd += usdOf(target.model, tokens);
  return tokens;
}

/** A recorded request of a turn that runs in place. */
export const inPlace = (simulation: Simulation, { requests }: RecordedTurn, request: RecordedRequest): Planned => ({
  atMs: request.atMs,
  size: arrive(simulation, request),
  output: outputOf(request),
  isWhole: request === requests[0],
  didEdit: request.didEdit,
});

/** The main chat's requests where a helper makes the recorded ones. It briefs the helper and checks its report, and grows by only those. */
export function* handedOff(
  simulation: Simulation,
  turn: RecordedTurn,
  target: Target,
  rating: Rating,
): Generator<Planned> {
  const [first] = turn.requests;
  const last = turn.requests.at(-1) ?? first;
  const size = arrive(simulation, first);
  const situation = situationAt(simulation, first.atMs, size);
  yield { atMs: first.atMs, size, output: briefTokens(rating), isWhole: true };

  const helper = simulationOf(simulation.home, situation.helperTtl, HELPER_START_TOKENS);
  helper.cutTokens = simulation.recordedTokens - HELPER_START_TOKENS - briefTokens(rating);
  for (const request of turn.requests) send(helper, target, inPlace(helper, turn, request));
  simulation.usd += helper.usd + reworkUsd(situation, helper.usd, { ...rating, steps: turn.requests.length });
  for (let step = 1; step <= CHECK_STEPS; step += 1)
    yield {
      atMs: last.atMs,
      size: size + step * USUAL_STEP.growthTokens,
      output: USUAL_STEP.outputTokens,
      isWhole: true,
    };
  simulation.recordedTokens = helper.recordedTokens;
  simulation.cutTokens = helper.recordedTokens - simulation.sentTokens;
}

/** The session with nothing of rightsize's. Gives the bill after each request, where asked. */
export function stayed(session: Session, onRequest?: (usd: number) => void, simulation = beginning(session)) {
  for (const turn of session.turns)
    for (const request of turn.requests) {
      send(simulation, session.home, inPlace(simulation, turn, request));
      onRequest?.(simulation.usd);
    }
  return simulation;
}
