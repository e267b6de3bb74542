import { isAway, rewriteUsd } from '../conversation/caches';
import { SAMPLE_STEPS, type Situation, sampleTurnUsd } from '../conversation/estimate';
import type { Question } from '../host/screen';
import { type Effort, isBelow, lesser, oneUp } from '../pricing/effort';
import type { Target } from '../pricing/models';
import type { Ttl } from '../pricing/tokens';
import { type Limits, targetAt } from '../settings/limits';
import { dollars } from '../text/format';
import { SIGN_WORDS, type StuckSign } from './evidence';

/** The most that a raise may cost on a model whose cache it rewrites. */
const MAX_REWRITE_USD = 0.25;

/** One level up for a stuck turn of that size, unless the limits or the price forbid it. */
export function raisedEffort(current: Target, limits: Limits, tokens: number, ttl: Ttl) {
  if (!current.effort || limits.isEffortFixed) return undefined;
  const raised = targetAt(current.model, lesser(oneUp(current.effort), 'xhigh'), limits);
  const isAffordable = !isAway(current, raised) || rewriteUsd(raised.model, tokens, ttl) <= MAX_REWRITE_USD;
  return raised.effort && isBelow(current.effort, raised.effort) && isAffordable ? raised.effort : undefined;
}

/** `situation.home` has to be where the turn runs now. */
export function raiseQuestion(situation: Situation, sign: StuckSign, effort: Effort): Question {
  const { home } = situation;
  const [raised, asItIs] = [{ ...home, effort }, home].map((target) => dollars(sampleTurnUsd(situation, target, true)));
  return {
    facts: `This turn looks stuck: ${SIGN_WORDS[sign]}. Its next ${SAMPLE_STEPS} requests cost about ${raised} at ${effort} effort and ${asItIs} at ${home.effort}, cache writes included.`,
    otherwise: `it carries on at ${home.effort} effort`,
    asks: `Raise the effort to ${effort}?`,
    yes: 'Yes, raise it',
    no: 'No, carry on as it is',
  };
}
