import { allLevers, type Lever, NO_SAVING, pricedAs, type Saving } from '../bills/saving';
import { isFailedHelper, isOwnTurn } from '../facts/turn';
import { type Spend, spentOn, spentUsd } from '../pricing/spend';
import { sum } from '../pricing/sum';
import { isCheapened, isUsersChoice } from '../router/decision';
import { type AnyRecord, isTurn, type TurnRecord } from './records';

// The one account of what each record saved or cost. The band and every view of the report read it.

/** Less is rounding. */
const MIN_LOSS_USD = 0.0005;

function leverOf(record: TurnRecord): Lever | undefined {
  const { decision, role, research, helped } = record;
  const { route } = decision;
  if (isUsersChoice(decision.reason)) return undefined;
  if (role === 'hand-off' || (route.kind === 'hand-off' && helped)) return 'handOffs';
  if (role === 'research' || research?.endpoint === 'answered' || (research && helped)) return 'research';
  if (isCheapened(route)) return role ? 'subagents' : route.kind === 'lowered' ? 'effort' : 'cheaper';
  if (route.kind === 'raised') return 'raises';
  return route.kind === 'stronger' ? 'stronger' : undefined;
}

export const isChanged = (record: TurnRecord) => leverOf(record) !== undefined;

const isMovedInPlace = (record: TurnRecord) => ['cheaper', 'stronger'].includes(leverOf(record) ?? '');

/** Whether a changed turn ran to its end, so that its route may count as a gain. */
export const isComplete = ({ decision, end, isUndone, helped }: TurnRecord) =>
  decision.reason.kind !== 'compare' && end?.reason === 'answer' && !isUndone && !helped?.running && !helped?.hasFailed;

/** The part of a turn's saving that is only put off: home writes the same to its cache when the conversation comes back. */
export function putOffUsd(record: TurnRecord) {
  const { baseline, shared, lost } = record.cacheUsd;
  return isMovedInPlace(record) && !record.isUndone ? Math.max(0, baseline - shared - lost) : 0;
}

/** What a turn at home paid for a write that the turn before it had put off. */
export function wayBackUsd(record: TurnRecord) {
  const { cheaper = 0, stronger = 0 } = record.saving.priced;
  return isMovedInPlace(record) ? 0 : Math.max(0, -cheaper - stronger);
}

export const ratingsOf = ({ spend }: { spend: readonly Spend[] }) =>
  pricedAs({ ratings: 0 - spentOn(spend, 'rating') });

function turnSaving(record: TurnRecord): Saving {
  if (record.isUnpriced) return NO_SAVING;
  const saving = sum(record.saving, ratingsOf(record));
  const lever = leverOf(record);
  if (!lever || isComplete(record)) return saving;

  if (isFailedHelper(record))
    return pricedAs(
      sum(ratingsOf(record).priced, { [lever]: spentOn(record.spend, 'rating') - spentUsd(record.spend) }),
    );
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

export function savingOf(record: AnyRecord): Saving {
  if (isTurn(record)) return turnSaving(record);
  if (!('spend' in record)) return NO_SAVING;
  if (record.saving) return record.saving;
  if (record.type === 'ping') return pricedAs({ warm: -spentUsd(record.spend) });
  if (record.type === 'compact' && record.by !== 'host') return pricedAs({ compact: -spentUsd(record.spend) });
  return record.type === 'rating' ? ratingsOf(record) : NO_SAVING;
}

/** A turn's saving with that of the helpers that rightsize moved for it. */
export const wholeSaving = (record: TurnRecord) => sum(turnSaving(record), record.helped?.saving);

/** By how much a changed turn's route cost more than home, with no effort factor in its favour. A stay may never pay what it puts off. */
export function lossUsdOf(record: TurnRecord) {
  const lever = leverOf(record);
  if (!lever || record.isUnpriced) return undefined;
  const usd = (record.decision.route.isStay ? 0 : putOffUsd(record)) - (wholeSaving(record).priced[lever] ?? 0);
  return usd < MIN_LOSS_USD ? 0 : usd;
}

/** What rightsize's own calls and notes cost. */
export function overheadOf(record: AnyRecord) {
  if (record.type === 'compact') return record.by === 'host' ? 0 : spentUsd(record.spend);
  if (!('spend' in record)) return 0;
  if (isTurn(record) && isOwnTurn(record)) return spentOn(record.spend, 'step');
  return spentOn(record.spend, 'rating', 'ping') + ('notesUsd' in record ? record.notesUsd : 0);
}
