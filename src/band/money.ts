import type { RunRecord } from '../account/records';
import {
  isChanged,
  putOffUsd,
  savingOf,
  watchedSaving,
  wayBackUsd,
  wholeSaving,
  whyUncounted,
} from '../account/saving';
import { worthOf } from '../conversation/saving';
import type { MeasuredFactors } from '../pricing/effort';
import { PRICE_NOTES } from '../pricing/models';
import { spentUsd } from '../pricing/spend';
import { dollars } from '../text/format';

// What a finished turn cost and saved.

/** A turn that rightsize left alone shows both bills only where they differ by this much, as on the way home. */
const NOTABLE_USD = 0.01;

/** `savedUsd` is absent where there is nothing to say of a saving. For a watched turn it is what acting would have saved. */
function moneyOf(record: RunRecord, factors: MeasuredFactors) {
  const { spend, end, helped } = record;
  if (!end || helped?.running || spend.length === 0) return undefined;
  const usd = spentUsd(spend) + (helped?.usd ?? 0);
  const watched = record.decision.route.kind !== 'stay' && watchedSaving(record);
  if (watched) return { usd, savedUsd: worthOf(watched, factors, true).usd - worthOf(savingOf(record), factors).usd };
  const savedUsd = worthOf(wholeSaving(record), factors).usd;
  const isSilent = isChanged(record) ? whyUncounted(record) : Math.abs(savedUsd) < NOTABLE_USD;
  return { usd, savedUsd: isSilent ? undefined : savedUsd };
}

/** Beside its second bill. */
export function costWords(record: RunRecord, factors: MeasuredFactors, isSubscription: boolean) {
  const { usd, savedUsd } = moneyOf(record, factors) ?? {};
  if (usd === undefined) return undefined;
  const notes = [
    isSubscription && 'API-equivalent',
    record.spend.map(({ purpose, priceSource }) => purpose !== 'other' && PRICE_NOTES[priceSource]).find(Boolean),
  ].filter(Boolean);
  const cost = `Cost ${dollars(usd)}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}`;
  if (savedUsd === undefined) return cost;
  if (record.isWatched) return `${cost}; about ${dollars(usd - savedUsd)} had it acted`;
  const part = (partUsd: number, words: string) =>
    partUsd >= NOTABLE_USD ? `, of which ${dollars(partUsd)} ${words}` : '';
  const later = part(putOffUsd(record), "is only put off until your model's next turn");
  return `${cost}${part(wayBackUsd(record), 'was the way back to your model')}; about ${dollars(usd + savedUsd)} without rightsize${later}`;
}

/** The band's figure, from its shortest form up. A cache write that is only put off counts for neither of its two turns. */
export function savingForms(record: RunRecord, factors: MeasuredFactors, isSubscription: boolean) {
  const { usd, savedUsd } = moneyOf(record, factors) ?? {};
  if (usd === undefined) return [];
  const [short, long] = isSubscription ? [' (API)', ' (API-equivalent)'] : ['', ''];
  const isOfRoute = record.isWatched || isChanged(record) || record.helped;
  if (savedUsd === undefined || !isOfRoute) return [short, long].map((note) => `cost ${dollars(usd)}${note}`);

  const laterUsd = putOffUsd(record);
  const netUsd = savedUsd - laterUsd + wayBackUsd(record);
  const amount = (about: string) => dollars(Math.abs(netUsd)).replace(/^\$/, `${about}$`);
  const isMeantToCost = ['stronger', 'raised'].includes(record.decision.route.kind);
  const [saves, costs] = record.isWatched ? ['would save', 'would add'] : ['saved', isMeantToCost ? 'added' : 'lost'];
  const net = (about: string) => `${netUsd < 0 ? costs : saves} ${amount(about)}`;
  const later = laterUsd >= NOTABLE_USD ? ` and put off ${dollars(laterUsd)}` : '';
  const whole = `cost ${dollars(usd)}, ${net('about ')}${later}${long}`;
  return [net('~') + short, net('~') + later + short, net('about ') + later + short, whole];
}
