import * as z from 'zod/mini';
import { effectsSchema, NO_EFFECTS } from '../conversation/effects';
import { spentUsd } from '../pricing/spend';
import { addTokens, NO_TOKENS, tokensSchema } from '../pricing/tokens';
import { amount, keyOf } from '../text/shapes';
import { checkOf } from './calibration';
import { isOwnTurn, leverSchema, type RunRecord, type StoredRecord } from './records';
import { changeOf, overheadOf, sampleOf, savingsOf, UNCOUNTED, whyUncounted } from './saving';

const tally = { turns: amount, usd: amount };
type Tally = { turns: number; usd: number };

/** Every figure of the report that adds up over records. */
export const sumsSchema = z.object({
  turns: amount,
  spentUsd: amount,
  overheadUsd: amount,
  saved: z.partialRecord(leverSchema, amount),
  /** The part of the baseline that rests on estimates. */
  estimatedUsd: amount,
  /** Spend on models that had no price of their own. */
  unlistedUsd: amount,
  byBucket: tokensSchema,
  cacheUsd: effectsSchema,
  /** Reads in turns that began with a large conversation. */
  largeReadsUsd: amount,
  changed: amount,
  dearer: z.object(tally),
  uncounted: z.partialRecord(keyOf(UNCOUNTED), amount),
  /** Over turns on the home model: estimates before calibration, and real costs. */
  calibration: z.object({ turns: amount, estimate: amount, actual: amount }),
  /** Over untouched turns: estimates as frozen, real costs, and their products. */
  check: z.object({
    turns: amount,
    estimate: amount,
    actual: amount,
    estimate2: amount,
    both: amount,
    actual2: amount,
  }),
  wait: z.object({ calls: amount, ms: amount }),
  watched: z.object({ turns: amount, savedUsd: amount }),
  /** What the user's turns cost: all of them, and by `name: value` for each setting that was off its default. */
  turnsUsd: amount,
  bySetting: z.record(z.string(), z.object(tally)),
  tasks: z.partialRecord(z.enum(['changed', 'untouched']), z.object({ ...tally, count: amount })),
});
export type Sums = z.infer<typeof sumsSchema>;

export const NO_SUMS: Sums = {
  ...{
    turns: 0,
    spentUsd: 0,
    overheadUsd: 0,
    estimatedUsd: 0,
    unlistedUsd: 0,
    largeReadsUsd: 0,
    changed: 0,
    turnsUsd: 0,
  },
  ...{ saved: {}, uncounted: {}, bySetting: {}, tasks: {}, byBucket: NO_TOKENS, cacheUsd: NO_EFFECTS },
  dearer: { turns: 0, usd: 0 },
  calibration: { turns: 0, estimate: 0, actual: 0 },
  check: { turns: 0, estimate: 0, actual: 0, estimate2: 0, both: 0, actual2: 0 },
  wait: { calls: 0, ms: 0 },
  watched: { turns: 0, savedUsd: 0 },
};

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
