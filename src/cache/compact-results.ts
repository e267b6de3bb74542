import * as z from 'zod/mini';
import { COMPACT, READING_AGAIN } from '../conversation/compacts';
import { USUAL_STEP } from '../conversation/estimate';
import type { Uses } from '../settings/uses';
import { tokenCount } from '../text/format';
import { amount, flag } from '../text/shapes';
import type { CacheEvent, CompactResult } from './events';
import type { Compactable } from './prices';
import type { Tracker } from './tracker';

/** A compact that leaves more than this share has freed little. */
const MOST_LEFT_SHARE = 0.7;
/** The next compact is priced by the mean of the last so many, together with a usual one. */
const REMEMBERED = 10;
/** Fewer requests after a compact say nothing of what is read again. */
const MIN_REQUESTS = 5;

const followedSchema = z.object({
  fromTokens: amount,
  requests: amount,
  sentTokens: amount,
  againTokens: amount,
  wasAsked: flag,
});

type Given = Uses<'log', never, 'billing'> & {
  tracker: Tracker;
  habits(): { compacts: readonly CompactResult[] };
  record(event: CacheEvent): Promise<void>;
};

export type CompactResults = ReturnType<typeof createCompactResults>;

/** Measures what each compact of ours left and what was read again, prices the next by that, and backs off from a bad one. */
export function createCompactResults({ host, memory, billing, tracker, habits, record }: Given) {
  const state = memory.keep('compacts', 'conversation', { followed: z.optional(followedSchema), hasBackedOff: flag });

  function backOff(why: string) {
    state().hasBackedOff = true;
    host.log(`${why}, so rightsize starts no other in this conversation.`);
  }

  /** Records the last compact, as far as it has been followed. */
  async function finish() {
    const { followed } = state();
    const { lastCompact, firstTokens = COMPACT.firstTokens } = tracker.conversation();
    state().followed = undefined;
    if (!followed || lastCompact?.leftTokens === undefined) return;
    const keptTokens = Math.max(0, lastCompact.leftTokens - firstTokens);
    const againTokens = followed.requests > MIN_REQUESTS ? followed.againTokens : undefined;
    await record({ type: 'compact-result', summaryTokens: lastCompact.summaryTokens, keptTokens, againTokens });
  }

  function mean(of: keyof CompactResult, usual: number) {
    const seen = habits()
      .compacts.map((result) => result[of])
      .filter((tokens) => tokens !== undefined)
      .slice(-REMEMBERED);
    return Math.max(0, seen.reduce((sum, tokens) => sum + tokens, usual) / (seen.length + 1));
  }

  return {
    finish,
    hasBackedOff: () => state().hasBackedOff === true,
    noteFailure: () => backOff('The compact failed or was blocked'),
    /** One that the user asked for may be of any size, so it is no reason to back off. */
    follow: (fromTokens: number, wasAsked: boolean) =>
      state.set({ followed: { fromTokens, wasAsked, requests: 0, sentTokens: 0, againTokens: 0 } }),

    /** After each request of the main chat at home or on a stay. `addedTokens` was the prompt in it. */
    noteStep(addedTokens: number) {
      const { followed } = state();
      if (!followed) return undefined;
      const { sentTokens } = tracker.conversation();
      if (followed.requests > 0)
        followed.againTokens += sentTokens - followed.sentTokens - addedTokens - USUAL_STEP.growthTokens;
      else if (!followed.wasAsked && sentTokens - addedTokens > MOST_LEFT_SHARE * followed.fromTokens)
        backOff(`The compact left ${tokenCount(sentTokens - addedTokens)} of ${tokenCount(followed.fromTokens)}`);
      followed.sentTokens = sentTokens;
      followed.requests += 1;
      return followed.requests > READING_AGAIN.requests ? finish() : undefined;
    },

    /** What a compact now would be priced by. This conversation's own last one is the best guide to what it leaves. */
    compactable(cachedTokens: number, tokens = tracker.conversation().tokens): Compactable {
      const { lastCompact, firstTokens = COMPACT.firstTokens, compactAtTokens = Infinity } = tracker.conversation();
      const coldHome = tracker.conversation().stay && tracker.homeTarget()?.model;
      const shape = {
        summaryTokens: lastCompact?.summaryTokens ?? mean('summaryTokens', COMPACT.summaryTokens),
        leftTokens: lastCompact?.leftTokens ?? firstTokens + mean('keptTokens', COMPACT.keptTokens),
        againTokens: mean('againTokens', READING_AGAIN.mostTokens),
      };
      return {
        tokens,
        cachedTokens,
        roomTokens: compactAtTokens - tokens,
        shape,
        coldHome,
        isOnLimit: billing.isSubscription(),
      };
    },
  };
}
