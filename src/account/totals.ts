import * as z from 'zod/mini';
import { breakSchema, coldReturnSchema, compactResultSchema } from '../cache/events';
import { DAY_BEGINS_HOUR } from '../cache/habits';
import { addTo, sum } from '../pricing/sum';
import { joinTrials, trialSchema } from '../router/trust';
import { firstComparedDay, firstDetailDay } from '../store/calendar';
import type { Day } from '../store/days';
import { hash } from '../text/hash';
import { amount, listOf } from '../text/shapes';
import { comparedOf, comparedSchema } from './comparison';
import { costliest, costliestIn, costlyTurnSchema } from './costliest';
import { distinctOf } from './distinct';
import { earlierRecordSchema, earlierSumsSchema } from './earlier';
import { calibrationOf, resultOfTurn, resultOfVerdict, trialsOf } from './lessons';
import { type AnyRecord, type Feedback, fromStored, storedSchema } from './records';
import { isUsersTurn, NO_SUMS, type Sums, sumsOf, sumsSchema, taskSums } from './sums';

/** What a run of records comes to. Totals merge, so a day is read once and then kept as one of these. */
const totalsSchema = z.object({
  sums: z.union([sumsSchema, earlierSumsSchema]),
  compared: z._default(comparedSchema, {}),
  breaks: z.array(breakSchema),
  compacts: listOf(compactResultSchema),
  startMinutes: z.array(amount),
  coldReturns: z.array(z.extend(coldReturnSchema, { atMs: amount })),
  trials: z.record(z.string(), z.array(trialSchema)),
  costliest: listOf(costlyTurnSchema),
  watchedSinceMs: z.optional(amount),
  lastRequestAtMs: z.optional(amount),
  /** For a single day: a hash of each session that has a record in it. */
  sessions: z.optional(z.array(amount)),
});
export type Totals = z.infer<typeof totalsSchema>;

type Part = Partial<Omit<Totals, 'sums'>> & { sums?: Partial<Sums> };

const MAX_LISTED = 200;

export const NO_TOTALS: Totals = {
  sums: NO_SUMS,
  compared: {},
  breaks: [],
  compacts: [],
  startMinutes: [],
  coldReturns: [],
  trials: {},
  costliest: [],
};

const join = <T>(earlier: T[], later: T[] = []) =>
  later.length > 0 ? [...earlier, ...later].slice(-MAX_LISTED) : earlier;

export function merge(earlier: Totals, later: Part): Totals {
  const trials = Object.entries(later.trials ?? {}).map(([key, added]) => [
    key,
    joinTrials(earlier.trials[key], added),
  ]);
  return {
    sums: later.sums ? sum(earlier.sums, later.sums) : earlier.sums,
    compared: later.compared ? sum(earlier.compared, later.compared) : earlier.compared,
    breaks: join(earlier.breaks, later.breaks),
    compacts: join(earlier.compacts, later.compacts),
    startMinutes: join(earlier.startMinutes, later.startMinutes),
    coldReturns: join(earlier.coldReturns, later.coldReturns),
    trials: trials.length > 0 ? { ...earlier.trials, ...Object.fromEntries(trials) } : earlier.trials,
    costliest: later.costliest ? costliest([...earlier.costliest, ...later.costliest]) : earlier.costliest,
    watchedSinceMs: earlier.watchedSinceMs ?? later.watchedSinceMs,
    lastRequestAtMs: Math.max(earlier.lastRequestAtMs ?? 0, later.lastRequestAtMs ?? 0),
  };
}

/** What later decisions learn from a record. `lastWord` is the latest feedback on it. */
export function lessonsOf(record: AnyRecord, lastWord?: Feedback): Part {
  const { atMs } = record;
  if (record.type === 'break') return { breaks: [{ ms: record.ms, didReturn: record.didReturn }] };
  if (record.type === 'compact-result') return { compacts: [compactResultSchema.parse(record)] };
  if (record.type === 'cold-return') {
    const { usd, tokens, idleMs, compactUsd } = record;
    return { coldReturns: [{ atMs, usd, tokens, idleMs, compactUsd }] };
  }
  const part: Part = { trials: trialsOf(record) };
  if (record.type !== 'turn') return part;
  part.sums = isUsersTurn(record) ? { calibration: calibrationOf(record) } : undefined;
  part.compared = comparedOf(record, (lastWord ? resultOfVerdict(lastWord) : resultOfTurn(record)) === 'miss');
  part.watchedSinceMs = record.wouldHave ? atMs : undefined;
  part.lastRequestAtMs = record.end?.atMs;
  return part;
}

export function totalsOf(record: AnyRecord, lastWord?: Feedback): Part {
  const part = lessonsOf(record, lastWord);
  part.sums = Object.assign(sumsOf(record), part.sums);
  return part;
}

function summarise(stored: readonly AnyRecord[]): Totals {
  const { records, lastWords } = distinctOf(stored);
  const first = records.find(({ type, atMs }) => type === 'turn' && new Date(atMs).getHours() >= DAY_BEGINS_HOUR);
  const start = first && new Date(first.atMs);
  const sums = taskSums(records).reduce<Sums>(addTo, addTo({} as Sums, NO_SUMS));
  let totals = NO_TOTALS;
  for (const record of records) {
    const part = totalsOf(record, lastWords.get(record.id));
    addTo(sums, part.sums);
    part.sums = undefined;
    totals = merge(totals, part);
  }
  return {
    ...totals,
    sums,
    startMinutes: start ? [start.getHours() * 60 + start.getMinutes()] : [],
    costliest: costliestIn(records),
    sessions: [...new Set(records.map(({ session }) => session))].map(hash),
  };
}

/** How the store is to read a day and sum it. Raise `method` whenever the same records would come to other totals. */
export const BY_TOTALS = {
  record: z.pipe(z.union([storedSchema, earlierRecordSchema]), z.transform(fromStored)) as z.ZodMiniType<AnyRecord>,
  totals: totalsSchema,
  summarise,
  join: (earlier: Totals, later: Totals): Totals => ({
    ...merge(earlier, later),
    sessions: [...new Set([earlier, later].flatMap(({ sessions = [] }) => sessions))],
  }),
  method: 4,
};

/** The last 30 days. Comparison turns come slowly, so those of a longer time count. */
export function recentOf(days: readonly Day<Totals>[], nowMs: number): Totals {
  const [firstDay, firstCompared] = [firstDetailDay(nowMs), firstComparedDay(nowMs)];
  const parts = days.map(
    ({ day, totals }): Part => (day >= firstDay ? totals : { compared: day >= firstCompared ? totals.compared : {} }),
  );
  return parts.reduce(merge, NO_TOTALS);
}
