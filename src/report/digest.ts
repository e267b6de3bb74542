import * as z from 'zod/mini';
import { type Effects, NO_EFFECTS } from '../cache/effects';
import { type Break, DAY_BEGINS_HOUR } from '../cache/habits';
import type { StoredRecord } from '../store/records';
import { sum } from '../store/sum';

/** What a run of records comes to. Digests merge, so a day is read once and then kept as one of these. */
export type Digest = {
  sums: { turns: number; cacheUsd: Effects };
  breaks: readonly Break[];
  startMinutes: readonly number[];
};

export const digestSchema = z.custom<Digest>((value) => typeof (value as Digest | null)?.sums?.turns === 'number');

const MAX_BREAKS = 200;

export const EMPTY_DIGEST: Digest = { sums: { turns: 0, cacheUsd: NO_EFFECTS }, breaks: [], startMinutes: [] };

export const merge = (earlier: Digest, later: Digest): Digest => ({
  sums: sum(earlier.sums, later.sums),
  breaks: [...earlier.breaks, ...later.breaks].slice(-MAX_BREAKS),
  startMinutes: [...earlier.startMinutes, ...later.startMinutes],
});

export function digestOf(record: StoredRecord): Digest {
  if (record.type === 'break') return { ...EMPTY_DIGEST, breaks: [{ ms: record.ms, didReturn: record.didReturn }] };
  return record.type === 'turn' ? { ...EMPTY_DIGEST, sums: { turns: 1, cacheUsd: record.cacheUsd } } : EMPTY_DIGEST;
}

/** Takes one day's records, oldest first. */
export function digestDay(records: readonly StoredRecord[]): Digest {
  const starts = records.filter(({ type }) => type === 'turn').map(({ atMs }) => new Date(atMs));
  const start = starts.find((date) => date.getHours() >= DAY_BEGINS_HOUR);
  const digest = records.map(digestOf).reduce(merge, EMPTY_DIGEST);
  return { ...digest, startMinutes: start ? [start.getHours() * 60 + start.getMinutes()] : [] };
}
