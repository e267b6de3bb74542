import type { StuckSign } from '../effort/evidence';
import type { Effort } from '../pricing/effort';
import { labelOf } from '../pricing/model-id';
import type { Target } from '../pricing/models';
import type { Rating } from '../rater/rating';
import type { Decision } from '../router/decision';
import type { App } from '../session/app';
import { targetOf } from '../session/situation';
import { dollars } from './format';
import { SIGN_WORDS, workWords } from './words';

/** `always` and `never` are the answers to a question whose answer is remembered. The recommended one comes first. */
export type Question = { text: string; yes: string; no: string; always?: string; never?: string };

export function routeQuestion(app: App, home: Target, rating: Rating, { route, estimate }: Decision): Question {
  const there = labelOf(targetOf(app, route)?.model.key ?? route.model);
  const here = labelOf(home.model.key);
  const price = estimate ? ` About ${dollars(estimate.routeUsd)} instead of ${dollars(estimate.stayUsd)}.` : '';
  const lead = `This looks like ${workWords(rating)}.`;
  if (route.kind === 'lowered') {
    return {
      text: `${lead}${price} Run it at ${route.effort} effort?`,
      yes: 'Yes, lower it',
      no: `No, keep ${home.effort}`,
    };
  }
  const work = route.kind === 'stronger' ? 'hard work' : 'easy work';
  return {
    text: `${lead}${price} Run this one turn on ${there}?`,
    yes: `Yes, use ${there}`,
    no: `No, stay on ${here}`,
    always: `Yes, and move ${work} from now on`,
    never: `No, keep ${work} on my model`,
  };
}

export const raiseQuestion = (sign: StuckSign, effort: Effort | undefined): Question => ({
  text: `This turn looks stuck: ${SIGN_WORDS[sign]}. Raise the effort to ${effort}?`,
  yes: 'Yes, raise it',
  no: 'No, carry on as it is',
});
