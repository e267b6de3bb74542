import { WORDINESS } from '../conversation/estimate';
import { isWeaker } from '../pricing/model-id';
import type { Model } from '../pricing/models';
import { usdOf } from '../pricing/tokens';
import { todaysModel, type Wanted } from './sessions';
import type { RecordedRequest } from './transcript';

/**
 * What subagents cost on today's models, which no policy changes. `mostSavedUsd` is what fitting them could save if every
 * task were easy: on Haiku where it edited nothing, and else on Sonnet. Their tasks are not rated.
 */
export function subagentBill(
  subagents: readonly RecordedRequest[][],
  find: (name: string) => Model | undefined,
  { model: wanted }: Wanted,
) {
  const bill = { requests: 0, usd: 0, mostSavedUsd: 0 };
  for (const requests of subagents) {
    const light = todaysModel(find, requests.some(({ didEdit }) => didEdit) ? 'sonnet' : 'haiku');
    let [usd, fittedUsd] = [0, 0];
    for (const { model: name, tokens } of requests) {
      const own = todaysModel(find, name);
      // One that ran on a strong model is taken to have inherited it.
      const model = wanted && !isWeaker(own.family, 'opus') ? wanted : own;
      const output = (tokens.output * WORDINESS[light.family]) / WORDINESS[model.family];
      usd += usdOf(model, tokens);
      fittedUsd += usdOf(light, { ...tokens, output });
    }
    bill.requests += requests.length;
    bill.usd += usd;
    bill.mostSavedUsd += Math.max(0, usd - fittedUsd);
  }
  return bill;
}
