import type { Turn } from '../facts/turn';
import type { Told } from '../report/turn';
import type { Action } from './spans';

// What can be done about the turn that the band shows.

/** The turn in the band, with all that is said of it. */
export type ShownTurn = Told & { turn: Turn; canTakeBack: boolean };

/** A chore or a push that is run again is done twice, and no better. */
function retryAction({ decision: { route, reason }, rated, end, hasPushed }: Turn): Action | undefined {
  const isOurs = !['stay', 'pinned'].includes(route.kind) && reason.kind !== 'follow-up';
  if (!end || !isOurs || hasPushed || rated?.rating.kind === 'chore') return undefined;
  const isEffortOnly = route.kind === 'lowered' || route.kind === 'raised';
  return { label: isEffortOnly ? 'Retry at normal effort' : 'Retry on your model', short: 'Retry', command: 'retry' };
}

export function actionFor({ turn, canTakeBack, next }: ShownTurn): Action | undefined {
  if (!canTakeBack) return next ?? retryAction(turn);
  return {
    label: turn.decision.route.kind === 'lowered' && !turn.research ? 'Run at your effort' : 'Run on your model',
    command: 'takeback',
  };
}
