import { SIGN_WORDS, workWords } from '../band/words';
import type { StuckSign } from '../effort/evidence';
import type { Effort } from '../pricing/effort';
import type { Situation } from '../pricing/estimate';
import { labelOf } from '../pricing/model-id';
import type { Model } from '../pricing/models';
import type { Rating } from '../rater/rating';
import type { App } from '../session/app';
import { targetOf } from '../session/situation';
import { dollars } from '../text/format';
import type { Decision } from './decision';

/** Yes is the recommended answer, and comes first. `remembered` has the words for answers that will be kept. */
export type Question = { text: string; yes: string; no: string; remembered?: { yes: string; no: string } };

const fromNowOn = (work: string) => ({
  yes: `Yes, and move ${work} from now on (recommended)`,
  no: `No, keep ${work} on my model`,
});

export function routeQuestion(
  app: App,
  { home, isHelper }: Situation,
  rating: Rating,
  { route, estimate }: Decision,
): Question {
  const there = labelOf(targetOf(app, route)?.model.key ?? route.model);
  const price = estimate ? ` About ${dollars(estimate.routeUsd)} instead of ${dollars(estimate.stayUsd)}.` : '';
  const lead = `${isHelper ? "A subagent's task" : 'This'} looks like ${workWords(rating)}.${price}`;
  if (route.kind === 'lowered') {
    return { text: `${lead} Run it at ${route.effort} effort?`, yes: 'Yes, lower it', no: `No, keep ${home.effort}` };
  }
  const inPlace = `Run ${isHelper ? 'it' : 'this one turn'} on ${there}?`;
  return {
    text: `${lead} ${route.kind === 'hand-off' ? `Hand it to a helper on ${there}, which takes longer?` : inPlace}`,
    yes: `Yes, use ${there}`,
    no: `No, stay on ${labelOf(home.model.key)}`,
    remembered: fromNowOn(route.kind === 'stronger' ? 'hard work' : 'easy work'),
  };
}

export const researchQuestion = (model: Model): Question => ({
  text: `This looks like research. Have subagents on ${labelOf(model.key)} do the reading?`,
  yes: 'Yes, use subagents',
  no: 'No, read it here',
  remembered: fromNowOn('easy work'),
});

export const raiseQuestion = (sign: StuckSign, effort: Effort | undefined): Question => ({
  text: `This turn looks stuck: ${SIGN_WORDS[sign]}. Raise the effort to ${effort}?`,
  yes: 'Yes, raise it',
  no: 'No, carry on as it is',
});

export const limitQuestion = (spentUsd: number, moreUsd: number): Question => ({
  text: `A helper has reached its limit, at ${dollars(spentUsd)}. Let it spend ${dollars(moreUsd)} more?`,
  yes: 'Yes, let it go on',
  no: 'No, have it report now',
});
