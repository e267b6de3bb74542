import type { Comparison } from '../account/comparison';
import type { Interval } from '../account/intervals';
import { labelOf } from '../pricing/model-id';
import { COMPARE_EVERY } from '../router/compare';
import { count, dollars, percent } from '../text/format';
import { grid, type Page, page } from '../text/page';

const signed = (amount: number) => `${Math.round(amount) > 0 ? '+' : ''}${Math.round(amount) || 0}`;

function change(ratio: Interval | null) {
  if (!ratio) return '';
  const [value, low, high] = [ratio.value, ratio.low, ratio.high].map((each) => `${signed(100 * (each - 1))}%`);
  return `${value} (${low} to ${high})`;
}

const points = ({ value, low, high }: Interval) =>
  `${signed(100 * value)} points (${signed(100 * low)} to ${signed(100 * high)})`;

const nameOf = ({ model, effort, usual }: Comparison) => `${labelOf(model)} at ${effort} effort against ${usual}`;

/** Nothing unless lowered turns miss more: beyond chance, or at all once there are enough turns to tell. */
export function missWarning(comparison: Comparison) {
  const { missDifference: misses, lowered, unchanged, moreNeeded } = comparison;
  if (!misses || (misses.low <= 0 && (moreNeeded > 0 || misses.value < 0.005))) return undefined;
  const shares = `${percent(lowered.missShare ?? 0)} against ${percent(unchanged.missShare ?? 0)} unchanged`;
  const next = misses.low > 0 ? 'To stop lowering, set lowering to "never".' : 'That may still be chance.';
  return `Lowered turns go wrong more often: ${shares}, on ${labelOf(comparison.model)}. ${next}`;
}

/** Two figures, since it is rough. */
const roughly = (amount: number) => Number(amount.toPrecision(2));

function tooFew(comparison: Comparison, isOn: boolean) {
  const { lowered, unchanged, moreNeeded } = comparison;
  const more = `It takes about ${roughly(moreNeeded)} more unchanged, or ${count(roughly(moreNeeded * COMPARE_EVERY), 'turn')} of that kind`;
  const sizes = `${lowered.turns} lowered and ${unchanged.turns} unchanged`;
  return `Comparing ${nameOf(comparison)}: too few to tell, at ${sizes}. ${more}${isOn ? '' : ', with compare on'}.`;
}

function sideBySide({ lowered, unchanged, ratios, missDifference }: Comparison) {
  const row = (name: string, field: keyof typeof lowered, show: (amount: number) => string, last = '') => [
    name,
    ...[lowered, unchanged].map((group) => (group[field] === null ? '-' : show(group[field]))),
    last,
  ];
  return grid([
    ['', 'Lowered', 'Unchanged', ratios.usd ? 'Change (90% interval)' : ''],
    row('Turns', 'turns', String),
    row('Cost', 'usd', dollars, change(ratios.usd)),
    row('Output', 'output', (tokens) => Math.round(tokens).toLocaleString('en'), change(ratios.output)),
    row('Requests', 'requests', (requests) => requests.toFixed(1), change(ratios.requests)),
    row('Went wrong', 'missShare', percent, ratios.usd && missDifference ? points(missDifference) : ''),
  ]);
}

/** The two groups side by side, or how far there is to go. */
export const comparisonPage = (comparison: Comparison, isOn: boolean): Page =>
  comparison.moreNeeded > 0
    ? [tooFew(comparison, isOn)]
    : [`${nameOf(comparison)}, for one turn:`, sideBySide(comparison)];

/** The same with the figures so far, and the factors that the account and the router use. */
export function comparisonDetails(comparison: Comparison, isOn: boolean) {
  const { output, requests } = comparison.factors;
  const source = ({ value, ownShare }: typeof output) =>
    `${value.toFixed(2)} (${ownShare > 0 ? `${percent(ownShare)} from your turns` : 'as published'})`;
  return page(
    ...comparisonPage(comparison, isOn),
    comparison.moreNeeded > 0 && sideBySide(comparison),
    `The saving takes the lower effort to multiply output by ${source(output)}, and later requests by ${source(requests)}.`,
  );
}
