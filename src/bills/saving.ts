import * as z from 'zod/mini';
import { effortPairSchema, type MeasuredFactors, publishedFactors } from '../pricing/effort';
import { sum } from '../pricing/sum';
import { amount, keyOf } from '../text/shapes';

export const LEVERS = {
  effort: 'lower effort',
  cheaper: 'cheaper model',
  handOffs: 'hand-offs',
  research: 'research',
  subagents: 'subagents',
  warm: 'keep warm',
  compact: 'compacts',
  lists: 'short lists',
  stronger: 'stronger model',
  raises: 'more effort',
  ratings: 'ratings',
  notes: 'notes for Claude',
};
export const leverSchema = keyOf(LEVERS);
export type Lever = z.infer<typeof leverSchema>;

export const byLeverSchema = z.partialRecord(leverSchema, amount);
export type ByLever = z.infer<typeof byLeverSchema>;

export const allLevers = (amounts: ByLever) => Object.values(amounts).reduce((sum, each) => sum + each, 0);

/** The second bill less the real one, by cause. It is negative where rightsize lost. */
export const savingSchema = z.object({
  /** From repricing the requests that were sent. */
  priced: byLeverSchema,
  /** What requests at a changed effort spent on output and on reads. The factor is left out, since it is still being learned. */
  scaled: z.partialRecord(leverSchema, z.record(effortPairSchema, z.object({ output: amount, reads: amount }))),
  /** What a compact of ours is assumed to have made Claude read again. */
  readingAgainUsd: amount,
});
export type Saving = z.infer<typeof savingSchema>;

export const NO_SAVING: Saving = { priced: {}, scaled: {}, readingAgainUsd: 0 };

export const pricedAs = (priced: ByLever): Saving => ({ priced, scaled: {}, readingAgainUsd: 0 });

/** Their requests ran on another model or in another chat, and would have been the same ones at home. */
const EQUAL_WORK: readonly Lever[] = ['cheaper', 'handOffs', 'research', 'subagents', 'stronger'];

/** The share that is saved on a request that ran at the changed effort. */
const usualGain = (factor: number) => 1 / factor - 1;

/** A saving in dollars. */
export function worthOf({ priced, scaled, readingAgainUsd }: Saving, measured: MeasuredFactors, gain = usualGain) {
  const byEffort: ByLever = {};
  for (const [lever, pairs] of Object.entries(scaled))
    byEffort[lever as Lever] = Object.entries(pairs).reduce((usd, [pair, { output, reads }]) => {
      const factors = measured[pair] ?? publishedFactors(pair);
      return usd + output * gain(factors.output) + reads * gain(factors.requests);
    }, 0);

  const equalWorkUsd = EQUAL_WORK.reduce((usd, lever) => usd + (priced[lever] ?? 0), 0);
  const listsUsd = priced.lists ?? 0;
  const byLever = sum(sum(priced, byEffort), readingAgainUsd ? { compact: -readingAgainUsd } : {});
  return {
    usd: allLevers(byLever),
    byLever,
    measuredUsd: allLevers(priced) - equalWorkUsd - listsUsd,
    assumed: { equalWorkUsd, effortUsd: allLevers(byEffort), readingAgainUsd: 0 - readingAgainUsd, listsUsd },
  };
}
