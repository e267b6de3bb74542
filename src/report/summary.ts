import { comparisonsOf } from '../account/comparison';
import { LEVERS, type Lever } from '../bills/saving';
import { labelOf } from '../pricing/model-id';
import { type Tokens, total, writtenTokens } from '../pricing/tokens';
import { count, dollars, percent, printable, signedDollars, whenWords } from '../text/format';
import { type Page, page, table, unbroken } from '../text/page';
import { caveats, isEmpty, nothingYet, spentWords } from './caveats';
import { comparisonPage, missWarning } from './comparison';
import { periodWords, type Report, rangeOf, savedIn, wouldHaveSavedUsd } from './figures';
import { prefixWords } from './prefix';
import { asShare, inUnits } from './units';

const BARS = '▁▂▃▄▅▆▇█';

/** Less does not show in a tenth of a cent. */
const isShown = (usd: number) => Math.abs(usd) >= 0.0005;
const signedUsd = (usd: number) => signedDollars(isShown(usd) ? usd : 0);

function netWords(report: Report, when: string) {
  const [{ usd }, range] = [savedIn(report), rangeOf(report)];
  const hasRange = range && dollars(range.lowUsd) !== dollars(range.highUsd);
  const ends = hasRange ? ` (${dollars(range.lowUsd)} to ${dollars(range.highUsd)})` : '';
  return `Net, it ${usd < 0 ? 'lost' : 'saved'} ${inUnits(Math.abs(usd), report.rates)}${when}${ends}.`;
}

function howKnown(report: Report) {
  const { measuredUsd, assumed } = savedIn(report);
  const assumptions = [
    [assumed.equalWorkUsd, 'if other models and helpers did the same work'],
    [
      assumed.effortUsd,
      `if lower effort saves what ${rangeOf(report) ? 'your own turns show' : 'a published test shows'}`,
    ],
    [assumed.listsUsd, 'by the characters cut from lists'],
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

const MOST_COSTLY = 3;

function costliestRows({ totals, nowMs, rates }: Report) {
  return totals.costliest.slice(0, MOST_COSTLY).map(({ atMs, usd, project, work, model }, at) => {
    const what = [
      work?.replace('-', ' ') ?? 'a turn',
      model && `on ${labelOf(model)}`,
      project && `in ${printable(project)}`,
    ];
    const cost = asShare(usd, rates, 'least')?.concat(` (${dollars(usd)})`) ?? dollars(usd);
    return [
      at === 0 ? 'Costliest' : '',
      `${cost}, ${whenWords(atMs, nowMs)}: ${what.filter(Boolean).join(' ')}`,
    ] as const;
  });
}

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
    ...costliestRows(report),
  ] as const;
}

/** A day or a session is asked about for its cost, and is too short to learn from. */
function shortPage(report: Report) {
  return page(
    `${spentWords(report)}, ${dollars(report.totals.sums.overheadUsd)} of it on rightsize's own calls. ${netWords(report, '')}`,
    howKnown(report),
    '',
    table(moneyRows(report)),
    ...caveats(report),
  );
}

/** Without the `advice`, it fits one screen of 80 columns. */
export function summaryPage(report: Report, advice: Page = []) {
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
      [
        'Spent',
        `${inUnits(spentUsd, report.rates)} on ${count(turns, 'turn')}, ${dollars(overheadUsd)} of it by rightsize`,
      ],
      ...moneyRows(report),
      ['Always sent', prefixWords(report)],
    ]),
    ...caveats(report),
    ...comparisons.slice(0, 1).flatMap((first) => ['', ...comparisonPage(first, session?.settings.compare !== 'off')]),
    ...(advice.length > 0 ? ['', ...advice] : []),
  );
}
