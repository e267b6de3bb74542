import * as z from 'zod/mini';
import { effortSchema } from '../pricing/effort';
import { LIVES, ttlSchema } from '../pricing/tokens';
import { count, dollars } from '../text/format';
import { amount, kind, kinds } from '../text/shapes';
import type { Row } from './rows';

/** A question that holds nothing up. It stands in the band until `/rightsize yes` or `no` answers it. */
export const offerSchema = z.discriminatedUnion('kind', [
  kind('cache-life', { ttl: ttlSchema, savedUsd: amount }),
  kind('auto-compact', { usd: amount, paybackRequests: amount }),
  kind('watched', { savedUsd: amount }),
  kind('picked-effort', { effort: effortSchema }),
  kinds('keep-warm', 'sonnet', 'reset'),
]);
export type Offer = z.infer<typeof offerSchema>;

export function offerWords(offer: Offer): [question: string, yes: string, no: string] {
  switch (offer.kind) {
    case 'cache-life':
      return [
        `A ${LIVES[offer.ttl]} cache would have saved ${dollars(offer.savedUsd)} in 30 days. Switch?`,
        'Switch',
        'No',
      ];
    case 'auto-compact':
      return [
        `A compact now costs about ${dollars(offer.usd)} and pays back in ${count(offer.paybackRequests, 'request')}. It keeps what you typed, and loses other detail. Compact by itself where it pays?`,
        'Yes, from now on',
        'No',
      ];
    case 'watched': {
      const effect = `${offer.savedUsd < 0 ? 'cost' : 'saved'} about ${dollars(Math.abs(offer.savedUsd))}`;
      return [`After a week of watching, rightsize would have ${effect}. Let it act?`, 'Act', 'Keep watching'];
    }
    case 'picked-effort':
      return [
        `You picked ${offer.effort} effort, so every turn keeps it. Let routine work run cheaper anyway, from now on?`,
        'Yes',
        'No, keep what I pick',
      ];
    case 'keep-warm':
      return ['Keep the cache warm for 2 hours?', 'Yes', 'No'];
    case 'sonnet':
      return [
        'Work on Sonnet? It costs half as much as Opus and is weaker on hard work, for which rightsize would offer Opus.',
        'Put /model sonnet in the prompt',
        'No',
      ];
    case 'reset':
      return ['Restore every setting and forget your answers? The history stays.', 'Reset', 'Cancel'];
  }
}

export function offerRow(offer: Offer): Row {
  const [text, yes, no] = offerWords(offer);
  const actions = [
    { label: yes, command: 'yes' },
    { label: no, command: 'no' },
  ];
  return { title: 'Ask', lines: [{ text, actions }] };
}
