import * as z from 'zod/mini';
import type { CompactPrice } from '../cache/prices';
import { SAMPLE_STEPS } from '../conversation/estimate';
import type { Question } from '../host/screen';
import { effortSchema } from '../pricing/effort';
import { LIVES, ttlSchema } from '../pricing/tokens';
import { clockTime, count, dollars } from '../text/format';
import { amount, kind, kinds } from '../text/shapes';

/** What things cost after a yes, and after a no. */
const both = { yesUsd: amount, noUsd: amount };

/** A question that holds nothing up. It stands in the band until `/rightsize yes` or `no` answers it, or a prompt is sent. */
export const offerSchema = z.discriminatedUnion('kind', [
  kind('cache-life', { ...both, ttl: ttlSchema }),
  /** Its two prices are those of a request's reading. */
  kind('auto-compact', { ...both, usd: amount, paybackRequests: amount }),
  kind('watched', both),
  kind('picked-effort', { ...both, effort: effortSchema }),
  kind('keep-warm', { ...both, coldAtMs: amount, warmUntilMs: amount }),
  kind('sonnet', { ...both, ttl: ttlSchema }),
  kinds('reset'),
]);

/** The band also shows the questions that outlast a prompt: about another model, and about a helper that waits at its limit. */
export type Offer =
  z.infer<typeof offerSchema> | { kind: 'cheaperModel' | 'strongerModel' | 'helper'; question: Question };
export type PassingOffer = z.infer<typeof offerSchema>;

export const compactOffer = ({ usd, paybackRequests, readUsd }: CompactPrice): PassingOffer => ({
  kind: 'auto-compact',
  usd,
  paybackRequests,
  yesUsd: readUsd.after,
  noUsd: readUsd.now,
});

/** `otherwise` is what no answer leads to. */
type Words = { asks: string; otherwise: string; yes: string; no: string; isPriced?: false };

const RESET: Words = {
  asks: 'Restore every setting and forget your answers? The history stays.',
  otherwise: 'nothing is reset',
  yes: 'Reset',
  no: 'Cancel',
  isPriced: false,
};

function pricedWords(offer: Exclude<PassingOffer, { kind: 'reset' }>): Words {
  const [yes, no] = [offer.yesUsd, offer.noUsd].map(dollars);
  const sample = `A turn of ${SAMPLE_STEPS} requests`;
  switch (offer.kind) {
    case 'cache-life':
      return {
        asks: `Switch to a ${LIVES[offer.ttl]} cache? Your cache writes of the last 30 days would have cost ${yes} with it, against ${no}.`,
        otherwise: 'the cache keeps its present life',
        yes: 'Switch',
        no: 'No',
      };
    case 'auto-compact':
      return {
        asks: `Compact now, and from now on where it pays? It costs about ${dollars(offer.usd)}, the new cache write included. Each request then reads for ${yes} instead of ${no}, so it pays back in ${count(offer.paybackRequests, 'request')}. What you typed is kept, and other detail is lost.`,
        otherwise: 'rightsize does not compact by itself, and asks again in another session',
        yes: 'Yes',
        no: 'No',
      };
    case 'watched':
      return {
        asks: `After a week of watching, let rightsize act? Those turns cost ${no}, and would have cost about ${yes}, cache writes included.`,
        otherwise: 'rightsize goes on only watching',
        yes: 'Act',
        no: 'Keep watching',
      };
    case 'picked-effort':
      return {
        asks: `You picked ${offer.effort} effort. Let routine work run at less anyway, from now on? ${sample} costs about ${yes} instead of ${no}, cache writes included.`,
        otherwise: `every turn keeps ${offer.effort} effort, and it asks again in another session`,
        yes: 'Yes',
        no: 'No, keep what I pick',
      };
    case 'keep-warm':
      return {
        asks: `Keep the cache warm until ${clockTime(offer.warmUntilMs)}, for ${yes} at most? Writing it again costs ${no}.`,
        otherwise: `it goes cold at ${clockTime(offer.coldAtMs)}`,
        yes: 'Yes',
        no: 'No',
      };
    case 'sonnet':
      return {
        asks: `Work on Sonnet? It is weaker on hard work, for which rightsize would offer Opus. ${sample} costs about ${yes} there and ${no} on Opus, with its writes to a ${LIVES[offer.ttl]} cache.`,
        otherwise: 'you stay on Opus',
        yes: 'Use Sonnet',
        no: 'No',
      };
  }
}

export function offerWords(offer: Offer) {
  const words: Words =
    'question' in offer
      ? { ...offer.question, asks: `${offer.question.asks} ${offer.question.facts}` }
      : offer.kind === 'reset'
        ? RESET
        : pricedWords(offer);
  return { ...words, question: `${words.asks} With no answer, ${words.otherwise}.` };
}
