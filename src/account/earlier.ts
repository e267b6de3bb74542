import * as z from 'zod/mini';
import { byLeverSchema, NO_SAVING, pricedAs, type Saving } from '../bills/saving';
import { isOwnTurn, jobKindOf } from '../facts/turn';
import { effortPair, isBelow } from '../pricing/effort';
import { CATALOG, findModel } from '../pricing/models';
import { spentUsd } from '../pricing/spend';
import { sum } from '../pricing/sum';
import { addTokens, NO_TOKENS } from '../pricing/tokens';
import { amount, figuresLike } from '../text/shapes';
import { type StoredRecord, storedHelperSchema, storedMainSchema, type TurnRecord } from './records';
import { isChanged } from './saving';
import { NO_SUMS, OPEN_SUMS, type Sums, ZEROS } from './sums';

// Before 0.1.3 a saving was an estimate less the cost, so records and totals from then have no second bill. Their spend and
// their counts stand. A saving is made anew where they hold all that it takes, and is otherwise left out and counted.

const earlierEffects = figuresLike({ shared: 0, lost: 0, cold: 0, warmed: 0, trimmed: 0, if5m: 0, if1h: 0 });
const withoutBill = {
  saving: z._default(z.never() as z.ZodMiniType<Saving>, NO_SAVING),
  cacheUsd: earlierEffects,
  atHomeUsd: amount,
};
const earlierTurn = z.discriminatedUnion('type', [
  z.extend(storedMainSchema, withoutBill),
  z.extend(storedHelperSchema, withoutBill),
]);
type EarlierTurn = z.infer<typeof earlierTurn>;

/** A miss that may have been ours is worth telling from this much on. */
const MIN_MISS_USD = 0.01;

/** These records do not say what home had cached while a turn was away, nor what caused a miss in a lowered turn. */
function canBeRepriced(record: TurnRecord & { isWatched: boolean }) {
  const { decision, spend, cacheUsd, role, moves, isWatched, type } = record;
  const { kind } = decision.route;
  if (isWatched) return kind === 'stay';
  if (!isChanged(record)) return true;
  if (kind !== 'lowered' || jobKindOf(record) || role === 'hand-off' || role === 'research') return false;
  if (type === 'helper') return moves.length === 0;
  const { write5m, write1h } = spend
    .filter(({ purpose }) => purpose === 'step')
    .map(({ tokens }) => tokens)
    .reduce(addTokens, NO_TOKENS);
  const newWritesUsd = write1h > 0 ? cacheUsd.if1h : cacheUsd.if5m;
  const wasAway = write5m + write1h > 0 && cacheUsd.shared + cacheUsd.lost === 0;
  return !wasAway && cacheUsd.shared + cacheUsd.lost - newWritesUsd < MIN_MISS_USD;
}

function scaledOf({ home, spend, type, decision }: TurnRecord) {
  const key = findModel(CATALOG, home.model)?.key;
  const steps = decision.route.kind === 'pinned' ? [] : spend.filter(({ purpose }) => purpose === 'step');
  return steps.map(({ model, effort, usd, requests }, at): Saving['scaled'] => {
    if (!key || !effort || !home.effort || effort === home.effort || findModel(CATALOG, model)?.key !== key) return {};
    const lever = isBelow(home.effort, effort) ? 'raises' : type === 'helper' ? 'subagents' : 'effort';
    const reads = at === 0 && requests > 0 ? usd.read * (1 - 1 / requests) : usd.read;
    return { [lever]: { [effortPair(key, effort, home.effort)]: { output: usd.output, reads } } };
  });
}

function repriced({ atHomeUsd: _, ...earlier }: EarlierTurn): StoredRecord {
  const { warmed, trimmed, ...effects } = earlier.cacheUsd;
  const record = { ...earlier, cacheUsd: { ...effects, baseline: effects.shared } };
  if (isOwnTurn(record)) return { ...record, saving: pricedAs({ compact: -spentUsd(record.spend) }) };
  if (!canBeRepriced(record)) return { ...record, isUnpriced: true };
  const priced = { notes: -record.notesUsd, warm: warmed, compact: trimmed };
  return { ...record, saving: { priced, scaled: scaledOf(record).reduce(sum, {}), readingAgainUsd: 0 } };
}

export const earlierRecordSchema = z.pipe(earlierTurn, z.transform(repriced));

const { otherUsd: _other, unpriced: _unpriced, dearer: _dearer, cacheUsd: _cache, ...keptZeros } = ZEROS;
const { saving: _saving, ...keptOpen } = OPEN_SUMS;
const changedSince = {
  ...keptOpen,
  saved: byLeverSchema,
  cacheUsd: earlierEffects,
  watched: z.object({ turns: amount }),
  bySetting: z.record(z.string(), z.object({ turns: amount, usd: amount })),
};
const earlierSums = figuresLike(keptZeros, changedSince) as z.ZodMiniType<
  typeof keptZeros & z.infer<z.ZodMiniObject<typeof changedSince>>
>;

/** For a day whose records are gone. Ratings and notes go with the routes that they bought. */
export const earlierSumsSchema = z.pipe(
  earlierSums,
  z.transform(({ saved: { warm = 0, compact = 0 }, cacheUsd, watched, bySetting, ...kept }): Sums => {
    const { warmed: _warmed, trimmed: _trimmed, ...effects } = cacheUsd;
    const settings = Object.entries(bySetting).map(([setting, under]) => [setting, { ...under, saving: NO_SAVING }]);
    return {
      ...NO_SUMS,
      ...kept,
      saving: pricedAs({ warm, compact }),
      unpriced: kept.changed + watched.turns,
      cacheUsd: { ...effects, baseline: 0 },
      watched: { turns: watched.turns, saving: NO_SAVING },
      bySetting: Object.fromEntries(settings),
    };
  }),
);
