import type { LimitRates } from '../account/limit-rates';
import { LIVES, type Ttl } from '../pricing/tokens';
import { lightNameIn, type SettingKey, type Settings } from '../settings/schema';
import { dollars } from '../text/format';
import { table, unbroken } from '../text/page';
import { asShare } from './units';

// The changes that can be advised, and their ranking. The replay prices them from transcripts, and a session from its store.

/** `apply` and `undo` are commands to type. */
export type Remedy = { change: string; text: string; apply: string; undo: string };
export type Tip = Remedy & { monthlyUsd: number };

/** Undoing a setting puts back the value that it has now. */
export function settingRemedies(settings: Settings) {
  const remedy = <Key extends SettingKey>(change: string, text: string, key: Key, value: Settings[Key]): Remedy => ({
    change,
    text,
    apply: `/rightsize set ${key} ${value}`,
    undo: `/rightsize set ${key} ${settings[key]}`,
  });
  const light = lightNameIn(settings);
  return {
    cheaper: remedy('rightsize', 'Let easy work run on a cheaper model', 'cheaperModel', 'automatic'),
    lightFirst: remedy('light-first', `${light} first, though it scores lower on hard tasks`, 'lightFirst', 'on'),
    compacts: remedy('compact', 'Compact long conversations where that pays', 'autoCompact', 'when it pays'),
    lists: remedy('short lists', 'Shorten unused skills and agents; Claude may pick less well', 'shortLists', 'on'),
    breaks: remedy('compact before breaks', 'Compact before the cache goes cold', 'beforeCold', 'compact'),
    act: remedy('act', 'Let rightsize act', 'mode', 'act'),
    noRouting: remedy('no routing', 'Stop routing, which costs more than it saves on your work', 'routing', 'off'),
  };
}

export const lifeRemedy = (ttl: Ttl): Remedy => ({
  change: `cache ${ttl}`,
  text: `Use a ${LIVES[ttl]} cache`,
  apply: `/rightsize cache ${ttl}`,
  undo: '/rightsize cache default',
});

const MONTH_DAYS = 30;
/** A few days of work say too little of a month, and count as a week with its days off. */
const LEAST_DAYS = 7;
/** What an amount over so many days comes to in a month. */
export const perMonth = (usd: number, days: number) => (usd * MONTH_DAYS) / Math.max(LEAST_DAYS, days);

const MOST_TIPS = 5;
/** Less is not worth a change of habit. */
const MIN_MONTHLY_USD = 1;

export const rankTips = <T extends Tip>(tips: readonly T[]) =>
  tips
    .filter(({ monthlyUsd }) => monthlyUsd >= MIN_MONTHLY_USD)
    .sort((a, b) => b.monthlyUsd - a.monthlyUsd)
    .slice(0, MOST_TIPS);

/** An estimate has no cents to speak of. */
export const roughDollars = (usd: number) =>
  Math.abs(usd) < 10 ? dollars(usd) : `${usd < 0 ? '-' : ''}$${Math.round(Math.abs(usd)).toLocaleString('en')}`;

export const tipsTable = (tips: readonly Tip[], rates: LimitRates = {}) =>
  table(
    tips.flatMap(({ text, apply, undo, monthlyUsd }, at) => [
      [`${at + 1}.`, `${text}: ${unbroken(asShare(monthlyUsd, rates) ?? roughDollars(monthlyUsd))}`],
      ['', `${unbroken(apply)}  ${unbroken(`(undo: ${undo})`)}`],
    ]),
  );
