import { dollars, tokenCount } from '../text/format';
import { page, table, unbroken, verbatim } from '../text/page';
import { prefixFigures, type Report } from './figures';

function costWordsOf({ tokens, usd, calls }: ReturnType<typeof prefixFigures>[number]) {
  const size = tokens === 0 && calls !== undefined ? 'loads on demand' : `${tokenCount(tokens)} tokens`;
  return [size, dollars(usd), ...(calls === 0 ? ['never called'] : [])].join(', ');
}

/** For one row of the summary. */
export const prefixWords = (report: Report) =>
  prefixFigures(report)
    .map((item) => `${item.name} ${unbroken(`(${costWordsOf(item)})`)}`)
    .join('; ');

/** With what to change. */
export function prefixPage(report: Report) {
  const figures = prefixFigures(report);
  if (figures.length === 0) return [];
  const shownUsd = figures.reduce((sum, { usd }) => sum + usd, 0);
  const otherUsd = Object.values(report.totals.sums.prefix).reduce((sum, { usd }) => sum + usd, -shownUsd);
  return page(
    '',
    'What every request carries, and its cost in the last 30 days',
    ...figures.flatMap((item) => [
      table([['-', `${item.name}: ${costWordsOf(item)}`]]),
      verbatim(`     ${item.change}`),
    ]),
    otherUsd >= 0.01 && `The same in other projects, or since removed, cost ${dollars(otherUsd)}.`,
  );
}
