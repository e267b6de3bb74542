import { comparisonsOf } from '../account/comparison';
import { LEVERS, type Lever } from '../bills/saving';
import { type Tokens, total, writtenTokens } from '../pricing/tokens';
import { count, dollars, percent, signedDollars } from '../text/format';
import { page, table, unbroken } from '../text/page';
import { comparisonPage, missWarning } from './comparison';
import { periodWords, type Report, rangeOf, savedIn, wouldHaveSavedUsd } from './figures';
import { prefixWords } from './prefix';
import { changesWorthMaking } from './tips';

const BARS = '▁▂▃▄▅▆▇█';

/** Less does not show in a tenth of a cent. */
const isShown = (usd: number) => Math.abs(usd) >= 0.0005;
const signedUsd = (usd: number) => signedDollars(isShown(usd) ? usd : 0);

function netWords(report: Report, when: string) {
  const [{ usd }, range] = [savedIn(report), rangeOf(report)];
  const hasRange = range && dollars(range.lowUsd) !== dollars(range.highUsd);
  const ends = hasRange ? ` (${dollars(range.lowUsd)} to ${dollars(range.highUsd)})` : '';
  return `Net, it ${usd < 0 ? 'lost' : 'saved'} ${dollars(Math.abs(usd))}${when}${ends}.`;
}

function howKnown(report: Report) {
  const { measuredUsd, assumed } = savedIn(report);
  const assumptions = [
    [assumed.equalWorkUsd, 'if other models and helpers did the same work'],
    [
      assumed.effortUsd,
      `if lower effort saves what ${rangeOf(report) ? 'your own turns show' : 'a published test shows'}`,
    ],
    [assumed.readingAgainUsd, 'for reading again after compacts'],
  ] as const;
  const assumedWords = assumptions.flatMap(([part, words]) =>
    isShown(part) ? unbroken(`${signedUsd(part)} ${words}`) : [],
  );
  return table([
    ['Measured', `${signedUsd(measuredUsd)} on ratings, notes, pings, compacts and the cache`],
    ['Assumed', assumedWords.join(', ') || 'nothing'],
  ]);
}

function levers(report: Report) {
  const sorted = Object.entries(savedIn(report).byLever).sort(([, a], [, b]) => b - a);
  return sorted
    .flatMap(([lever, usd]) => (isShown(usd) ? unbroken(`${LEVERS[lever as Lever]} ${signedUsd(usd)}`) : []))
    .join(', ');
}

function chart({ byDay, chartDays }: Report) {
  const days = chartDays.map((name) => byDay.find(({ day }) => day === name));
  const savings = days.map((day) => day?.savedUsd ?? 0);
  const best = Math.max(...savings);
  const bar = (usd: number) =>
    usd < 0 ? '-' : BARS.charAt(best > 0 ? Math.round((usd / best) * (BARS.length - 1)) : 0);
  const notes = [best > 0 && `best day saved ${dollars(best)}`, savings.some((usd) => usd < 0) && '"-" is a loss'];
  const bars = days.map((day) => (day ? bar(day.savedUsd) : '·')).join('');
  return `${bars} ${notes.flatMap((note) => (note ? unbroken(note) : [])).join(', ')}`;
}

export function whereItWent(usd: Tokens, coldUsd?: number, more: Record<string, number> = {}) {
  const others = Object.entries(more).filter(([, part]) => isShown(part));
  const allUsd = others.reduce((sum, [, part]) => sum + part, total(usd));
  const parts = {
    'cache reads': usd.read,
    'new input': writtenTokens(usd) + usd.input - (coldUsd ?? 0),
    output: usd.output,
    ...(coldUsd ? { 'a cold cache': coldUsd } : {}),
    ...Object.fromEntries(others),
  };
  return Object.entries(parts)
    .map(([name, part]) => unbroken(`${name} ${percent(part / allUsd)}`))
    .join(', ');
}

export function caveats({ totals: { sums }, session, unreadFiles, unreadRecords, isRecording }: Report) {
  const { isSubscription, unrecordedTurns = 0 } = session ?? {};
  return page(
    isSubscription && 'Dollars are API-equivalent: a subscription is not billed in them.',
    !session && sums.spentUsd > 0 && 'Dollars are at API prices, in which a subscription is not billed.',
    sums.unlistedUsd > 0 && `${dollars(sums.unlistedUsd)} was on models with no price of their own.`,
    sums.unpriced > 0 &&
      `Left out of the saving: ${count(sums.unpriced, 'turn')} from before 0.1.3, whose records cannot show it. The spend is counted.`,
    unreadFiles > 0 && `Left out: ${count(unreadFiles, 'file')} of the store, damaged or from a newer version.`,
    unreadRecords > 0 && `Left out: ${count(unreadRecords, 'record')} of the store, damaged or from a newer version.`,
    !isRecording && 'The store cannot be written, so turns run unchanged and are not recorded.',
    unrecordedTurns > 0 && `Left out: ${count(unrecordedTurns, 'turn')} of this session that could not be recorded.`,
  );
}

export const isEmpty = ({ totals: { sums } }: Report) => sums.turns === 0 && sums.spentUsd === 0;
export const nothingYet = (report: Report) =>
  page(`Too little data: no turns ${periodWords(report.period)}.`, ...caveats(report));

function moneyRows(report: Report) {
  const { spentUsd, byBucket, cacheUsd, otherUsd, dearer, watched } = report.totals.sums;
  return [
    ['Saved by', levers(report)],
    ['By day', report.chartDays.length > 0 && chart(report)],
    ['Money went', spentUsd > 0 && whereItWent(byBucket, cacheUsd.cold, { 'searches and side calls': otherUsd })],
    [
      'Cost more',
      dearer.of > 0 && `${dearer.turns} of ${count(dearer.of, 'changed turn')}, by ${dollars(dearer.usd)} in all`,
    ],
    [
      'Watched',
      watched.turns > 0 &&
        `${count(watched.turns, 'turn')}; acting would have saved about ${dollars(wouldHaveSavedUsd(report))}`,
    ],
  ] as const;
}

/** A day or a session is asked about for its cost, and is too short to learn from. */
function shortPage(report: Report) {
  const { spentUsd, turns, overheadUsd } = report.totals.sums;
  return page(
    `You spent ${dollars(spentUsd)} on ${count(turns, 'turn')} ${periodWords(report.period)}, ${dollars(overheadUsd)} of it on rightsize's own calls. ${netWords(report, '')}`,
    howKnown(report),
    '',
    table(moneyRows(report)),
    ...caveats(report),
  );
}

/** Fits one screen of 80 columns. */
export function summaryPage(report: Report) {
  const { period, totals, session } = report;
  if (isEmpty(report)) return nothingYet(report);
  if (period.kind === 'today' || period.kind === 'session') return shortPage(report);
  const { spentUsd, turns, overheadUsd } = totals.sums;
  const comparisons = comparisonsOf(totals.compared);
  return page(
    comparisons.map(missWarning).find(Boolean),
    netWords(report, ` ${periodWords(period)}`),
    howKnown(report),
    '',
    table([
      ['Spent', `${dollars(spentUsd)} on ${count(turns, 'turn')}, ${dollars(overheadUsd)} of it by rightsize`],
      ...moneyRows(report),
      ['Always sent', prefixWords(report)],
      ...changesWorthMaking(report).map((text, at) => [at === 0 ? 'Try' : '', text] as const),
    ]),
    ...caveats(report),
    ...comparisons.slice(0, 1).flatMap((first) => ['', ...comparisonPage(first, session?.settings.compare !== 'off')]),
  );
}
