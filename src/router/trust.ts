import * as z from 'zod/mini';
import { labelOf } from '../pricing/model-id';
import type { Kind } from '../rater/rating';

/** What one prompt showed of a route. A `skip` would have taken it, had it not been paused. */
export const trialSchema = z.object({ id: z.string(), result: z.enum(['hit', 'miss', 'skip']) });
export type Trial = z.infer<typeof trialSchema>;

/** A new version of a model starts a record of its own. */
export const trustKey = (kind: Kind, modelKey: string, isLowered: boolean) =>
  `${kind} ${modelKey}${isLowered ? ' lowered' : ''}`;

/** The trials of prompts that ran at home unchanged. */
export const HOME_KEY = 'home';

/** What is believed of the user's misses at home before they are known, and as how many turns. No less is ever believed. */
const USUAL_MISSES = { share: 1 / 7, least: 0.1, weight: 30 };
/** A failing route misses half its turns, or that much more often than home does. */
const FAILING = { share: 0.5, margin: 0.3 };
/** The weight of evidence at which a route is paused. With equal rates it is reached about once in 300 turns, and four misses in a row are enough. */
const ENOUGH = 3.9;
const PAUSE_PROMPTS = 10;
const KEPT_TRIALS = 200;

export type Trials = Readonly<Record<string, readonly Trial[]>>;

function homeMissShare(trials: readonly Trial[] = []) {
  const { share, least, weight } = USUAL_MISSES;
  let misses = 0;
  for (const trial of trials) if (trial.result === 'miss') misses += 1;
  return Math.min(0.6, Math.max(least, (misses + share * weight) / (trials.length + weight)));
}

/**
 * The pause that a route is in, if any, with the turn that began it. This is a CUSUM test: each turn adds to the evidence
 * that the route is failing, or takes from it. After a pause it starts afresh.
 */
export function pauseOf(trials: Trials, key: string) {
  const usual = homeMissShare(trials[HOME_KEY]);
  const failing = Math.max(FAILING.share, usual + FAILING.margin);
  const weights = { miss: Math.log(failing / usual), hit: Math.log((1 - failing) / (1 - usual)) };
  let evidence = 0;
  let skips = 0;
  let since = '';
  for (const { id, result } of trials[key] ?? []) {
    skips = result === 'skip' ? (skips + 1) % PAUSE_PROMPTS : 0;
    if (result !== 'skip') {
      evidence = Math.max(0, evidence + (result === 'miss' ? weights.miss : weights.hit));
      since = id;
    } else if (skips === 0) evidence = 0;
  }
  return evidence >= ENOUGH ? { key, since, promptsLeft: PAUSE_PROMPTS - skips } : undefined;
}

export const pausesIn = (trials: Trials) =>
  Object.keys(trials).flatMap((key) => (key !== HOME_KEY && pauseOf(trials, key)) || []);

/** A key names a kind of work, a model, and whether it was the effort that was lowered. */
export function trialWords(key: string) {
  const [work, model = '', lowered] = key.split(' ');
  return `${work} ${lowered ? 'at lower effort ' : ''}on ${labelOf(model)}`;
}

/** A later word on the same turn, such as a thumb, replaces the earlier one in its place. */
export function joinTrials(earlier: readonly Trial[] = [], later: readonly Trial[] = []) {
  const trials = earlier.slice();
  for (const trial of later) {
    const at = trials.findLastIndex(({ id }) => id === trial.id);
    if (at >= 0) trials[at] = trial;
    else if (trials.push(trial) > KEPT_TRIALS) trials.shift();
  }
  return trials;
}
