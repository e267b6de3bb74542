import { EFFORT_FACTORS, effortPair, type Factors, isBelow, type MeasuredFactors, oneDown } from '../pricing/effort';
import { type Family, isWeaker } from '../pricing/model-id';
import type { Target } from '../pricing/models';
import { matchesLowEffort } from '../pricing/results';
import { perToken, TTL_MS, type Ttl, writeRate } from '../pricing/tokens';
import { type Caches, foundTokens, isAway, liveEntry, type Moment, REACH_BLOCKS, readUsd, rewriteUsd } from './caches';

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
  /** The chance that a conversation which goes on comes home from the light model. From any other it is taken to. */
  homeChance?: number;
  /** The conversation is on the light model. */
  isStaying?: boolean;
  compactAtTokens?: number;
};

const unwrittenTokens = (situation: Situation, target: Target) =>
  Math.max(0, situation.contextTokens - foundTokens(situation.caches, target, situation));

/** A model that a conversation can stay on: weaker than home, but no worse than home at low effort. */
export const isLight = (home: Target, { model }: Target) =>
  isWeaker(model.family, home.model.family) && matchesLowEffort(model.family);

/** A weaker model at high puts out about what home does at medium, and so on up. */
export const effortAsAtHome = (home: Target, { model, effort = 'medium' }: Target) =>
  isBelow('medium', effort) && isWeaker(model.family, home.model.family) ? oneDown(effort) : effort;

/** The chance that home has to hold the conversation again, after so many steps on the target. A compact runs at home too. */
function returnChance(situation: Situation, target: Target, steps = 0) {
  const { home, contextTokens, step, endShare = 0, homeChance = 1, compactAtTokens = Infinity } = situation;
  if (contextTokens + steps * step.growthTokens >= compactAtTokens) return 1;
  return (1 - endShare) * (isLight(home, target) ? homeChance : 1);
}

/** Against a turn at medium. What the user's comparison turns have shown outranks the table. */
function factorsAt({ home, measured }: Situation, target: Target): Factors {
  const [{ model }, effort, usual] = [target, effortAsAtHome(home, target), home.effort ?? 'medium'];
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

/** What the two ways home are expected to cost: pings that keep the home entry alive and in reach, or writing it again. */
export function waysHome(situation: Situation, target: Target, steps: number) {
  const { home, step, ttl } = situation;
  const entry = liveEntry(situation.caches, home, situation);
  if (!entry) return { pingsUsd: 0, lossUsd: 0 };
  const blocksPastReach = situation.position - entry.position + steps * step.blocks - REACH_BLOCKS;
  // A ping ends its entry two steps back, which shortens the stretch to the next one.
  const reaches = 1 + blocksPastReach / Math.max(step.blocks, REACH_BLOCKS - 2 * step.blocks);
  const renewals = (situation.nowMs - entry.atMs + steps * step.durationMs) / (TTL_MS[ttl] * RENEWAL_SHARE);
  const pings = Math.min(steps + 1, Math.floor(Math.max(reaches, renewals)));
  if (pings === 0) return { pingsUsd: 0, lossUsd: 0 };
  const chance = returnChance(situation, target, steps);
  const lossUsd = chance * rewriteUsd(home.model, entry.tokens, ttl);
  const pingUsd = readUsd(home.model, situation.contextTokens + (steps * step.growthTokens) / 2);
  // Pings also write all that is new, which is wasted unless the conversation comes home.
  const wastedUsd =
    (1 - chance) *
    rewriteUsd(home.model, Math.max(0, situation.contextTokens - entry.tokens) + steps * step.growthTokens, ttl);
  return { pingsUsd: situation.canPing ? pings * pingUsd + wastedUsd : Infinity, lossUsd };
}

/**
 * The expected cost of a turn of so many steps on a target, the way home included.
 *
 * What the home cache lacks is in no estimate, since every route writes that sooner or later if the conversation comes
 * home. `unmadeWritesUsd` gives the part that a turn away may spare.
 */
export function estimateUsd(situation: Situation, target: Target, steps: number) {
  const { home, caches, isStaying } = situation;
  // An entry that a stay has left behind is lost already, and going home now would write it again too.
  const hasWayHome = isAway(home, target) && (!isStaying || foundTokens(caches, home, situation) > 0);
  const { pingsUsd = 0, lossUsd = 0 } = hasWayHome ? waysHome(situation, target, steps) : {};
  return requestsUsd(situation, target, steps) + Math.min(pingsUsd, lossUsd);
}

/** What staying writes to the home cache. A helper's writes are in its estimate. */
export function homeWritesUsd(situation: Situation, steps: number) {
  const { home, step, ttl, isHelper } = situation;
  return isHelper ? 0 : rewriteUsd(home.model, unwrittenTokens(situation, home) + (steps - 1) * step.growthTokens, ttl);
}

/** The writes that a turn on the target spares if the conversation never comes home, weighted by that chance. */
export function unmadeWritesUsd(situation: Situation, target: Target, steps: number) {
  const chance = 1 - returnChance(situation, target, steps);
  return chance > 0 ? chance * homeWritesUsd(situation, steps) : 0;
}

/** Where nothing says how long the work will run, a question prices a turn of this length. */
export const SAMPLE_STEPS = 10;

/** The price of such a turn with its writes. `isHomeWarm` says that the conversation is in the home cache. */
export function sampleTurnUsd(situation: Situation, target: Target, isHomeWarm: boolean) {
  const { home, contextTokens, ttl } = situation;
  const coldUsd = requestsUsd({ ...situation, caches: {}, isHelper: true }, target, SAMPLE_STEPS);
  return coldUsd - (isHomeWarm && !isAway(home, target) ? rewriteUsd(target.model, contextTokens, ttl) : 0);
}
