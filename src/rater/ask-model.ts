import type { Host } from '../host/host';
import type { Billing } from '../pricing/billing';
import { priceRequest, type Spend } from '../pricing/spend';
import { tokensIn } from '../pricing/tokens';
import { parseRating } from './rating';
import { ratingRequest, ratingTokens, type Subject } from './request';

/** Leaves room for the rest of the decision within the 3 s that a prompt may wait. */
const DEADLINE_MS = 2600;
/** The second model is asked after this long at the latest, and the first may still win the race. */
const FALLBACK_AFTER_MS = 1600;

export type BuyRating = ReturnType<typeof ratingFrom>;

/** Asks the first model, and the second if that fails or is slow. Every call that was made is paid for. */
export const ratingFrom =
  (host: Pick<Host, 'complete' | 'after'>, billing: Pick<Billing, 'priceCall' | 'find'>) =>
  async (names: readonly string[], subject: Subject, interrupt: AbortSignal) => {
    const request = ratingRequest(subject);
    const spend: Spend[] = [];
    /** The API bills a request that was sent, though its answer is not waited for. */
    const estimateOn = (model: string): Spend => {
      const tokens = { ...ratingTokens(0, ''), input: tokensIn(JSON.stringify(request)) };
      return { ...priceRequest(billing.find(model), { purpose: 'rating', model, tokens }), priceSource: 'estimate' };
    };
    const race = new AbortController();
    const stop = () => race.abort();
    interrupt.addEventListener('abort', stop, { once: true });
    const deadline = host.after(DEADLINE_MS, stop);
    let reply: string | undefined;

    async function call(name: string | undefined) {
      if (!name || race.signal.aborted) return;
      // The host also rejects a model that the organisation has barred, which is one more way to get no answer.
      const result = await host.complete({ ...request, model: name }, race.signal).catch(() => undefined);
      const billed = result && billing.priceCall('rating', name, result);
      const wasGivenUp = race.signal.aborted && (!result || (!result.isAnswered && result.reason === 'aborted'));
      if (billed) spend.push(billed);
      else if (wasGivenUp) spend.push(estimateOn(name));
      if (!result?.isAnswered) return;
      reply ??= result.text;
      stop();
    }

    const first = call(names[0]);
    await new Promise<void>((resolve) => {
      const slow = host.after(FALLBACK_AFTER_MS, resolve);
      void first.then(slow.cancel).then(resolve);
    });
    await Promise.all([first, call(names[1])]);
    deadline.cancel();
    interrupt.removeEventListener('abort', stop);
    return { spend, isAnswered: reply !== undefined, rating: parseRating(reply ?? '') };
  };
