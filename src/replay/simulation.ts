import { cachedTokens, cacheKeyOf } from '../conversation/caches';
import { COMPACT, summaryUsd } from '../conversation/compacts';
import {
  afterCompact,
  afterPing,
  afterStep,
  type Conversation,
  NEW_CONVERSATION,
  type Step,
} from '../conversation/conversation';
import { type Situation, USUAL_STEP, WORDINESS } from '../conversation/estimate';
import { briefTokens, CHECK_STEPS, HELPER_START_TOKENS, reworkUsd } from '../conversation/hand-off';
import { EFFORT_FACTORS } from '../pricing/effort';
import type { Target } from '../pricing/models';
import {
  addTokens,
  NO_TOKENS,
  promptTokens,
  requestTokens,
  type Tokens,
  type Ttl,
  total,
  usdOf,
} from '../pricing/tokens';
import type { Rating } from '../rater/rating';
import type { Request, Turn } from './transcript';

/** A recorded conversation that shrinks to less than this share was compacted. */
const COMPACTED_SHARE = 0.7;

/** A request as a policy would send it. `isWhole` is one that no other effort would have spared. */
type Planned = { atMs: number; size: number; output: number; isWhole: boolean; didEdit?: boolean };

/** Stands in for the API. It runs the model of a conversation the other way: from a request to what it would be billed. */
export type Simulation = {
  home: Target;
  ttl: Ttl;
  conversation: Conversation;
  usd: number;
  /** The part of that which went on the main chat's steps. */
  byBucket: Tokens;
  coldUsd: number;
  /** What any model is taken to have cached, from other sessions. */
  prefixTokens: number;
  /** The size of the last request, its size as it was recorded, and how much of that the policy has kept out. */
  sentTokens: number;
  recordedTokens: number;
  cutTokens: number;
};

export function simulationOf(home: Target, ttl: Ttl, prefixTokens: number): Simulation {
  const nothing = { usd: 0, byBucket: NO_TOKENS, coldUsd: 0, sentTokens: 0, recordedTokens: 0, cutTokens: 0 };
  return { home, ttl, conversation: NEW_CONVERSATION, prefixTokens, ...nothing };
}

export const nextPosition = ({ conversation }: Simulation) => conversation.position + USUAL_STEP.blocks;

export function situationAt(simulation: Simulation, nowMs: number, contextTokens: number): Situation {
  const { home, ttl, conversation } = simulation;
  const [{ caches }, position] = [conversation, nextPosition(simulation)];
  return { home, nowMs, position, ttl, helperTtl: '5m', contextTokens, caches, step: USUAL_STEP, canPing: true };
}

function forget(simulation: Simulation, cutTokens: number) {
  Object.assign(simulation, { conversation: afterCompact(simulation.conversation), sentTokens: 0, cutTokens });
}

/** Comes up to a recorded request, and gives that request's size under the policy. */
export function arrive(simulation: Simulation, request: Request) {
  const recorded = promptTokens(request.tokens);
  if (recorded < COMPACTED_SHARE * simulation.recordedTokens) forget(simulation, 0);
  simulation.recordedTokens = recorded;
  return Math.max(recorded - simulation.cutTokens, Math.min(recorded, simulation.prefixTokens));
}

export function readable(simulation: Simulation, target: Target, nowMs: number, size: number) {
  const { conversation, ttl, prefixTokens } = simulation;
  const cached = cachedTokens(conversation.caches, target, { nowMs, ttl, position: nextPosition(simulation) });
  return Math.min(size, Math.max(prefixTokens, cached));
}

export function send(simulation: Simulation, ran: Target, { atMs, size, output, isWhole }: Planned): Step {
  const { home, ttl } = simulation;
  const [from, to] = [EFFORT_FACTORS[home.effort ?? 'medium'], EFFORT_FACTORS[ran.effort ?? 'medium']];
  const wordiness = (to.output * WORDINESS[ran.model.family]) / (from.output * WORDINESS[home.model.family]);
  const read = readable(simulation, ran, atMs, size);
  const tokens = requestTokens(ttl, { read, write: size - read, output: output * wordiness });
  const readShare = isWhole ? 1 : to.requests / from.requests;
  const step = { model: ran.model.name, tokens, atMs, position: nextPosition(simulation), ttl, home, ran, readShare };
  const { conversation, spend, cacheUsd } = afterStep(simulation.conversation, step);
  simulation.conversation = conversation;
  simulation.usd += total(spend.usd);
  simulation.byBucket = addTokens(simulation.byBucket, spend.usd);
  simulation.coldUsd += cacheUsd.cold;
  simulation.prefixTokens = COMPACT.prefixTokens;
  simulation.sentTokens = size;
  return step;
}

export function ping(simulation: Simulation, atMs: number) {
  const { home, ttl, conversation, sentTokens } = simulation;
  const entry = conversation.caches[cacheKeyOf(home)] ?? { tokens: 0, atMs, position: 0 };
  const read = Math.min(sentTokens, entry.tokens);
  const tokens = requestTokens(ttl, { read, write: sentTokens - read, output: 1 });
  simulation.conversation = afterPing(conversation, { home, entry, tokens, atMs, ttl }).conversation;
  simulation.usd += usdOf(home.model, tokens);
  return tokens;
}

/** The summary of a compact. What it leaves is written by the next request. */
export function compact(simulation: Simulation, nowMs: number) {
  const { home, sentTokens, recordedTokens } = simulation;
  simulation.usd += summaryUsd(home.model, sentTokens, readable(simulation, home, nowMs, sentTokens));
  forget(simulation, recordedTokens - COMPACT.leftTokens);
}

/** The main chat's requests for a recorded turn that runs in place. */
export function* inPlace(simulation: Simulation, { requests }: Turn): Generator<Planned> {
  for (const request of requests) {
    const { atMs, tokens, didEdit } = request;
    yield { atMs, size: arrive(simulation, request), output: tokens.output, isWhole: request === requests[0], didEdit };
  }
}

/** The same where a helper makes the recorded requests. The main chat briefs it and checks its report, and grows by only those. */
export function* handedOff(simulation: Simulation, turn: Turn, target: Target, rating: Rating): Generator<Planned> {
  const [first] = turn.requests;
  const last = turn.requests.at(-1) ?? first;
  const size = arrive(simulation, first);
  const situation = situationAt(simulation, first.atMs, size);
  yield { atMs: first.atMs, size, output: briefTokens(rating), isWhole: true };

  const helper = simulationOf(simulation.home, situation.helperTtl, 0);
  helper.cutTokens = simulation.recordedTokens - HELPER_START_TOKENS - briefTokens(rating);
  for (const request of inPlace(helper, turn)) send(helper, target, request);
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
