import table from '../../prices.json';
import type { Effort } from './effort';
import type { Family } from './model-id';

// What the published results in prices.json say about a model that takes work from a stronger one.

type Result = { family: string; effort: string; scores: Record<string, number | undefined> };
const RESULTS: readonly Result[] = table.results.rows;

const isNoWorse = (result: Result, than: Result) =>
  Object.entries(result.scores).every(([source, score = 0]) => score >= (than.scores[source] ?? 0));

const BEST = RESULTS.filter((own) => RESULTS.every((other) => other.family !== own.family || isNoWorse(own, other)));
const OPUS_AT_LOW = RESULTS.filter(({ family, effort }) => family === 'opus' && effort === 'low');
const MATCHING = BEST.filter((best) => OPUS_AT_LOW.some((low) => isNoWorse(best, low)));

/** A cheaper model runs at the effort at which it scores best. */
export const bestEffortOf = (family: Family) =>
  (BEST.find((best) => best.family === family)?.effort ?? 'high') as Effort;

/** Whether the family, at that effort, scores no less than Opus at low effort in every source. */
export const matchesLowEffort = (family: Family) => MATCHING.some((best) => best.family === family);
