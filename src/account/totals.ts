import * as z from 'zod/mini';
import { breakSchema, coldReturnSchema } from '../cache/events';
import { DAY_BEGINS_HOUR } from '../cache/habits';
import { joinTrials, trialSchema } from '../router/trust';
import { amount } from '../text/shapes';
import { trialsOf } from './outcome';
import { recordSchema, type StoredRecord } from './records';
import { sum } from './sum';
import { NO_SUMS, type Sums, sumsOf, sumsSchema, taskSums } from './sums';

/** What a run of records comes to. Totals merge, so a day is read once and then kept as one of these. */
const totalsSchema = z.object({
  sums: sumsSchema,
  breaks: z.array(breakSchema),
  startMinutes: z.array(amount),
  coldReturns: z.array(z.extend(coldReturnSchema, { atMs: amount })),
  trials: z.record(z.string(), z.array(trialSchema)),
  watchedSinceMs: z.optional(amount),
});
export type Totals = z.infer<typeof totalsSchema>;

type Part = Partial<Omit<Totals, 'sums'>> & { sums?: Partial<Sums> };

const MAX_LISTED = 200;

export const NO_TOTALS: Totals = { sums: NO_SUMS, breaks: [], startMinutes: [], coldReturns: [], trials: {} };

const join = <T>(earlier: T[], later: T[] = []) =>
  later.length > 0 ? [...earlier, ...later].slice(-MAX_LISTED) : earlier;

export function merge(earlier: Totals, later: Part): Totals {
  const trials = Object.entries(later.trials ?? {}).map(([key, added]) => [
    key,
    joinTrials(earlier.trials[key], added),
  ]);
  return {
    sums: sum(earlier.sums, later.sums),
    breaks: join(earlier.breaks, later.breaks),
    startMinutes: join(earlier.startMinutes, later.startMinutes),
    coldReturns: join(earlier.coldReturns, later.coldReturns),
    trials: { ...earlier.trials, ...Object.fromEntries(trials) },
    watchedSinceMs: earlier.watchedSinceMs ?? later.watchedSinceMs,
  };
}

export function totalsOf(record: StoredRecord): Part {
  const { atMs } = record;
  if (record.type === 'break') return { breaks: [{ ms: record.ms, didReturn: record.didReturn }] };
  if (record.type === 'cold-return') {
    const { usd, tokens, idleMs, compactUsd } = record;
    return { coldReturns: [{ atMs, usd, tokens, idleMs, compactUsd }] };
  }
  const watchedSinceMs = record.type === 'turn' && record.isWatched ? atMs : undefined;
  return { sums: sumsOf(record), trials: trialsOf(record), watchedSinceMs };
}

/** A turn that outlived a reload of the mod, or whose helper outlived it, may be in two files. The fuller copy counts. */
function withoutRepeats(records: readonly StoredRecord[]) {
  const fullness = (record: StoredRecord) => ('end' in record && record.end ? 1 + (record.helped?.usd ?? 0) : 0);
  const byId = new Map(records.toSorted((a, b) => fullness(a) - fullness(b)).map((record) => [record.id, record]));
  return [...byId.values()].sort((a, b) => a.atMs - b.atMs);
}

function summarise(stored: readonly StoredRecord[]): Totals {
  const records = withoutRepeats(stored);
  const first = records.find(({ type, atMs }) => type === 'turn' && new Date(atMs).getHours() >= DAY_BEGINS_HOUR);
  const start = first && new Date(first.atMs);
  const parts: Part[] = [
    ...records.map(totalsOf),
    ...taskSums(records).map((sums) => ({ sums })),
    { startMinutes: start && [start.getHours() * 60 + start.getMinutes()] },
  ];
  return parts.reduce(merge, NO_TOTALS);
}

/** What the store is handed to read a day by. */
export const BY_TOTALS = { record: recordSchema, totals: totalsSchema, summarise };
