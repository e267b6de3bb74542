import { spentOn } from '../pricing/spend';
import type { TurnRecord } from './records';
import type { Sums } from './sums';

const MIN_TURNS = 10;
const SCALE_LIMITS = { least: 0.33, most: 3 };

/** What a finished turn on the home model really cost, beside its estimate before calibration. */
export function calibrationOf(record: TurnRecord): Sums['calibration'] | undefined {
  const { decision, end, helped, research, cacheUsd } = record;
  const { kind } = decision.route;
  const isAtHome = (kind === 'stay' || kind === 'lowered') && !helped && !research;
  if (!isAtHome || end?.reason !== 'answer' || !decision.estimate) return undefined;
  const { raw } = decision.estimate;
  return {
    turns: 1,
    estimate: kind === 'stay' ? raw.stayUsd : raw.routeUsd,
    actual: spentOn(record.spend, 'step') - cacheUsd.shared - cacheUsd.lost,
  };
}

/**
 * How much longer the user's turns run than they are rated. Dollars are the weights, so no cheap turn can skew it.
 * Lowered turns count too: untouched ones are mostly hard, and hard work is rated long.
 */
export function stepScale({ turns, estimate, actual }: Sums['calibration']) {
  if (turns < MIN_TURNS || estimate <= 0) return 1;
  return Math.min(SCALE_LIMITS.most, Math.max(SCALE_LIMITS.least, actual / estimate));
}
