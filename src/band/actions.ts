import type { RunRecord } from '../account/records';
import type { Action } from './spans';
import { wouldHaveActed } from './words';

// What can be done about the turn that the band shows.

export const takeBackAction = ({ decision: { route }, research }: RunRecord): Action => ({
  label: route.kind === 'lowered' && !research ? 'Run at your effort' : 'Run on your model',
  command: 'takeback',
});

/** A chore or a push that is run again is done twice, and no better. */
export function retryAction({
  decision: { route, reason },
  rated,
  end,
  isWatched,
  hasPushed,
}: RunRecord): Action | undefined {
  const isOurs = !isWatched && !['stay', 'pinned'].includes(route.kind) && reason.kind !== 'follow-up';
  if (!end || !isOurs || hasPushed || rated?.rating.kind === 'chore') return undefined;
  const isEffortOnly = route.kind === 'lowered' || route.kind === 'raised';
  return { label: isEffortOnly ? 'Retry at normal effort' : 'Retry on your model', short: 'Retry', command: 'retry' };
}

/** The one that fits a turn that is over. */
export function afterAction(turn: RunRecord): Action | undefined {
  if (turn.decision.reason.kind === 'compare') return { label: 'Stop comparing', command: 'set compare off' };
  return wouldHaveActed(turn) ? { label: 'Let it act', command: 'set mode act' } : retryAction(turn);
}
