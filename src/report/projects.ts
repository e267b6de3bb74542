import { PROJECT_PREFIX } from '../account/sums';
import { worthOf } from '../bills/saving';
import { count, dollars, printable } from '../text/format';
import { grid, page } from '../text/page';
import { periodWords, type Report } from './figures';
import { caveats, isEmpty, nothingYet } from './summary';

/** The dearest first. What has no project's name comes last, so that the rows add up to the whole. */
export function projectFigures(report: Report) {
  const { byProject, turns, spentUsd, saving } = report.totals.sums;
  const savedUsd = (part: typeof saving) => worthOf(part, report.factors).usd;
  const named = Object.entries(byProject)
    .map(([key, each]) => ({
      name: key.slice(PROJECT_PREFIX.length) as string | null,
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
  return unnamed.turns > 0 || unnamed.spentUsd > 1e-6 ? [...named, unnamed] : named;
}

export function projectsPage(report: Report) {
  if (isEmpty(report)) return nothingYet(report);
  const { turns, spentUsd } = report.totals.sums;
  // The name comes last, since its letters may be of any width.
  const rows = projectFigures(report).map((project) => [
    dollars(project.spentUsd),
    dollars(project.savedUsd),
    project.turns.toLocaleString('en'),
    project.name === null ? '(before 0.2.0)' : printable(project.name),
  ]);
  return page(
    `You spent ${dollars(spentUsd)} on ${count(turns, 'turn')} ${periodWords(report.period)}.`,
    '',
    grid([['Spent', 'Saved', 'Turns', 'Project'], ...rows]),
    ...caveats(report),
  );
}
