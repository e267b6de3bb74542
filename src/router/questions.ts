import type { Situation } from '../conversation/estimate';
import type { Question } from '../host/screen';
import { labelOf } from '../pricing/model-id';
import type { Model } from '../pricing/models';
import type { Rating } from '../rater/rating';
import { workWords } from '../rater/work';
import { dollars } from '../text/format';
import type { Decision } from './decision';

const fromNowOn = (work: string) => ({
  yes: `Yes, and move ${work} from now on (recommended)`,
  no: `No, keep ${work} on my model`,
});

export function routeQuestion(
  { home, isHelper }: Situation,
  rating: Rating,
  { route, estimate }: Decision,
  modelKey: string,
): Question {
  const there = labelOf(modelKey);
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
