import type { LifeAdvice } from '../cache/life';
import type { Session } from '../session/state';
import { dollars } from './format';
import type { Row } from './rows';

/** A question that holds nothing up. It stands in the band until `/rightsize yes` or `no` answers it. */
export type Offer = ({ kind: 'cache-life' } & LifeAdvice) | { kind: 'keep-warm' };

export const LIVES = { '5m': '5-minute', '1h': '1-hour' };

export function openOffer({ offer, outlook }: Session): Offer | undefined {
  return offer ?? (outlook?.plan.kind === 'ask' ? { kind: 'keep-warm' } : undefined);
}

function wordsOf(offer: Offer): [question: string, yes: string, no: string] {
  switch (offer.kind) {
    case 'cache-life':
      return [
        `A ${LIVES[offer.ttl]} cache would have saved ${dollars(offer.savedUsd)} in the last 30 days. Switch?`,
        'Switch',
        'No',
      ];
    case 'keep-warm':
      return ['Keep the cache warm for 2 hours?', 'Yes', 'No'];
  }
}

export function offerRow(offer: Offer): Row {
  const [text, yes, no] = wordsOf(offer);
  const actions = [
    { label: yes, command: 'yes' },
    { label: no, command: 'no' },
  ];
  return { title: 'Ask', lines: [{ text, actions }] };
}
