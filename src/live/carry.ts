import * as z from 'zod/mini';
import { turnSchema } from '../account/records';
import { conversationSchema } from '../conversation/conversation';
import { prefixSchema } from '../conversation/prefix';
import { taskSchema } from '../rater/task';
import type { Uses } from '../settings/uses';
import { SESSIONS } from '../store/days';
import type { Store } from '../store/store';
import { byName, flag } from '../text/shapes';
import type { Parts } from '../turn/parts';

const fileSchema = z.object({
  conversation: z.optional(conversationSchema),
  prefixes: byName(prefixSchema),
  doesEffortRewriteCache: flag,
  last: z.optional(turnSchema),
  task: z.optional(taskSchema),
});

type Given = Uses<'sessionId', never, 'attempt' | 'preferences' | 'billing' | 'environment'> &
  Pick<Parts, 'tracker' | 'prefixes' | 'books' | 'rater'> & { store: Store };

/** Leaves what is cached, the last decision and the task's rating in the store, for a resume to go on from. */
export function createCarrier({
  host,
  memory,
  attempt,
  preferences,
  billing,
  environment,
  store,
  tracker,
  prefixes,
  books,
  rater,
}: Given) {
  const state = memory.keep('carrier', 'conversation', { hasBegun: flag });
  const pathOf = async () => `${SESSIONS}/${encodeURIComponent(await host.sessionId())}.json`;

  return {
    leave: () =>
      attempt(async () => {
        const { task } = rater.before();
        const left = {
          last: books.last(),
          // None of the user's words are stored.
          task: task && { ...task, head: '', planned: undefined },
          conversation: tracker.conversation(),
          prefixes: prefixes.all(),
          doesEffortRewriteCache: billing.catalog().doesEffortRewriteCache,
        };
        if (!preferences.isOff()) await store.write(await pathOf(), left);
      }),

    /** Before anything is spent on a conversation. Only by then has Claude Code surely taken it into use. */
    async begin(seenTokens = 0) {
      if (state().hasBegun) return;
      state().hasBegun = true;

      // One that cannot be read only leaves a saving unclaimed.
      const left = await store.read(await pathOf(), fileSchema).catch(() => fileSchema.parse({}));
      const { conversation } = left;
      prefixes.resume(left.prefixes);
      if (left.doesEffortRewriteCache && environment.hasOwnEndpoint) billing.noteEffortRewrite();
      // If its last request was of another size, the conversation has gone on since.
      if (conversation?.sentTokens !== seenTokens) return;
      tracker.resume(conversation);
      if (!left.last || books.last()) return;
      books.resume(left.last);
      rater.resume(left.task);
    },
  };
}
