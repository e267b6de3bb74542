import { allLevers, type Lever, NO_SAVING, pricedAs, type Saving } from '../conversation/saving';
import { type Spend, spentOn, spentUsd } from '../pricing/spend';
import { sum } from '../pricing/sum';
import { isCheapened, isUsersChoice } from '../router/decision';
import { isOwnTurn, type RunRecord, type StoredRecord } from './records';

// The one account of what each record saved or cost. The band and every view of the report read it.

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

/** Less is rounding. */
const MIN_LOSS_USD = 0.0005;

function leverOf(record: RunRecord): Lever | undefined {
  const { decision, role, research, helped } = record;
  const { route } = decision;
  if (record.isWatched || isUsersChoice(decision.reason)) return undefined;
  if (role === 'hand-off' || (route.kind === 'hand-off' && helped)) return 'handOffs';
  if (role === 'research' || research?.endpoint === 'answered' || (research && helped)) return 'research';
  if (isCheapened(route)) return role ? 'subagents' : route.kind === 'lowered' ? 'effort' : 'cheaper';
  if (route.kind === 'raised') return 'raises';
  return route.kind === 'stronger' ? 'stronger' : undefined;
}

export const isChanged = (record: RunRecord) => leverOf(record) !== undefined;

const isMovedInPlace = (record: RunRecord) => ['cheaper', 'stronger'].includes(leverOf(record) ?? '');

/** Why a turn's route adds no saving, if it adds none. */
export function whyUncounted(record: RunRecord): Uncounted | undefined {
  const { decision, end, isWatched } = record;
  if (isUsersChoice(decision.reason)) return 'overridden';
  if (isWatched) return 'watched';
  if (decision.reason.kind === 'compare') return 'compared';
  if (!leverOf(record)) return decision.route.kind === 'hand-off' ? 'ignored' : record.rated ? 'unchanged' : 'unrated';
  return end?.reason === 'answer' && !record.isUndone && !record.helped?.running ? undefined : 'unfinished';
}

/** The part of a turn's saving that is only put off: home writes the same to its cache when the conversation comes back. */
export function putOffUsd(record: RunRecord) {
  const { baseline, shared, lost } = record.cacheUsd;
  return isMovedInPlace(record) && !record.isUndone ? Math.max(0, baseline - shared - lost) : 0;
}

/** What a turn at home paid of that for the turn before it. */
export function wayBackUsd(record: RunRecord) {
  const { cheaper = 0, stronger = 0 } = record.saving.priced;
  return isMovedInPlace(record) ? 0 : Math.max(0, -cheaper - stronger);
}

const ratingsOf = ({ spend }: { spend: readonly Spend[] }) => pricedAs({ ratings: 0 - spentOn(spend, 'rating') });

function runSaving(record: RunRecord): Saving {
  if (record.isUnpriced) return NO_SAVING;
  const saving = sum(record.saving, ratingsOf(record));
  const lever = leverOf(record);
  if (!lever || !whyUncounted(record)) return saving;

  // Work that was cut short may lose but not gain. Of work that has to be done again, only what it cached at home is left.
  const { priced, scaled } = saving;
  const { usd: helpersUsd = 0, saving: byHelpers = NO_SAVING } = record.helped ?? {};
  const bookedUsd = allLevers(priced) + allLevers(byHelpers.priced);
  const ownUsd = priced[lever] ?? 0;
  const usd = record.isUndone
    ? ownUsd + record.cacheUsd.shared - spentUsd(record.spend) - helpersUsd - bookedUsd
    : Math.min(ownUsd, putOffUsd(record));
  return { ...saving, priced: { ...priced, [lever]: usd }, scaled: { ...scaled, [lever]: {} } };
}

export function savingOf(record: StoredRecord): Saving {
  switch (record.type) {
    case 'turn':
    case 'helper':
      return runSaving(record);
    case 'ping':
      return record.saving ?? pricedAs({ warm: -spentUsd(record.spend) });
    case 'rating':
      return ratingsOf(record);
    case 'compact':
      return record.saving ?? (record.by === 'host' ? NO_SAVING : pricedAs({ compact: -spentUsd(record.spend) }));
    case 'other':
      return record.saving ?? NO_SAVING;
    default:
      return NO_SAVING;
  }
}

/** A turn's saving with that of the helpers that rightsize moved for it. */
export const wholeSaving = (record: RunRecord) => sum(runSaving(record), record.helped?.saving);

/** What acting would have saved on a turn that was only watched. Its rating would have been bought either way. */
export const watchedSaving = (record: RunRecord) =>
  record.isWatched && !record.isUnpriced ? sum(ratingsOf(record), record.wouldSave) : undefined;

/** By how much a changed turn's route cost more than home, with no effort factor in its favour. */
export function lossUsdOf(record: RunRecord) {
  const lever = leverOf(record);
  if (!lever || record.isUnpriced) return undefined;
  const usd = putOffUsd(record) - (wholeSaving(record).priced[lever] ?? 0);
  return usd < MIN_LOSS_USD ? 0 : usd;
}

/** What rightsize's own calls and notes cost. */
export function overheadOf(record: StoredRecord) {
  if (record.type === 'compact') return record.by === 'host' ? 0 : spentUsd(record.spend);
  if (!('spend' in record)) return 0;
  if (isOwnTurn(record)) return spentOn(record.spend, 'step');
  return spentOn(record.spend, 'rating', 'ping') + ('notesUsd' in record ? record.notesUsd : 0);
}
