import { isUnchecked } from '../facts/turn';
import type { Trial } from '../router/trust';
import { type AnyRecord, type Feedback, isTurn, type TurnRecord } from './records';

/** Nothing where the turn proved nothing: it was cut short, its model never answered, or its edits met no check. */
export function resultOfTurn(record: TurnRecord): Trial['result'] | undefined {
  const { moves, work, helped, end, decision } = record;
  const isReworked = decision.route.kind === 'hand-off' && helped && (helped.count > 1 || helped.wasUnsure);
  // Red tests after no edit are a bug reproduced.
  const endsRed = end?.reason === 'answer' && work.check === 'red' && work.edits > 0;
  if (record.isUndone || isReworked || endsRed || moves.some(({ cause }) => cause.kind === 'stuck')) return 'miss';
  const hasRun =
    decision.route.kind === 'hand-off' ? helped && !helped.running && !record.isTakenBack : moves.length === 0;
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
