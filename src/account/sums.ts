import * as z from 'zod/mini';
import { NO_SAVING, type Saving, savingSchema, worthOf } from '../bills/saving';
import { NO_EFFECTS } from '../conversation/effects';
import { isOwnTurn, type MainTurn } from '../facts/turn';
import type { MeasuredFactors } from '../pricing/effort';
import { isWeaker, parseModelId } from '../pricing/model-id';
import { CATALOG, findModel, type Model } from '../pricing/models';
import { spentOn, spentUsd } from '../pricing/spend';
import { addTo, sum } from '../pricing/sum';
import { addTokens, NO_TOKENS, tokensSchema, total } from '../pricing/tokens';
import { isUsersChoice } from '../router/decision';
import { floorOf } from '../router/floor';
import { amount, byName, figuresLike, keyOf } from '../text/shapes';
import { prefixCostsSchema } from './prefix-costs';
import { type AnyRecord, isTurn, type TurnRecord } from './records';
import { isChanged, isComplete, lossUsdOf, overheadOf, ratingsOf, savingOf } from './saving';

export const UNCOUNTED = {
  unchanged: 'kept unchanged',
  compared: 'kept unchanged to compare',
  unrated: 'not rated',
  overridden: 'run as you said',
  watched: 'only watched',
  unfinished: 'cut short or run again',
  ignored: 'not handed off by Claude',
};
export type Uncounted = keyof typeof UNCOUNTED;

/** Why a turn's route adds no saving, if it adds none. */
function whyUncounted(record: TurnRecord): Uncounted | undefined {
  const { route, reason } = record.decision;
  if (isUsersChoice(reason)) return 'overridden';
  if (record.wouldHave) return 'watched';
  if (reason.kind === 'compare') return 'compared';
  if (isChanged(record)) return isComplete(record) ? undefined : 'unfinished';
  return route.kind === 'hand-off' ? 'ignored' : record.rated ? 'unchanged' : 'unrated';
}

/** What acting would have saved on a turn that was only watched. Its rating would have been bought either way. */
export const watchedSaving = (record: TurnRecord) =>
  record.isUnpriced ? NO_SAVING : sum(ratingsOf(record), record.wouldSave);

/** Such a saving in dollars. Its requests ran at the user's own effort, so the factors apply the other way round. */
export const watchedUsd = (saving: Saving, factors: MeasuredFactors) =>
  worthOf(saving, factors, (factor) => 1 - factor).usd;

/** Stands before the name of a project or a model in a table, so that `constructor` is a name like any other. */
export const NAME_PREFIX = '/';

const shareSchema = z.object({ turns: amount, usd: amount, saving: savingSchema });
/** The sums whose names are not fixed. */
export const OPEN_SUMS = {
  saving: savingSchema,
  /** By item of the prefix. */
  prefix: z._default(prefixCostsSchema, {}),
  uncounted: z.partialRecord(keyOf(UNCOUNTED), amount),
  watched: z.object({ turns: amount, saving: savingSchema }),
  /** What the user's turns cost, by `name: value` for each setting that was off its default. */
  bySetting: z.record(z.string(), shareSchema),
  /** Here `usd` is all spend. */
  byProject: z._default(z.record(z.string(), shareSchema), {}),
  /** By the id that answered. Searches and side calls have none. */
  byModel: byName(z.object({ usd: amount, requests: amount, tokens: tokensSchema })),
  /** What was spent on a strong model for work that the light one may take: by the usual floor, and by the wider one. */
  movableUsd: z._default(z.object({ usual: amount, wider: amount }), { usual: 0, wider: 0 }),
  tasks: z.record(z.string(), z.object({ turns: amount, usd: amount, count: amount })),
};

export const ZEROS = {
  turns: 0,
  /** What the user's turns cost, all spend, and the part of it that was rightsize's own. */
  turnsUsd: 0,
  spentUsd: 0,
  overheadUsd: 0,
  /** Turns and subagents from before 0.1.3 whose saving cannot be known. */
  unpriced: 0,
  /** Spend on models that had no price of their own. */
  unlistedUsd: 0,
  /** The spend on requests that were seen, and the rest of Claude Code's ledger. */
  byBucket: NO_TOKENS,
  otherUsd: 0,
  cacheUsd: NO_EFFECTS,
  /** Reads in turns that began with a large conversation. */
  largeReadsUsd: 0,
  changed: 0,
  /** `of` counts the changed turns that were priced. */
  dearer: { turns: 0, usd: 0, of: 0 },
  /** Over turns on the home model: estimates before calibration, and real costs. */
  calibration: { turns: 0, estimate: 0, actual: 0 },
  wait: { calls: 0, ms: 0 },
};

/** Every figure of the report that adds up over records. */
export type Sums = typeof ZEROS & z.infer<z.ZodMiniObject<typeof OPEN_SUMS>>;
export const sumsSchema = figuresLike(ZEROS, OPEN_SUMS) as z.ZodMiniType<Sums>;

