import { lightFormat } from 'date-fns/lightFormat';
import { accuracyOf, MIN_CHECKED_TURNS } from '../account/calibration';
import { UNCOUNTED, type Uncounted } from '../account/saving';
import type { Sums } from '../account/sums';
import { standingOf } from '../router/trust';
import { count, dollars, duration, percent, table, tokenCount } from '../text/format';
import { type Report, savedUsdOf } from './figures';
import { caveats } from './summary';

function accuracy({ check }: Sums) {
  const found = accuracyOf(check);
  if (!found) return `not known yet: ${check.turns} of the ${MIN_CHECKED_TURNS} untouched turns needed`;
  const range = `${percent(found.least)} to ${percent(found.most)}`;
  return `${count(check.turns, 'untouched turn')} cost ${percent(found.ratio)} of their estimates (${range})`;
}

const seconds = (ms: number) => `${(ms / 1000).toFixed(1)} s`;

function tasks(sums: Sums) {
  return Object.entries(sums.tasks)
    .map(
      ([name, task]) =>
        `${task.count} ${name}, at ${dollars(task.usd / task.count)} and ${(task.turns / task.count).toFixed(1)} turns each`,
    )
    .join('; ');
}

/** The cost of a turn with each setting that was changed in these days, and without it. */
function settingRows({ bySetting, turns, turnsUsd }: Sums) {
  return Object.entries(bySetting).flatMap(([setting, under]) => {
    const otherTurns = turns - under.turns;
    if (otherTurns === 0) return [];
    const each = (usd: number, amount: number) => `${dollars(usd / amount)} a turn over ${amount}`;
    return [`${setting}: ${each(under.usd, under.turns)}; without it, ${each(turnsUsd - under.usd, otherTurns)}`];
  });
}

export function detailsText(report: Report) {
  const { sums, coldReturns, trials } = report.totals;
  const { wait } = sums;
  const listed = (title: string, lines: string[]) => lines.map((line, at) => [at === 0 ? title : '', line] as const);
  const cold = coldReturns.map(({ atMs, usd, tokens, idleMs, compactUsd }) => {
    const what = `${lightFormat(atMs, 'MM-dd HH:mm')}, ${tokenCount(tokens)}${idleMs > 0 ? ` after ${duration(idleMs)}` : ''}`;
    return `${what}: ${dollars(usd)}; a compact would have saved ${usd > compactUsd ? dollars(usd - compactUsd) : 'nothing'}`;
  });
  const doubted = Object.entries(trials).flatMap(([key, each]) =>
    standingOf(each) === 'trusted' ? [] : `${key}: ${standingOf(each)}`,
  );
  const { allTime } = report;
  const rows = table([
    ['Estimates', accuracy(sums)],
    [
      'Not counted',
      Object.entries(sums.uncounted)
        .map(([why, turns]) => `${turns} ${UNCOUNTED[why as Uncounted]}`)
        .join(', ') || 'none',
    ],
    ['Time added', `${seconds(wait.ms)} over ${count(sums.turns, 'turn')}, ${wait.calls} of them rated by a model`],
    ['Whole tasks', tasks(sums) || 'none yet'],
    ...listed('Routes', doubted),
    ...listed('Settings', settingRows(sums)),
    ...listed('Cold returns', cold.length > 0 ? cold : ['none']),
    [
      'All time',
      `${dollars(allTime.spentUsd)} on ${count(allTime.turns, 'turn')}; net saving ${dollars(savedUsdOf(allTime))} by the estimates`,
    ],
  ]);
  return ['The last 30 days', '', rows, ...caveats(report)].join('\n');
}
