import { isUnchecked } from '../facts/turn';
import { spentOn } from '../pricing/spend';
import type { Trial } from '../router/trust';
import { type AnyRecord, type Feedback, isTurn, type TurnRecord } from './records';
import type { Sums } from './sums';

// What later decisions learn from a turn: whether its route worked, and how good its estimate was.

/** A turn has no result if it was cut short, its model never answered, or its edits met no check. */
export function resultOfTurn(record: TurnRecord): Trial['result'] | undefined {
  const { moves, work, helped, end, decision } = record;
  const isReworked = decision.route.kind === 'hand-off' && helped && (helped.count > 1 || helped.wasUnsure);
  // Red tests after no edit are a bug reproduced.
  const endsRed = end?.reason === 'answer' && work.check === 'red' && work.edits > 0;
  if (
    record.isUndone ||
    isReworked ||
    endsRed ||
    moves.some(({ cause }) => cause.kind === 'stuck' || cause.kind === 'red-check')
  )
    return 'miss';
  const hasRun =
    decision.route.kind === 'hand-off'
      ? helped && !helped.running && !helped.hasFailed && !record.isTakenBack
      : moves.length === 0;
  return hasRun && end?.reason === 'answer' && !isUnchecked(record) ? 'hit' : undefined;
}

export const resultOfVerdict = ({ verdict }: Feedback) => (verdict === 'good' ? 'hit' : 'miss');

/** What a record shows of the routes on trial, by their keys. */
export function trialsOf(record: AnyRecord): Record<string, Trial[]> {
  if (record.type === 'feedback')
    return record.key ? { [record.key]: [{ id: record.turn, result: resultOfVerdict(record) }] } : {};
  if (!isTurn(record)) return {};
  const { id, decision } = record;
  const result = resultOfTurn(record);
  const skips = (decision.pausedKeys ?? []).map((key) => [key, [{ id, result: 'skip' }]]);
  return Object.fromEntries(decision.trustKey && result ? [...skips, [decision.trustKey, [{ id, result }]]] : skips);
}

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
