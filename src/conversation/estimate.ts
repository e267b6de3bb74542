import { EFFORT_FACTORS, effortPair, type Factors, type MeasuredFactors } from '../pricing/effort';
import type { Family } from '../pricing/model-id';
import type { Target } from '../pricing/models';
import { perToken, TTL_MS, type Ttl, writeRate, writtenTokens } from '../pricing/tokens';
import { type Caches, isAway, liveEntry, type Moment, REACH_BLOCKS, readUsd, rewriteUsd, serve } from './caches';

/** One request of a turn at medium effort. */
type StepShape = { outputTokens: number; growthTokens: number; blocks: number; durationMs: number };

/** From 8,374 recorded requests; docs/figures.md has the source. */
export const USUAL_STEP: StepShape = { outputTokens: 600, growthTokens: 1400, blocks: 3, durationMs: 10_000 };

/** Haiku spends more words on the same work. */
export const WORDINESS: Record<Family, number> = { haiku: 2.5, sonnet: 1, opus: 1, fable: 1 };

/** Away from home, the home entry is renewed at this share of its life, so that the user's next pause finds it alive. */
export const RENEWAL_SHARE = 0.25;

/** Everything that the price of a turn depends on, apart from where it runs and for how long. */
export type Situation = Moment & {
  home: Target;
  contextTokens: number;
  caches: Caches;
  step: StepShape;
  /** The life of a helper's cache. */
  helperTtl: Ttl;
  /** False where pings are off, or one has been seen to miss. */
  canPing: boolean;
  /** Nothing follows a helper's turn, so it has no home cache to come back to. */
  isHelper?: boolean;
  measured?: MeasuredFactors;
  /** The chance that the conversation ends with this turn. */
  endShare?: number;
};

const unwrittenTokens = (situation: Situation, target: Target) =>
  writtenTokens(serve(situation.caches, target, situation, situation.contextTokens).tokens);

/** Against a turn at medium. What the user's comparison turns have shown outranks the table. */
function factorsAt({ home, measured }: Situation, { model, effort = 'medium' }: Target): Factors {
  const { effort: usual = 'medium' } = home;
  const own = effort !== usual && model.key === home.model.key && measured?.[effortPair(model.key, effort, usual)];
  if (!own) return EFFORT_FACTORS[effort];
  return { output: own.output * EFFORT_FACTORS[usual].output, requests: own.requests * EFFORT_FACTORS[usual].requests };
}

function requestsUsd(situation: Situation, target: Target, steps: number) {
  const { contextTokens, step, ttl } = situation;
  const { model } = target;
  const factors = factorsAt(situation, target);
  const output = step.outputTokens * factors.output * WORDINESS[model.family];
  const doesWrite = situation.isHelper || isAway(situation.home, target);
  const [write, first] = doesWrite ? [step.growthTokens, unwrittenTokens(situation, target)] : [0, 0];
  const usdOfStep = (tokens: number, written: number, readShare: number) =>
    ((tokens - written) * readShare * model.rates.read +
      written * writeRate(model, ttl) +
      output * model.rates.output) *
    perToken(model, tokens);
  // Within a tier the cost grows evenly, so a run of steps costs as many times its middle one.
  const usdOfRun = (from: number, to: number) =>
    to > from
      ? (to - from) * usdOfStep(contextTokens + ((from + to - 1) / 2) * step.growthTokens, write, factors.requests)
      : 0;
  const room = (model.tier?.aboveTokens ?? Infinity) - contextTokens;
  const dearFrom =
    step.growthTokens > 0 ? Math.min(steps, Math.max(1, Math.floor(room / step.growthTokens) + 1)) : steps;
  return steps > 0 ? usdOfStep(contextTokens, first, 1) + usdOfRun(1, dearFrom) + usdOfRun(dearFrom, steps) : 0;
}

/** The cheaper of two ways home: pings that keep the home entry alive and in reach, or writing it again. */
function wayHomeUsd(situation: Situation, steps: number) {
  const { home, step, ttl } = situation;
  const entry = liveEntry(situation.caches, home, situation);
  if (!entry) return 0;
  const blocksPastReach = situation.position - entry.position + steps * step.blocks - REACH_BLOCKS;
  // A ping ends its entry two steps back, which shortens the stretch to the next one.
  const reaches = 1 + blocksPastReach / Math.max(step.blocks, REACH_BLOCKS - 2 * step.blocks);
  const renewals = (situation.nowMs - entry.atMs + steps * step.durationMs) / (TTL_MS[ttl] * RENEWAL_SHARE);
  const pings = Math.min(steps + 1, Math.floor(Math.max(reaches, renewals)));
  if (pings === 0) return 0;
  const lossUsd = rewriteUsd(home.model, entry.tokens, ttl);
  const pingUsd = readUsd(home.model, situation.contextTokens + (steps * step.growthTokens) / 2);
  return situation.canPing ? Math.min(lossUsd, pings * pingUsd) : lossUsd;
}

/**
 * The expected cost of a turn of so many steps on a target, the way home included.
 *
 * Whatever the home cache lacks is written there sooner or later on every route, so that write is in no estimate. Where the
 * conversation may end first, `unmadeWritesUsd` gives the part that a turn away would spare.
 */
export function estimateUsd(situation: Situation, target: Target, steps: number) {
  return requestsUsd(situation, target, steps) + (isAway(situation.home, target) ? wayHomeUsd(situation, steps) : 0);
}

/** What staying writes to the home cache. A helper's writes are in its estimate. */
export function homeWritesUsd(situation: Situation, steps: number) {
  const { home, step, ttl, isHelper } = situation;
  return isHelper ? 0 : rewriteUsd(home.model, unwrittenTokens(situation, home) + (steps - 1) * step.growthTokens, ttl);
}

/** The writes that a turn away spares if the conversation ends before it comes home, weighted by that chance. */
export const unmadeWritesUsd = (situation: Situation, steps: number) =>
  situation.endShare ? situation.endShare * homeWritesUsd(situation, steps) : 0;

/** Where nothing says how long the work will run, a question prices a turn of this length. */
export const SAMPLE_STEPS = 10;

/** The price of such a turn with its writes. `isHomeWarm` says that the conversation is in the home cache. */
export function sampleTurnUsd(situation: Situation, target: Target, isHomeWarm: boolean) {
  const { home, contextTokens, ttl } = situation;
  const coldUsd = requestsUsd({ ...situation, caches: {}, isHelper: true }, target, SAMPLE_STEPS);
  return coldUsd - (isHomeWarm && !isAway(home, target) ? rewriteUsd(target.model, contextTokens, ttl) : 0);
}
