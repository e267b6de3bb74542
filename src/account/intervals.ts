/** Every interval is one of 90%. */
export const Z = 1.645;

export type Interval = { value: number; low: number; high: number };

/** How many figures there are, their sum and the sum of their squares. */
export type Moments = { count: number; sum: number; squares: number };

/**
 * The square of the spread of single figures against their mean. The few large turns that make most of it seldom fall in
 * the small group, so both groups are taken to have the same.
 */
export function relativeVariance(...groups: Moments[]) {
  const usable = groups.filter(({ count, sum }) => count > 1 && sum > 0);
  const spread = ({ count, sum, squares }: Moments) => Math.max(0, (squares * count * count) / sum ** 2 - count);
  const freedom = usable.reduce((all, { count }) => all + count - 1, 0);
  return freedom > 0 ? usable.reduce((all, group) => all + spread(group), 0) / freedom : undefined;
}

/** The logarithm of one mean over another, and its standard error. Nothing if either mean is nil. */
export function logRatio(a: Moments, b: Moments) {
  const variance = relativeVariance(a, b);
  if (variance === undefined || a.sum <= 0 || b.sum <= 0) return undefined;
  return {
    log: Math.log(a.sum / a.count / (b.sum / b.count)),
    error: Math.sqrt(variance * (1 / a.count + 1 / b.count)),
  };
}

export const ratioInterval = ({ log, error }: { log: number; error: number }): Interval => ({
  value: Math.exp(log),
  low: Math.exp(log - Z * error),
  high: Math.exp(log + Z * error),
});

/** Wilson's interval, which holds for a share near nil too. */
function shareInterval(hits: number, count: number): Interval {
  const centre = (hits + Z ** 2 / 2) / (count + Z ** 2);
  const margin = (Z * Math.sqrt((hits * (count - hits)) / count + Z ** 2 / 4)) / (count + Z ** 2);
  return { value: hits / count, low: centre - margin, high: centre + margin };
}

/** One share less another, by Newcombe's joining of their intervals. */
export function differenceInterval(hitsA: number, countA: number, hitsB: number, countB: number): Interval {
  const [a, b] = [shareInterval(hitsA, countA), shareInterval(hitsB, countB)];
  const value = a.value - b.value;
  return {
    value,
    low: value - Math.hypot(a.value - a.low, b.high - b.value),
    high: value + Math.hypot(a.high - a.value, b.value - b.low),
  };
}
