import type { LimitRates } from '../account/limit-rates';
import type { TurnRecord } from '../account/records';
import { isChanged, isComplete, putOffUsd, wayBackUsd, wholeSaving } from '../account/saving';
import { type Lever, worthOf } from '../bills/saving';
import type { MeasuredFactors } from '../pricing/effort';
import { PRICE_NOTES } from '../pricing/models';
import { spentUsd } from '../pricing/spend';
import { dollars } from '../text/format';
import { asShare, inUnits } from './units';

// What a finished turn cost and saved.

/** A turn that rightsize left alone shows both bills only where they differ by this much, as on the way home. */
const NOTABLE_USD = 0.01;

/** What a turn's dollars are shown with. */
export type Showing = { factors: MeasuredFactors; isSubscription: boolean; rates: LimitRates };

/** With its helpers. Nothing until all of them have ended. */
export const costOf = ({ spend, end, helped }: TurnRecord) =>
  !end || helped?.running || spend.length === 0 ? undefined : spentUsd(spend) + (helped?.usd ?? 0);

function notableSavingUsd(record: TurnRecord, { factors }: Showing) {
  const { usd } = worthOf(wholeSaving(record), factors);
  return (isChanged(record) ? isComplete(record) || record.helped?.hasFailed : Math.abs(usd) >= NOTABLE_USD)
    ? usd
    : undefined;
}

export function costWords({ spend }: TurnRecord, usd: number, { isSubscription, rates }: Showing) {
  const ofPrice = spend
    .map(({ purpose, priceSource }) => purpose !== 'other' && PRICE_NOTES[priceSource])
    .find(Boolean);
  const notes = [isSubscription && !asShare(usd, rates) && 'API-equivalent', ofPrice].filter(Boolean);
  return `Cost ${inUnits(usd, rates)}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}`;
}

export const aboutWords = (usd: number, { rates }: Showing) => asShare(usd, rates) ?? `about ${dollars(usd)}`;

/** These save in a turn whichever way it is routed. */
const OTHER_LEVERS = { warm: 'keeping the cache warm', compact: 'the compact', lists: 'short lists' };

function byOtherLevers(record: TurnRecord, { factors }: Showing) {
  const { byLever } = worthOf(wholeSaving(record), factors);
  const parts = Object.entries(OTHER_LEVERS).map(([lever, name]) => ({ name, usd: byLever[lever as Lever] ?? 0 }));
  const notable = parts.filter(({ usd }) => Math.abs(usd) >= NOTABLE_USD);
  return {
    usd: parts.reduce((sum, { usd }) => sum + usd, 0),
    words: notable.map(({ name, usd }) => `; ${name} ${usd < 0 ? 'lost' : 'saved'} ${dollars(Math.abs(usd))}`).join(''),
  };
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
  return `${cost}${part(wayBackUsd(record), 'was the way back to your model')}; ${aboutWords(usd + savedUsd, showing)} without rightsize${later}${byOtherLevers(record, showing).words}`;
}

const unitNotes = ({ isSubscription }: Showing) => (isSubscription ? [' (API)', ' (API-equivalent)'] : ['', '']);

/** From the shortest form up. `verb` says what became of the amount, as in "saved", and `more` follows it where there is room. */
export function amountForms(verb: string, usd: number, showing: Showing, more = '') {
  const [short, long] = unitNotes(showing);
  const forms = [
    ['least', '~', '', short],
    ['short', '~', more, short],
    ['long', 'about ', more, short],
    ['long', 'about ', more, long],
  ] as const;
  return forms.map(([form, about, after, note]) => {
    const share = asShare(usd, showing.rates, form);
    return `${verb} ${share ?? dollars(Math.abs(usd)).replace(/^\$/, `${about}$`)}${after}${share ? '' : note}`;
  });
}

/** The longest form has the turn's cost too. */
export function netForms(usd: number, verb: string, netUsd: number, showing: Showing, more = '') {
  const forms = amountForms(verb, netUsd, showing, more);
  return forms.with(-1, `cost ${inUnits(usd, showing.rates)}, ${forms.at(-1)}`);
}

function costForms(usd: number, showing: Showing) {
  if (asShare(usd, showing.rates)) return amountForms('cost', usd, showing);
  return unitNotes(showing).map((note) => `cost ${dollars(usd)}${note}`);
}

/** The band's figure, which is the route's own, from its shortest form up. A cache write that is only put off counts for neither of its two turns. */
export function savingForms(record: TurnRecord, usd: number, showing: Showing) {
  const savedUsd = isChanged(record) || record.helped ? notableSavingUsd(record, showing) : undefined;
  if (savedUsd === undefined) return costForms(usd, showing);
  const [laterUsd, others] = [putOffUsd(record), byOtherLevers(record, showing)];
  const netUsd = savedUsd - laterUsd + wayBackUsd(record) - others.usd;
  const isMeantToCost = ['stronger', 'raised'].includes(record.decision.route.kind);
  const later = laterUsd >= NOTABLE_USD ? ` and put off ${dollars(laterUsd)}` : '';
  return netForms(usd, netUsd >= 0 ? 'saved' : isMeantToCost ? 'added' : 'lost', netUsd, showing, later + others.words);
}
