import * as z from 'zod/mini';
import type { Ttl } from '../pricing/tokens';
import type { Uses } from '../settings/uses';
import { amount, counter } from '../text/shapes';
import type { Tracker } from './tracker';

/** A conversation counts as long from this size on. A shorter one has too little to cut to be worth the detail that a compact loses. */
export const LONG_TOKENS: Record<Ttl, number> = { '1h': 180_000, '5m': 120_000 };
/** Until the user's own long conversations say otherwise, one is taken to end soon. This counts as so many of them. */
const PRIOR = { requests: 15, weight: 2 };
/** Each new long conversation makes the earlier ones count this much. */
const FADING = 0.95;

type Given = Uses<'finishBeforeExit', never, 'attempt' | 'preferences' | 'billing'> & { tracker: Tracker };

export type Lengths = ReturnType<typeof createLengths>;

/** Learns for how many requests the user's conversations go on once they are long, which is what pays for a compact. */
export function createLengths({ host, memory, attempt, preferences, billing, tracker }: Given) {
  const stored = preferences.own({
    longConversations: z.prefault(z.object({ count: counter, requests: counter }), {}),
  });
  /** Once the conversation has been long: its count of requests when it was last entered, and what those before it had shown. */
  const state = memory.keep('lengths', 'conversation', {
    countedRequests: z.optional(amount),
    likely: z.optional(amount),
  });

  function likelyRequests() {
    const { count, requests } = stored.get().longConversations;
    return state().likely ?? (requests + PRIOR.requests * PRIOR.weight) / (count + PRIOR.weight);
  }

  return {
    likelyRequests,

    noteTurnEnd() {
      const [{ tokens, requests: soFar }, { countedRequests }] = [tracker.conversation(), state()];
      const isNew = countedRequests === undefined;
      if (isNew && tokens < LONG_TOKENS[billing.ttl()]) return;
      state.set({ countedRequests: soFar, likely: likelyRequests() });
      const [fading, added] = isNew ? [FADING, 0] : [1, soFar - countedRequests];
      const change = () =>
        stored.change(({ longConversations: { count, requests } }) => ({
          longConversations: { count: count * fading + Number(isNew), requests: requests * fading + added },
        }));
      host.finishBeforeExit(attempt(change));
    },
  };
}
