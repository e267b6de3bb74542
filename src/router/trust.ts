import * as z from 'zod/mini';
import type { Kind } from '../rater/rating';

/** What one prompt showed of a route. A `skip` would have taken it, had it not been paused. */
export const trialSchema = z.object({ id: z.string(), result: z.enum(['hit', 'miss', 'skip']) });
export type Trial = z.infer<typeof trialSchema>;

/** A new version of a model starts a record of its own. */
export const trustKey = (kind: Kind, modelKey: string, isLowered: boolean) =>
  `${kind} ${modelKey}${isLowered ? ' lowered' : ''}`;

const WINDOW = 10;
const MIN_TRIALS = 5;
const MAX_MISS_SHARE = 0.2;
const PAUSE_PROMPTS = 10;
const PROBATION_HITS = 3;
const KEPT_TRIALS = 60;

type Standing =
  | { kind: 'trusted'; misses: readonly boolean[] }
  | { kind: 'paused'; promptsLeft: number }
  | { kind: 'probation'; hitsLeft: number };

const TRUSTED: Standing = { kind: 'trusted', misses: [] };
const PAUSED: Standing = { kind: 'paused', promptsLeft: PAUSE_PROMPTS };

function after(standing: Standing, { result }: Trial): Standing {
  if (standing.kind === 'paused') {
    if (result !== 'skip') return standing;
    return standing.promptsLeft > 1
      ? { ...standing, promptsLeft: standing.promptsLeft - 1 }
      : { kind: 'probation', hitsLeft: PROBATION_HITS };
  }
  if (result === 'skip') return standing;
  if (standing.kind === 'probation') {
    if (result === 'miss') return PAUSED;
    return standing.hitsLeft > 1 ? { ...standing, hitsLeft: standing.hitsLeft - 1 } : TRUSTED;
  }
  const misses = [...standing.misses, result === 'miss'].slice(-WINDOW);
  const isFailing = misses.length >= MIN_TRIALS && misses.filter(Boolean).length >= MAX_MISS_SHARE * misses.length;
  return isFailing ? PAUSED : { kind: 'trusted', misses };
}

export const standingOf = (trials: readonly Trial[] = []) => trials.reduce(after, TRUSTED).kind;

/** A later word on the same turn, such as a thumb, replaces the earlier one in its place. */
export function joinTrials(earlier: readonly Trial[] = [], later: readonly Trial[] = []) {
  const trials = [...earlier];
  for (const trial of later) {
    const at = trials.findIndex(({ id }) => id === trial.id);
    trials[at < 0 ? trials.length : at] = trial;
  }
  return trials.slice(-KEPT_TRIALS);
}
