import * as z from 'zod/mini';
import { NO_EFFECTS } from '../conversation/effects';
import { spentUsd } from '../pricing/spend';
import { addTokens, NO_TOKENS } from '../pricing/tokens';
import { amount, figuresLike, keyOf } from '../text/shapes';
import { checkOf } from './calibration';
import { isOwnTurn, type Lever, leverSchema, type RunRecord, type StoredRecord } from './records';
import { changeOf, overheadOf, sampleOf, savingsOf, UNCOUNTED, type Uncounted, whyUncounted } from './saving';

type Tally = { turns: number; usd: number };

/** Every figure of the report that adds up over records. */
export const NO_SUMS = {
  turns: 0,
  spentUsd: 0,
  overheadUsd: 0,
  saved: {} as Partial<Record<Lever, number>>,
  /** The part of the baseline that rests on estimates. */
  estimatedUsd: 0,
  /** Spend on models that had no price of their own. */
  unlistedUsd: 0,
  byBucket: NO_TOKENS,
  cacheUsd: NO_EFFECTS,
  /** Reads in turns that began with a large conversation. */
  largeReadsUsd: 0,
  changed: 0,
  dearer: { turns: 0, usd: 0 },
  uncounted: {} as Partial<Record<Uncounted, number>>,
  /** Over turns on the home model: estimates before calibration, and real costs. */
  calibration: { turns: 0, estimate: 0, actual: 0 },
  /** Over untouched turns: estimates as frozen, real costs, and their products. */
  check: { turns: 0, estimate: 0, actual: 0, estimate2: 0, both: 0, actual2: 0 },
  wait: { calls: 0, ms: 0 },
  watched: { turns: 0, savedUsd: 0 },
  /** What the user's turns cost: all of them, and by `name: value` for each setting that was off its default. */
  turnsUsd: 0,
  bySetting: {} as Record<string, Tally>,
  tasks: {} as Partial<Record<'changed' | 'untouched', Tally & { count: number }>>,
};
export type Sums = typeof NO_SUMS;

const tally = { turns: amount, usd: amount };
export const sumsSchema = figuresLike(NO_SUMS, {
  saved: z.partialRecord(leverSchema, amount),
  uncounted: z.partialRecord(keyOf(UNCOUNTED), amount),
  bySetting: z.record(z.string(), z.object(tally)),
  tasks: z.record(z.string(), z.object({ ...tally, count: amount })),
});

export const LARGE_TOKENS = 150_000;

/** What a turn adds to the dearer ones. A retry adds to a loss that may have been counted already. */
const dearerBy = (usd: number, countedUsd = 0): Tally => ({
  turns: Number(usd > 0 && countedUsd === 0),
  usd: usd - countedUsd,
});

function turnSums(record: RunRecord, usd: number, overheadUsd: number): Partial<Sums> {
  const { decision, spend, isWatched, waitMs } = record;
  const why = whyUncounted(record);
  const sample = sampleOf(record);
  const change = changeOf(record);
  const { stayUsd = 0, routeUsd = 0 } = decision.estimate ?? {};
  return {
    turns: 1,
    turnsUsd: usd,
    changed: Number(Boolean(change)),
    dearer: change && dearerBy(change.lossUsd),
    uncounted: why && { [why]: 1 },
    calibration: sample && { turns: 1, estimate: sample.rawUsd, actual: sample.actualUsd },
    check: sample?.isUntouched ? checkOf(stayUsd, sample.actualUsd) : undefined,
    wait: { calls: Number(spend.some(({ purpose }) => purpose === 'rating')), ms: waitMs },
    watched: isWatched ? { turns: 1, savedUsd: stayUsd - routeUsd - overheadUsd } : undefined,
    largeReadsUsd: record.contextTokens >= LARGE_TOKENS ? spend.reduce((sum, each) => sum + each.usd.read, 0) : 0,
    bySetting: Object.fromEntries(record.settings.map((setting) => [setting, { turns: 1, usd }])),
  };
}

export function sumsOf(record: StoredRecord): Partial<Sums> {
  const spend = 'spend' in record ? record.spend : [];
  const [usd, overheadUsd] = [spentUsd(spend), overheadOf(record)];
  const money = {
    spentUsd: usd,
    overheadUsd,
    saved: savingsOf(record),
    unlistedUsd: spentUsd(spend.filter(({ priceSource }) => priceSource === 'family' || priceSource === 'guess')),
    byBucket: spend.map((each) => each.usd).reduce(addTokens, NO_TOKENS),
  };
  if (record.type === 'feedback' && record.withdrawn) {
    return { ...money, dearer: dearerBy(record.withdrawn.lossUsd, record.withdrawn.earlierLossUsd) };
  }
  if (record.type !== 'turn' && record.type !== 'helper') return money;
  const run = { ...money, cacheUsd: record.cacheUsd, estimatedUsd: changeOf(record)?.estimateUsd };
  const isUsers = record.type === 'turn' && !record.parent && !isOwnTurn(record);
  return isUsers ? { ...run, ...turnSums(record, usd, overheadUsd) } : run;
}

/** A task is the run of turns that carry on one piece of work, with their helpers. */
export function taskSums(records: readonly StoredRecord[]): Partial<Sums>[] {
  const tasks = new Map<string, Tally & { isChanged: boolean }>();
  const taskOfTurn = new Map<string, string | undefined>();
  for (const record of records) {
    if (record.type === 'turn') taskOfTurn.set(record.id, record.task);
    if (record.type !== 'turn' && record.type !== 'helper') continue;
    const id = taskOfTurn.get(record.parent ?? record.id);
    if (!id) continue;
    const { turns = 0, usd = 0, isChanged = false } = tasks.get(id) ?? {};
    const added = { turns: turns + Number(!record.parent), usd: usd + spentUsd(record.spend) };
    tasks.set(id, { ...added, isChanged: isChanged || Boolean(changeOf(record)) });
  }
  return [...tasks.values()].map(({ isChanged, ...task }) => ({
    tasks: { [isChanged ? 'changed' : 'untouched']: { ...task, count: 1 } },
  }));
}
