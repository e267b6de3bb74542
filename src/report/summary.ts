import { MIN_CHECKED_TURNS } from '../account/calibration';
import { LEVERS, type Lever } from '../account/records';
import type { Sums } from '../account/sums';
import { type Tokens, total, writtenTokens } from '../pricing/tokens';
import { count, dollars, percent, table, unbroken, wrap } from '../text/format';
import { type Report, rangeOf, savedUsdOf } from './figures';
import { changesWorthMaking } from './tips';

const BARS = '▁▂▃▄▅▆▇█';

function headline(sums: Sums) {
  const range = rangeOf(sums);
  const usd = savedUsdOf(sums);
  const net = `${usd < 0 ? 'lost' : 'saved'} ${dollars(Math.abs(usd))}`;
  if (sums.estimatedUsd === 0) return `Net, it ${net} in the last 30 days.`;
  if (range) return `Net saving in the last 30 days: ${dollars(range.lowUsd)} to ${dollars(range.highUsd)}.`;
  const checked = `${sums.check.turns} of the ${MIN_CHECKED_TURNS} untouched turns needed to check its estimates`;
  return `Too little data for a range.\n${wrap(`It has ${checked}. Unchecked, they say that it ${net} net.`)}`;
}

function levers({ saved }: Sums) {
  const sorted = Object.entries(saved).sort(([, a], [, b]) => b - a);
  const shown = sorted.filter(([, usd]) => Math.abs(usd) >= 0.0005);
  return shown
    .map(([lever, usd]) => unbroken(`${LEVERS[lever as Lever]} ${usd > 0 ? '+' : ''}${dollars(usd)}`))
    .join(', ');
}

function chart({ byDay }: Report) {
  const best = Math.max(...byDay.map(({ savedUsd }) => savedUsd));
  const bar = (usd: number) =>
    usd < 0 ? '-' : BARS.charAt(best > 0 ? Math.round((usd / best) * (BARS.length - 1)) : 0);
  const bars = byDay.map(({ spentUsd, savedUsd }) => (spentUsd > 0 ? bar(savedUsd) : '·')).join('');
  return `${bars} ${best > 0 ? `best ${dollars(best)}, ` : ''}- is a loss`;
}

export function whereItWent(usd: Tokens, coldUsd?: number) {
  const parts = {
    reads: usd.read,
    writes: writtenTokens(usd) + usd.input - (coldUsd ?? 0),
    output: usd.output,
    ...(coldUsd === undefined ? {} : { 'cold returns': coldUsd }),
  };
  return Object.entries(parts)
    .map(([name, part]) => unbroken(`${name} ${percent(part / total(usd))}`))
    .join(', ');
}

export function caveats(report: Report) {
  const { totals, isSubscription, unreadFiles, unreadRecords, isRecording, unrecordedTurns } = report;
  const { sums } = totals;
  return [
    isSubscription && 'Dollars are API-equivalent: a subscription is not billed in them.',
    sums.unlistedUsd > 0 && `${dollars(sums.unlistedUsd)} was on models with no price of their own.`,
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
    ['By lever', levers(sums)],
    ['By day', chart(report)],
    ['Money went', sums.spentUsd > 0 && whereItWent(sums.byBucket, sums.cacheUsd.cold)],
    [
      'Cost more',
      sums.changed > 0 && `${dearer.turns} of ${count(sums.changed, 'changed turn')}, by ${dollars(dearer.usd)} in all`,
    ],
    [
      'Watched',
      watched.turns > 0 &&
        `${count(watched.turns, 'turn')}; acting would have saved about ${dollars(watched.savedUsd)}`,
    ],
    ...changesWorthMaking(report).map((text, at) => [at === 0 ? 'Try' : '', text] as const),
  ]);
  return [headline(sums), '', rows, ...caveats(report)].join('\n');
}
