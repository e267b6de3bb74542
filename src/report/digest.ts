import * as z from 'zod/mini';
import { type Break, DAY_BEGINS_HOUR } from '../cache/habits';
import { joinTrials, type Trial } from '../router/trust';
import type { ColdReturn, StoredRecord } from '../store/records';
import { sum } from '../store/sum';
import { trialsOf } from './outcome';
import { NO_SUMS, type Sums, sumsOf, taskSums } from './sums';

/** What a run of records comes to. Digests merge, so a day is read once and then kept as one of these. */
export type Digest = {
  sums: Sums;
  breaks: readonly Break[];
  startMinutes: readonly number[];
  coldReturns: readonly (ColdReturn & { atMs: number })[];
  trials: Readonly<Record<string, readonly Trial[]>>;
  watchedSinceMs?: number;
};

type Part = Partial<Omit<Digest, 'sums'>> & { sums?: Partial<Sums> };

export const digestSchema = z.custom<Digest>((value) => typeof (value as Digest | null)?.sums?.turns === 'number');

const MAX_LISTED = 200;

export const EMPTY_DIGEST: Digest = { sums: NO_SUMS, breaks: [], startMinutes: [], coldReturns: [], trials: {} };

const join = <T>(earlier: readonly T[], later: readonly T[] = []) =>
  later.length > 0 ? [...earlier, ...later].slice(-MAX_LISTED) : earlier;

export function merge(earlier: Digest, later: Part): Digest {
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

export function digestOf(record: StoredRecord): Part {
  const { atMs } = record;
  if (record.type === 'break') return { breaks: [{ ms: record.ms, didReturn: record.didReturn }] };
  if (record.type === 'cold-return') {
    const { usd, tokens, idleMs, compactUsd } = record;
    return { coldReturns: [{ atMs, usd, tokens, idleMs, compactUsd }] };
  }
  const watchedSinceMs = record.type === 'turn' && record.isWatched ? atMs : undefined;
  return { sums: sumsOf(record), trials: trialsOf(record), watchedSinceMs };
}

/** Takes one day's records, oldest first. */
export function digestDay(records: readonly StoredRecord[]): Digest {
  const first = records.find(({ type, atMs }) => type === 'turn' && new Date(atMs).getHours() >= DAY_BEGINS_HOUR);
  const start = first && new Date(first.atMs);
  const parts: Part[] = [
    ...records.map(digestOf),
    ...taskSums(records).map((sums) => ({ sums })),
    { startMinutes: start && [start.getHours() * 60 + start.getMinutes()] },
  ];
  return parts.reduce(merge, EMPTY_DIGEST);
}
