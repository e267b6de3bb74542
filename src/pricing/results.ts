import table from '../../prices.json';
import type { Effort } from './effort';
import type { Family } from './model-id';

// What the published results in prices.json say about a model that takes work from a stronger one.

type Result = { family: string; effort: string; scores: Record<string, number | undefined> };
const RESULTS: readonly Result[] = table.results.rows;

const isNoWorse = (result: Result, than: Result) =>
  Object.entries(result.scores).every(([source, score = 0]) => score >= (than.scores[source] ?? 0));

function bestOf(family: Family) {
  const own = RESULTS.filter((result) => result.family === family);
  return own.find((result) => own.every((other) => isNoWorse(result, other)));
}

/** A cheaper model runs at the effort at which it scores best. */
export const bestEffortOf = (family: Family) => (bestOf(family)?.effort ?? 'high') as Effort;

/** Whether the family, at that effort, scores no less than Opus at low effort in every source. */
export function matchesLowEffort(family: Family) {
  const [best, low] = [bestOf(family), RESULTS.find((result) => result.family === 'opus' && result.effort === 'low')];
  return best !== undefined && low !== undefined && isNoWorse(best, low);
}
