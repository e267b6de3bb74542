import { lightFormat } from 'date-fns/lightFormat';
import { comparisonsOf } from '../account/comparison';
import { type Sums, UNCOUNTED, type Uncounted } from '../account/sums';
import { worthOf } from '../bills/saving';
import { pausesIn, trialWords } from '../router/trust';
import { count, dollars, duration, tokenCount } from '../text/format';
import { page, table } from '../text/page';
import { caveats } from './caveats';
import { comparisonDetails, missWarning } from './comparison';
import { type Report, savedIn } from './figures';
import { prefixPage } from './prefix';

const estimates = ({ calibration: { turns, estimate, actual } }: Sums) =>
  estimate > 0 &&
  `Cache writes aside, it expected ${dollars(estimate)} for ${count(turns, 'turn')}, and the cost was ${dollars(actual)}. Later choices allow for that; no saving rests on it`;

const seconds = (ms: number) => `${(ms / 1000).toFixed(1)} s`;

function tasks(sums: Sums) {
  return Object.entries(sums.tasks)
    .map(
      ([name, task]) =>
        `${task.count} ${name}, at ${dollars(task.usd / task.count)} and ${(task.turns / task.count).toFixed(1)} turns each`,
    )
    .join('; ');
}

/** What a turn cost and saved with each setting that was changed in these days, and without it. */
function settingRows(report: Report) {
  const { bySetting, turns, turnsUsd } = report.totals.sums;
  const each = (amount: number, usd: number, savedUsd: number) =>
    `${dollars(usd / amount)} a turn over ${amount}, ${savedUsd < 0 ? 'losing' : 'saving'} ${dollars(Math.abs(savedUsd) / amount)}`;
  return Object.entries(bySetting).flatMap(([setting, under]) => {
    const [otherTurns, savedUsd] = [turns - under.turns, worthOf(under.saving, report.factors).usd];
    if (otherTurns === 0 || under.turns === 0) return [];
    const without = each(otherTurns, turnsUsd - under.usd, savedIn(report).usd - savedUsd);
    return [`${setting}: ${each(under.turns, under.usd, savedUsd)}; without it, ${without}`];
  });
}

export function detailsPage(report: Report) {
  const { sums, coldReturns, trials } = report.totals;
  const { wait } = sums;
  const listed = (title: string, lines: string[]) => lines.map((line, at) => [at === 0 ? title : '', line] as const);
  const cold = coldReturns.map(({ atMs, usd, tokens, idleMs, compactUsd }) => {
    const what = `${lightFormat(atMs, 'MM-dd HH:mm')}, ${tokenCount(tokens)}${idleMs > 0 ? ` after ${duration(idleMs)}` : ''}`;
    return `${what}: ${dollars(usd)}; a compact would have saved ${usd > compactUsd ? dollars(usd - compactUsd) : 'nothing'}`;
  });
  const doubted = pausesIn(trials).map(
    ({ key, promptsLeft }) =>
      `${trialWords(key)}: paused for ${count(promptsLeft, 'more prompt')}, since it went wrong too often`,
  );
  const { allTime } = report;
  const leftOut = allTime.unpriced > 0 ? `, without ${count(allTime.unpriced, 'turn')} from before 0.1.3` : '';
  const compared = comparisonsOf(report.totals.compared).flatMap((comparison) =>
    page('', missWarning(comparison), ...comparisonDetails(comparison, report.session?.settings.compare !== 'off')),
  );
  const rows = table([
    ['Forecasts', estimates(sums)],
    [
      'No saving on',
      Object.entries(sums.uncounted)
        .map(([why, turns]) => `${count(turns, 'turn')} ${UNCOUNTED[why as Uncounted]}`)
        .join(', ') || 'none',
    ],
    ['Time added', `${seconds(wait.ms)} over ${count(sums.turns, 'turn')}, ${wait.calls} of them rated by a model`],
    ['Whole tasks', tasks(sums) || 'none yet'],
    ...listed('Held back', doubted),
    ...listed('Settings', settingRows(report)),
    ...listed('Cold cache', cold.length > 0 ? cold : ['none']),
    [
      'All time',
      `${dollars(allTime.spentUsd)} on ${count(allTime.turns, 'turn')}; net saving ${dollars(worthOf(allTime.saving, report.factors).usd)}${leftOut}`,
    ],
  ]);
  return page('The last 30 days', '', rows, ...caveats(report), ...prefixPage(report), ...compared);
}
