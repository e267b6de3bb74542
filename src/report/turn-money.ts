import type { TurnRecord } from '../account/records';
import { isChanged, isComplete, putOffUsd, wayBackUsd, wholeSaving } from '../account/saving';
import { worthOf } from '../bills/saving';
import type { MeasuredFactors } from '../pricing/effort';
import { PRICE_NOTES } from '../pricing/models';
import { spentUsd } from '../pricing/spend';
import { dollars } from '../text/format';

// What a finished turn cost and saved.

/** A turn that rightsize left alone shows both bills only where they differ by this much, as on the way home. */
const NOTABLE_USD = 0.01;

/** What a turn's dollars are shown with. */
export type Showing = { factors: MeasuredFactors; isSubscription: boolean };

/** With its helpers. Nothing until all of them have ended. */
export const costOf = ({ spend, end, helped }: TurnRecord) =>
  !end || helped?.running || spend.length === 0 ? undefined : spentUsd(spend) + (helped?.usd ?? 0);

function notableSavingUsd(record: TurnRecord, { factors }: Showing) {
  const { usd } = worthOf(wholeSaving(record), factors);
  return (isChanged(record) ? isComplete(record) : Math.abs(usd) >= NOTABLE_USD) ? usd : undefined;
}

export function costWords({ spend }: TurnRecord, usd: number, { isSubscription }: Showing) {
  const ofPrice = spend
    .map(({ purpose, priceSource }) => purpose !== 'other' && PRICE_NOTES[priceSource])
    .find(Boolean);
  const notes = [isSubscription && 'API-equivalent', ofPrice].filter(Boolean);
  return `Cost ${dollars(usd)}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}`;
}

export function bothBills(record: TurnRecord, usd: number, showing: Showing) {
  const [cost, savedUsd] = [costWords(record, usd, showing), notableSavingUsd(record, showing)];
  if (savedUsd === undefined) return cost;
  const part = (partUsd: number, words: string) =>
    partUsd >= NOTABLE_USD ? `, of which ${dollars(partUsd)} ${words}` : '';
  const when = record.decision.route.isStay
    ? 'comes due if the conversation returns to your model'
    : "is only put off until your model's next turn";
  const later = part(putOffUsd(record), when);
  return `${cost}${part(wayBackUsd(record), 'was the way back to your model')}; about ${dollars(usd + savedUsd)} without rightsize${later}`;
}

const unitNotes = ({ isSubscription }: Showing) => (isSubscription ? [' (API)', ' (API-equivalent)'] : ['', '']);

/** `verb` says what became of `netUsd`, as in "saved". */
export function netForms(usd: number, verb: string, netUsd: number, showing: Showing, later = '') {
  const [short, long] = unitNotes(showing);
  const net = (about: string) => `${verb} ${dollars(Math.abs(netUsd)).replace(/^\$/, `${about}$`)}`;
  return [
    net('~') + short,
    net('~') + later + short,
    net('about ') + later + short,
    `cost ${dollars(usd)}, ${net('about ')}${later}${long}`,
  ];
}

/** The band's figure, from its shortest form up. A cache write that is only put off counts for neither of its two turns. */
export function savingForms(record: TurnRecord, usd: number, showing: Showing) {
  const savedUsd = isChanged(record) || record.helped ? notableSavingUsd(record, showing) : undefined;
  if (savedUsd === undefined) return unitNotes(showing).map((note) => `cost ${dollars(usd)}${note}`);
  const laterUsd = putOffUsd(record);
  const netUsd = savedUsd - laterUsd + wayBackUsd(record);
  const isMeantToCost = ['stronger', 'raised'].includes(record.decision.route.kind);
  const later = laterUsd >= NOTABLE_USD ? ` and put off ${dollars(laterUsd)}` : '';
  return netForms(usd, netUsd >= 0 ? 'saved' : isMeantToCost ? 'added' : 'lost', netUsd, showing, later);
}
