import type { RunRecord } from '../account/records';
import type { Situation } from '../conversation/estimate';
import type { Notice } from '../helpers/background';
import { riskWith, type Task } from '../rater/task';
import { needsJudgement } from '../rater/work';
import { isCheapened } from '../router/decision';
import type { Routing } from './open';
import type { Parts } from './parts';

// A notification's turn carries on the task that started the work in the background.

/** A notification's turn is priced as no longer than this. */
const USUAL_STEPS = 4;

/** The rating that work started in this turn hands on. A turn that stayed home, met trouble or was added to hands on none. */
export function ratingHandedOn({ decision, moves, end, rated }: RunRecord, task: Task | undefined) {
  const wasEasy = isCheapened(decision.route) || decision.reason.kind === 'compare';
  return wasEasy && moves.length === 0 && end?.reason === 'answer' && !task?.hasUnrated ? rated?.rating : undefined;
}

/** At most a lower effort on the home model. Claude may go on with whatever was asked since, so that counts too. */
export async function routeFollowUp(
  parts: Parts,
  situation: Situation,
  notices: readonly Notice[],
  task: Task | undefined,
): Promise<Routing | undefined> {
  const { background, router, choices, compare } = parts;
  const started = background.ratingFor(notices);
  const isHeld =
    ['heavy', 'light'].includes(choices.pin()) || task?.hasUnrated || (task?.rating && needsJudgement(task.rating));
  if (!started || isHeld) return undefined;

  const rating = { ...started, risk: riskWith(started, task), continues: true };
  const job = { rating: { ...rating, steps: Math.min(rating.steps, USUAL_STEPS) }, isGoAhead: true };
  const decision = await router.decide(situation, job, { stronger: false, raised: false });
  const reason = decision.route.kind === 'lowered' ? ({ kind: 'follow-up' } as const) : decision.reason;
  return {
    // Its length was not rated, so it says nothing of the rater's.
    decision: compare({ ...decision, reason, estimate: undefined }, situation.home, situation.nowMs),
    rated: { verdict: { by: 'local', rating, isGoAhead: true }, spend: [] },
  };
}
