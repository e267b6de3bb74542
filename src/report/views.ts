import { figuresOf, type Period, type Report } from './figures';
import { projectFigures, projectsPage } from './projects';
import { summaryPage } from './summary';

const summaryOf = (period: Period) => ({ period, page: summaryPage, figures: figuresOf });

/** Each report that has a form as JSON, by the word that asks for it. A session and a shell both read them from here. */
export const VIEWS = new Map([
  ['', summaryOf({ kind: 'recent' })],
  ['today', summaryOf({ kind: 'today' })],
  ['session', summaryOf({ kind: 'session' })],
  [
    'projects',
    {
      ...summaryOf({ kind: 'recent' }),
      page: projectsPage,
      figures: (report: Report) => ({ ...figuresOf(report), projects: projectFigures(report) }),
    },
  ],
]);
