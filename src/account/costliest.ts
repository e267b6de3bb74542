import * as z from 'zod/mini';
import { spentUsd } from '../pricing/spend';
import { total } from '../pricing/tokens';
import { KINDS } from '../rater/rating';
import { amount } from '../text/shapes';
import { type AnyRecord, isTurn } from './records';
import { isUsersTurn } from './sums';

const MOST = 5;

export const costlyTurnSchema = z.object({
  atMs: amount,
  usd: amount,
  project: z.optional(z.string()),
  work: z.optional(z.enum(KINDS)),
  /** The model that most of its own money went to. */
  model: z.optional(z.string()),
});
type CostlyTurn = z.infer<typeof costlyTurnSchema>;

export const costliest = <T extends Pick<CostlyTurn, 'usd'>>(turns: readonly T[]) =>
  turns.toSorted((a, b) => b.usd - a.usd).slice(0, MOST);

/** The user's turns that cost most among these records, each with its helpers and their reports. */
export function costliestIn(records: readonly AnyRecord[]): CostlyTurn[] {
  const usdById = new Map<string, number>();
  for (const { id, parent = id, spend } of records.filter(isTurn))
    usdById.set(parent, (usdById.get(parent) ?? 0) + spentUsd(spend));
  const turns = records.filter(isUsersTurn).map((turn) => ({ turn, usd: usdById.get(turn.id) ?? 0 }));
  return costliest(turns).map(({ turn: { atMs, project, rated, spend }, usd }) => ({
    atMs,
    usd,
    project,
    work: rated?.rating.kind,
    model: spend.filter(({ purpose }) => purpose === 'step').sort((a, b) => total(b.usd) - total(a.usd))[0]?.model,
  }));
}
