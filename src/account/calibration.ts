import type { Sums } from './sums';

type Check = Sums['check'];

export const MIN_CHECKED_TURNS = 10;
const SCALE_LIMITS = { least: 0.33, most: 3 };

export const checkOf = (estimate: number, actual: number): Check => ({
  turns: 1,
  estimate,
  actual,
  estimate2: estimate ** 2,
  both: estimate * actual,
  actual2: actual ** 2,
});

/**
 * How much longer the user's turns run than they are rated. Dollars are the weights, so no cheap turn can skew it.
 * Lowered turns count too: untouched ones are mostly hard, and hard work is rated long.
 */
export function stepScale({ turns, estimate, actual }: Sums['calibration']) {
  if (turns < MIN_CHECKED_TURNS || estimate <= 0) return 1;
  return Math.min(SCALE_LIMITS.most, Math.max(SCALE_LIMITS.least, actual / estimate));
}

/** What untouched turns cost for each dollar estimated, give or take two standard errors. Nothing on too few turns. */
export function accuracyOf({ turns, estimate, actual, estimate2, both, actual2 }: Check) {
  if (turns < MIN_CHECKED_TURNS || estimate <= 0) return undefined;
  const ratio = actual / estimate;
  const residual = Math.max(0, actual2 - 2 * ratio * both + ratio ** 2 * estimate2);
  const margin = (2 * Math.sqrt((residual * turns) / (turns - 1))) / estimate;
  return { ratio, least: Math.max(0, ratio - margin), most: ratio + margin };
}
