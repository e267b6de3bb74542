import type { SessionUsage } from 'claude-code';
import * as z from 'zod/mini';
import { conversationSchema } from '../conversation/conversation';
import type { Uses } from '../settings/uses';
import { SESSIONS } from '../store/days';
import type { Store } from '../store/store';
import { flag } from '../text/shapes';
import type { Parts } from '../turn/parts';

const fileSchema = z.object({ conversation: z.optional(conversationSchema), doesEffortRewriteCache: flag });

type Given = Uses<'sessionId', never, 'attempt' | 'preferences' | 'billing' | 'environment'> &
  Pick<Parts, 'tracker' | 'books'> & { store: Store };

/** Leaves the model of the conversation in the store, so that after a resume both bills go on from what was really cached. */
export function createCarrier({
  host,
  memory,
  attempt,
  preferences,
  billing,
  environment,
  store,
  tracker,
  books,
}: Given) {
  const state = memory.keep('carrier', 'conversation', { hasBegun: flag });
  const pathOf = async () => `${SESSIONS}/${encodeURIComponent(await host.sessionId())}.json`;

  return {
    leave: () =>
      attempt(async () => {
        const left = {
          conversation: tracker.conversation(),
          doesEffortRewriteCache: billing.catalog().doesEffortRewriteCache,
        };
        if (!preferences.isOff()) await store.write(await pathOf(), left);
      }),

    /** Before anything is spent on a conversation. Only by then has Claude Code surely taken it and its ledger into use. */
    async begin(usage: SessionUsage) {
      if (state().hasBegun) return;
      state().hasBegun = true;
      books.startLedger(usage);
      // One that cannot be read only leaves a saving unclaimed.
      const { conversation, doesEffortRewriteCache } = await store
        .read(await pathOf(), fileSchema)
        .catch(() => fileSchema.parse({}));
      if (doesEffortRewriteCache && environment.hasOwnEndpoint) billing.noteEffortRewrite();
      // If its last request was of another size, the conversation has gone on since.
      if (conversation?.sentTokens === (usage.context.tokens ?? 0)) tracker.resume(conversation);
    },
  };
}
