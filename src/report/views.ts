import { dayOf } from '../store/calendar';
import type { Page } from '../text/page';
import { figuresOf, type Period, type Report } from './figures';
import { summaryPage } from './summary';
import { daysPage, modelFigures, modelsPage, projectFigures, projectsPage } from './tables';

export type TableRow = Record<string, string | number | null>;
/** `columns` are the names in each of the `rows`, which are for a spreadsheet and have no total. */
type ReportView = {
  period: Period;
  page(report: Report, advice?: Page): Page;
  figures(report: Report): object;
  columns: string[];
  rows(report: Report): TableRow[];
};

function summaryRow(report: Report) {
  const { turns, spentUsd, savedUsd, baselineUsd, overheadUsd } = figuresOf(report);
  return { from: report.firstDay, to: dayOf(report.nowMs), turns, spentUsd, savedUsd, baselineUsd, overheadUsd };
}

const summaryOf = (kind: 'recent' | 'today' | 'session'): ReportView => ({
  period: { kind },
  page: summaryPage,
  figures: figuresOf,
  columns: ['from', 'to', 'turns', 'spentUsd', 'savedUsd', 'baselineUsd', 'overheadUsd'],
  rows: (report) => [summaryRow(report)],
});

/** In the JSON its rows stand under `field`. */
const tableOf = (field: string, page: ReportView['page'], rows: ReportView['rows'], columns: string[]): ReportView => ({
  period: { kind: 'recent' },
  page,
  figures: (report) => ({ ...figuresOf(report), [field]: rows(report) }),
  columns,
  rows,
});

const TOKEN_COLUMNS = ['inputTokens', 'cacheWriteTokens', 'cacheReadTokens', 'outputTokens'];

/** Each report that has a form as JSON, by the word that asks for it. A session and a shell both read them from here. */
export const VIEWS = new Map([
  ['', summaryOf('recent')],
  ['today', summaryOf('today')],
  ['session', summaryOf('session')],
  ['days', tableOf('byDay', daysPage, ({ byDay }) => byDay, ['day', 'turns', 'spentUsd', 'savedUsd'])],
  ['models', tableOf('models', modelsPage, modelFigures, ['model', 'requests', ...TOKEN_COLUMNS, 'spentUsd'])],
  ['projects', tableOf('projects', projectsPage, projectFigures, ['name', 'turns', 'spentUsd', 'savedUsd'])],
]);
