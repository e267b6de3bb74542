import * as z from 'zod/mini';
import type { Books } from '../account/books';
import type { MainBill } from '../account/main-bill';
import { fromStored, storedMainSchema, toStored } from '../account/records';
import { type SecondBills, unrealSchema } from '../account/second-bills';
import { type Tally, tallySchema } from '../account/tally';
import { prefixSchema } from '../bills/prefix';
import type { Tracker } from '../cache/tracker';
import { conversationSchema } from '../conversation/conversation';
import { mainTurnSchema } from '../facts/turn';
import type { Turns } from '../facts/turns';
import type { Rater } from '../rater/rater';
import { taskSchema } from '../rater/task';
import { type Stay, staySchema } from '../router/stay';
import type { Uses } from '../settings/uses';
import { SESSIONS } from '../store/days';
import type { Store } from '../store/store';
import { byName, counter, flag } from '../text/shapes';

const fileSchema = z.object({
  conversation: z.optional(z.extend(conversationSchema, unrealSchema.shape)),
  prefixes: byName(prefixSchema),
  doesEffortRewriteCache: flag,
  last: z.optional(storedMainSchema),
  task: z.optional(taskSchema),
  corrections: counter,
  stay: z.prefault(staySchema, {}),
  tally: z.prefault(tallySchema, {}),
});

type Given = Uses<'sessionId', never, 'attempt' | 'preferences' | 'billing' | 'environment'> & {
  store: Store;
  tracker: Tracker;
  mainBill: MainBill;
  secondBills: SecondBills;
  turns: Turns;
  books: Books;
  rater: Rater;
  stay: Stay;
  tally: Tally;
};

/** Leaves what is cached, the last decision and the task's rating in the store, for a resume to go on from. */
export function createCarrier(given: Given) {
  const { host, memory, billing, store, tracker, mainBill, secondBills, turns, books, rater } = given;
  const state = memory.keep('carrier', 'conversation', { hasBegun: flag });
  const pathOf = async () => `${SESSIONS}/${encodeURIComponent(await host.sessionId())}.json`;

  return {
    leave: () =>
      given.attempt(async () => {
        const [{ task, corrections }, last] = [rater.before(), turns.last()];
        const left = {
          last: last && toStored(books.recordOf(last)),
          // None of the user's words are stored.
          task: task && { ...task, head: '', planned: undefined },
          corrections,
          stay: given.stay.held(),
          tally: given.tally.soFar(),
          conversation: { ...tracker.conversation(), ...mainBill.unreal() },
          prefixes: secondBills.prefixes(),
          doesEffortRewriteCache: billing.catalog().doesEffortRewriteCache,
        };
        if (!given.preferences.isOff()) await store.write(await pathOf(), left);
      }),

    /** Takes that up just before anything is spent, since only then has Claude Code surely switched to the conversation. */
    async begin(seenTokens = 0) {
      if (state().hasBegun) return;
      state().hasBegun = true;

      // A file that cannot be read only leaves a saving unclaimed.
      const left = await store.read(await pathOf(), fileSchema).catch(() => fileSchema.parse({}));
      secondBills.resume(left.prefixes);
      given.stay.resume({ ...left.stay, ...given.stay.held() });
      given.tally.resume(left.tally);
      if (left.doesEffortRewriteCache && given.environment.hasOwnEndpoint) billing.noteEffortRewrite();
      // If its last request was of another size, the conversation has gone on since.
      if (left.conversation?.sentTokens !== seenTokens) return;
      mainBill.resume(left.conversation);
      tracker.resume(conversationSchema.parse(left.conversation));
      if (!left.last || turns.last()) return;
      turns.setLast(mainTurnSchema.parse(fromStored(left.last)));
      books.resume(left.last);
      rater.resume(left.task, left.corrections);
    },
  };
}