const watched = { turns: 0, saving: NO_SAVING };
export const NO_SUMS: Sums = {
  ...ZEROS,
  saving: NO_SAVING,
  prefix: {},
  uncounted: {},
  watched,
  bySetting: {},
  byProject: {},
  byModel: {},
  movableUsd: { usual: 0, wider: 0 },
  tasks: {},
};

/** The reports count the turns that began above this size. Stored sums depend on it. */
const LARGE_TOKENS = 210_000;

export const isUsersTurn = (record: AnyRecord): record is TurnRecord & MainTurn =>
  record.type === 'turn' && !record.parent && !isOwnTurn(record);

function turnSums(record: TurnRecord, usd: number): Partial<Sums> {
  const { spend, waitMs } = record;
  const [why, lossUsd] = [whyUncounted(record), lossUsdOf(record)];
  return {
    turns: 1,
    turnsUsd: usd,
    changed: Number(isChanged(record)),
    dearer: lossUsd === undefined ? undefined : { turns: Number(lossUsd > 0), usd: lossUsd, of: 1 },
    uncounted: why && { [why]: 1 },
    wait: { calls: Number(spend.some(({ purpose }) => purpose === 'rating')), ms: waitMs },
    largeReadsUsd: record.contextTokens >= LARGE_TOKENS ? spend.reduce((sum, each) => sum + each.usd.read, 0) : 0,
  };
}

const STRONG = { model: findModel(CATALOG, 'opus') as Model };

function movableOf({ rated, spend, decision }: TurnRecord) {
  if (!rated || isUsersChoice(decision.reason)) return undefined;
  const usd = spentOn(
    spend.filter(({ model }) => !isWeaker(parseModelId(model)?.family ?? 'haiku', 'opus')),
    'step',
  );
  const usdUnder = (isWider: boolean) => (floorOf(rated.rating, STRONG, isWider).light ? usd : 0);
  return { usual: usdUnder(false), wider: usdUnder(true) };
}

export function sumsOf(record: AnyRecord): Partial<Sums> {
  const spend = 'spend' in record ? record.spend : [];
  const [usd, saving, isUsers] = [spentUsd(spend), savingOf(record), isUsersTurn(record)];
  const under = { turns: Number(isUsers), usd: isUsers ? usd : 0, saving };
  const sums: Partial<Sums> = {
    spentUsd: usd,
    overheadUsd: overheadOf(record),
    saving,
    unlistedUsd: spentUsd(spend.filter(({ priceSource }) => priceSource === 'family' || priceSource === 'guess')),
    byBucket: spend.flatMap((each) => (each.purpose === 'other' ? [] : each.usd)).reduce(addTokens, NO_TOKENS),
    otherUsd: spentOn(spend, 'other'),
    bySetting: Object.fromEntries((record.settings ?? []).map((setting) => [setting, under])),
    byProject: record.project ? { [NAME_PREFIX + record.project]: { ...under, usd } } : {},
  };
  sums.byModel = {};
  for (const { model, usd: paid, requests, tokens } of spend)
    addTo(sums.byModel, { [NAME_PREFIX + model]: { usd: total(paid), requests, tokens } });
  if (!isTurn(record)) return sums;
  sums.movableUsd = movableOf(record);
  sums.cacheUsd = record.cacheUsd;
  sums.prefix = record.prefix;
  // A job is counted once, and not again with each helper and report.
  sums.unpriced = Number(record.isUnpriced === true && (isUsers || record.role === 'subagent'));
  if (record.wouldHave) sums.watched = { turns: Number(isUsers), saving: watchedSaving(record) };
  return isUsers ? Object.assign(sums, turnSums(record, usd)) : sums;
}

/** A task is the run of turns that carry on one piece of work, with their helpers. */
export function taskSums(records: readonly AnyRecord[]): Partial<Sums>[] {
  const tasks = new Map<string, { turns: number; usd: number; wasChanged: boolean }>();
  const taskOfTurn = new Map<string, string | undefined>();
  for (const record of records) {
    if (record.type === 'turn') taskOfTurn.set(record.id, record.task);
    if (!isTurn(record)) continue;
    const id = taskOfTurn.get(record.parent ?? record.id);
    if (!id) continue;
    const { turns = 0, usd = 0, wasChanged = false } = tasks.get(id) ?? {};
    const added = { turns: turns + Number(!record.parent), usd: usd + spentUsd(record.spend) };
    tasks.set(id, { ...added, wasChanged: wasChanged || isChanged(record) });
  }
  return [...tasks.values()].map(({ wasChanged, ...task }) => ({
    tasks: { [wasChanged ? 'changed' : 'untouched']: { ...task, count: 1 } },
  }));
}
