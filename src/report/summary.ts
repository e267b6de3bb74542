import { comparisonsOf } from '../account/comparison';
import type { Sums } from '../account/sums';
import { LEVERS, type Lever } from '../conversation/saving';
import { type Tokens, total, writtenTokens } from '../pricing/tokens';
import { count, dollars, percent, signedDollars, table, unbroken, wrap } from '../text/format';
import { comparisonText, missWarning } from './comparison';
import { type Report, rangeOf, savedIn, wouldHaveSavedUsd } from './figures';
import { prefixWords } from './prefix';
import { changesWorthMaking } from './tips';

const BARS = '▁▂▃▄▅▆▇█';

/** Less does not show in a tenth of a cent. */
const isShown = (usd: number) => Math.abs(usd) >= 0.0005;
const signedUsd = (usd: number) => signedDollars(isShown(usd) ? usd : 0);

function headline(report: Report) {
  const [{ usd, measuredUsd, assumed }, range] = [savedIn(report), rangeOf(report)];
  const net = `Net, it ${usd < 0 ? 'lost' : 'saved'} ${dollars(Math.abs(usd))} in the last 30 days`;
  const hasRange = range && dollars(range.lowUsd) !== dollars(range.highUsd);
  const assumptions = [
    [assumed.equalWorkUsd, 'if other models and helpers did the same work'],
    [assumed.effortUsd, range ? "by your comparison turns' effort factor" : 'by a published effort factor'],
    [assumed.readingAgainUsd, 'for reading again after compacts'],
  ] as const;
  const assumedWords = assumptions.flatMap(([part, words]) =>
    isShown(part) ? unbroken(`${signedUsd(part)} ${words}`) : [],
  );
  const rows = table([
    ['Measured', `${signedUsd(measuredUsd)} on ratings, notes, pings, compacts and the cache`],
    ['Assumed', assumedWords.join(', ') || 'nothing'],
  ]);
  return `${net}${hasRange ? ` (${dollars(range.lowUsd)} to ${dollars(range.highUsd)})` : ''}.\n${rows}`;
}

function levers(report: Report) {
  const sorted = Object.entries(savedIn(report).byLever).sort(([, a], [, b]) => b - a);
  return sorted
    .flatMap(([lever, usd]) => (isShown(usd) ? unbroken(`${LEVERS[lever as Lever]} ${signedUsd(usd)}`) : []))
    .join(', ');
}

function chart({ byDay }: Report) {
  const best = Math.max(...byDay.map(({ savedUsd }) => savedUsd));
  const bar = (usd: number) =>
    usd < 0 ? '-' : BARS.charAt(best > 0 ? Math.round((usd / best) * (BARS.length - 1)) : 0);
  const bars = byDay.map(({ spentUsd, savedUsd }) => (spentUsd > 0 ? bar(savedUsd) : '·')).join('');
  return `${bars} ${best > 0 ? `best ${dollars(best)}, ` : ''}- is a loss`;
}

export function whereItWent(usd: Tokens, coldUsd?: number, more: Record<string, number> = {}) {
  const others = Object.entries(more).filter(([, part]) => isShown(part));
  const allUsd = others.reduce((sum, [, part]) => sum + part, total(usd));
  const parts = {
    reads: usd.read,
    writes: writtenTokens(usd) + usd.input - (coldUsd ?? 0),
    output: usd.output,
    ...(coldUsd === undefined ? {} : { 'cold returns': coldUsd }),
    ...Object.fromEntries(others),
  };
  return Object.entries(parts)
    .map(([name, part]) => unbroken(`${name} ${percent(part / allUsd)}`))
    .join(', ');
}

const unpricedWords = ({ unpriced }: Sums) =>
  wrap(
    `Left out of the saving: ${count(unpriced, 'turn')} from before 0.1.3, whose records cannot show it. The spend is counted.`,
  );

export function caveats(report: Report) {
  const { totals, isSubscription, unreadFiles, unreadRecords, isRecording, unrecordedTurns } = report;
  const { sums } = totals;
  return [
    isSubscription && 'Dollars are API-equivalent: a subscription is not billed in them.',
    sums.unlistedUsd > 0 && `${dollars(sums.unlistedUsd)} was on models with no price of their own.`,
    sums.unpriced > 0 && unpricedWords(sums),
    unreadFiles > 0 && `Left out: ${count(unreadFiles, 'file')} of the store, damaged or from a newer version.`,
    unreadRecords > 0 && `Left out: ${count(unreadRecords, 'record')} of the store, damaged or from a newer version.`,
    !isRecording && 'The store cannot be written, so turns run unchanged and are not recorded.',
    unrecordedTurns > 0 && `Left out: ${count(unrecordedTurns, 'turn')} of this session that could not be recorded.`,
  ].flatMap((line) => (line ? [line] : []));
}

/** Fits one screen of 80 columns. */
export function summaryText(report: Report) {
  const { sums } = report.totals;
  if (sums.turns === 0) return ['Too little data: no turns in the last 30 days.', ...caveats(report)].join('\n');
  const { dearer, watched } = sums;
  const rows = table([
    [
      'Spent',
      `${dollars(sums.spentUsd)} on ${count(sums.turns, 'turn')}, ${dollars(sums.overheadUsd)} of it by rightsize`,
    ],
    ['By lever', levers(report)],
    ['By day', chart(report)],
    [
      'Money went',
      sums.spentUsd > 0 && whereItWent(sums.byBucket, sums.cacheUsd.cold, { 'searches and side calls': sums.otherUsd }),
    ],
    ['Prefix', prefixWords(report)],
    [
      'Cost more',
      dearer.of > 0 && `${dearer.turns} of ${count(dearer.of, 'changed turn')}, by ${dollars(dearer.usd)} in all`,
    ],
    [
      'Watched',
      watched.turns > 0 &&
        `${count(watched.turns, 'turn')}; acting would have saved about ${dollars(wouldHaveSavedUsd(report))}`,
    ],
    ...changesWorthMaking(report).map((text, at) => [at === 0 ? 'Try' : '', text] as const),
  ]);
  const comparisons = comparisonsOf(report.totals.compared);
  const warnings = comparisons.flatMap((comparison) => missWarning(comparison) ?? []).slice(0, 1);
  const compared = comparisons
    .slice(0, 1)
    .flatMap((first) => ['', comparisonText(first, report.settings.compare === 'on')]);
  return [...warnings, headline(report), '', rows, ...caveats(report), ...compared].join('\n');
}
