import { claimOf } from '../report/saving';
import { type App, updateLoop } from '../session/app';
import { keepEvent } from '../session/history';
import { MAIN } from '../session/state';
import type { Feedback, RunRecord } from '../store/records';

/** Enters what the user, or the next prompt, made of a turn. False if the turn took no route that is on trial. */
export async function giveFeedback(app: App, turn: RunRecord, verdict: Feedback['verdict']) {
  const key = turn.decision.trustKey;
  if (!key || turn.isWatched) return false;
  // A turn that has to be run again has saved nothing, and what it cost is lost.
  const isUndone = verdict === 'retry' && app.session.view.undone !== turn.id;
  const claim = isUndone && turn.end ? claimOf(turn) : undefined;
  if (isUndone) app.update({ view: { ...app.session.view, undone: turn.id } });
  updateLoop(app, MAIN, ({ record }) => (isUndone && record.id === turn.id ? { record: { ...record, isUndone } } : {}));
  await keepEvent(app, {
    type: 'feedback',
    turn: turn.id,
    key,
    verdict,
    withdrawn: claim && {
      lever: claim.lever,
      usd: Math.max(0, claim.baselineUsd - turn.cacheUsd.shared),
      lossUsd: claimOf({ ...turn, isUndone })?.lossUsd ?? 0,
      earlierLossUsd: claim.lossUsd,
    },
  });
  return true;
}
