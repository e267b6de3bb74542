import { NAME_PREFIX, type Sums } from '../account/sums';
import { worthOf } from '../bills/saving';
import { labelOf } from '../pricing/model-id';
import { CATALOG, findModel } from '../pricing/models';
import { sum } from '../pricing/sum';
import { NO_TOKENS, writtenTokens } from '../pricing/tokens';
import { windowName } from '../pricing/windows';
import { bar, dollars, percent, printable, tokenCount } from '../text/format';
import { grid, page } from '../text/page';
import { caveats, isEmpty, nothingYet, spentWords } from './caveats';
import type { Report } from './figures';

// Where the money went: by project, by day and by model. Each table adds up to the report.

/** Less is rounding. */
const DUST_USD = 1e-6;

/** The dearest first. What has no project's name comes last, so that the rows add up to the whole. */
export function projectFigures(report: Report) {
  const { byProject, turns, spentUsd, saving } = report.totals.sums;
  const savedUsd = (part: typeof saving) => worthOf(part, report.factors).usd;
  const named = Object.entries(byProject)
    .map(([key, each]) => ({
      name: key.slice(NAME_PREFIX.length) as string | null,
      turns: each.turns,
      spentUsd: each.usd,
      savedUsd: savedUsd(each.saving),
    }))
    .sort((a, b) => b.spentUsd - a.spentUsd);
  const rest = (all: number, field: 'turns' | 'spentUsd' | 'savedUsd') =>
    named.reduce((left, each) => left - each[field], all);
  const unnamed = {
    name: null,
    turns: rest(turns, 'turns'),
    spentUsd: rest(spentUsd, 'spentUsd'),
    savedUsd: rest(savedUsd(saving), 'savedUsd'),
  };
  return unnamed.turns > 0 || unnamed.spentUsd > DUST_USD ? [...named, unnamed] : named;
}

/** Another name for the same model, such as a dated id, counts with it. `other` is searches and side calls, and null is unknown. */
export function modelFigures({ totals: { sums } }: Report) {
  const byKey = new Map<string | null, Sums['byModel'][string]>();
  const none = { usd: 0, requests: 0, tokens: NO_TOKENS };
  for (const [name, spent] of Object.entries(sums.byModel)) {
    const id = name.slice(NAME_PREFIX.length);
    const key = id ? (findModel(CATALOG, id)?.key ?? id) : 'other';
    byKey.set(key, sum(byKey.get(key) ?? none, spent));
  }
  const named = [...byKey].sort(([, a], [, b]) => b.usd - a.usd);
  const restUsd = named.reduce((left, [, { usd }]) => left - usd, sums.spentUsd);
  if (restUsd > DUST_USD) named.push([null, { ...none, usd: restUsd }]);
  return named.map(([model, { usd, requests, tokens }]) => ({
    model,
    requests,
    inputTokens: tokens.input,
    cacheWriteTokens: writtenTokens(tokens),
    cacheReadTokens: tokens.read,
    outputTokens: tokens.output,
    spentUsd: usd,
  }));
}

const number = (amount: number) => Math.round(amount).toLocaleString('en');

/** `spare` is the column that gives way where room is short. */
function tablePage(report: Report, rows: string[][], spare?: number) {
  if (isEmpty(report)) return nothingYet(report);
  return page(`${spentWords(report)}.`, '', grid(rows, spare), ...caveats(report));
}

/** A column with each amount's share of a limit, where that is known. One limit serves for all rows. */
function limitColumn({ rates: { five_hour: short, seven_day: long } }: Report) {
  const [kind, rate] = long ? ['seven_day', long] : ['five_hour', short];
  return {
    title: rate ? [`Of ${windowName(kind, true)}`] : [],
    cell: (usd: number) => (rate ? [`${(usd * rate).toFixed(usd * rate < 10 ? 1 : 0)}%`] : []),
  };
}

export function projectsPage(report: Report) {
  const limit = limitColumn(report);
  // The name comes last, since its letters may be of any width.
  const rows = projectFigures(report).map(({ spentUsd, savedUsd, turns, name }) => [
    ...limit.cell(spentUsd),
    dollars(spentUsd),
    dollars(savedUsd),
    number(turns),
    name === null ? '(before 0.2.0)' : printable(name),
  ]);
  return tablePage(report, [[...limit.title, 'Spent', 'Saved', 'Turns', 'Project'], ...rows]);
}

const BAR_CELLS = 12;

export function daysPage(report: Report) {
  const [limit, mostUsd] = [limitColumn(report), Math.max(DUST_USD, ...report.byDay.map(({ spentUsd }) => spentUsd))];
  const rows = report.byDay.map(({ day, spentUsd, savedUsd, turns }) => [
    day,
    bar(Math.max(1 / BAR_CELLS, spentUsd / mostUsd), BAR_CELLS),
    ...limit.cell(spentUsd),
    dollars(spentUsd),
    dollars(savedUsd),
    number(turns),
  ]);
  return tablePage(report, [['Day', '', ...limit.title, 'Spent', 'Saved', 'Turns'], ...rows], 4 + limit.title.length);
}

export function modelsPage(report: Report) {
  const [limit, { spentUsd: allUsd }] = [limitColumn(report), report.totals.sums];
  const rows = modelFigures(report).map(({ model, spentUsd, requests, outputTokens }) => [
    ...limit.cell(spentUsd),
    dollars(spentUsd),
    percent(spentUsd / (allUsd || 1)),
    requests > 0 ? number(requests) : '',
    requests > 0 ? tokenCount(outputTokens) : '',
    model === null ? '(before 0.3.0)' : model === 'other' ? 'Searches and side calls' : labelOf(model),
  ]);
  return tablePage(
    report,
    [[...limit.title, 'Spent', 'Share', 'Requests', 'Output', 'Model'], ...rows],
    3 + limit.title.length,
  );
}
