import type { SessionUsage } from 'claude-code';
import * as z from 'zod/mini';
import { isApartFromBaseline } from '../conversation/carry';
import { conversationSchema } from '../conversation/conversation';
import type { Uses } from '../settings/uses';
import { SESSIONS } from '../store/days';
import type { Store } from '../store/store';
import { flag } from '../text/shapes';
import type { Parts } from '../turn/parts';

const fileSchema = z.object({ conversation: z.optional(conversationSchema) });

type Given = Uses<'sessionId', never, 'attempt' | 'preferences'> & Pick<Parts, 'tracker' | 'books'> & { store: Store };

/** Leaves in the store what the account needs after a resume, and takes that up again. */
export function createCarrier({ host, memory, attempt, preferences, store, tracker, books }: Given) {
  const state = memory.keep('carrier', 'conversation', { hasBegun: flag });
  const pathOf = async () => `${SESSIONS}/${encodeURIComponent(await host.sessionId())}.json`;

  return {
    leave: () =>
      attempt(async () => {
        const conversation = tracker.conversation();
        if (isApartFromBaseline(conversation) && !preferences.isOff())
          await store.write(await pathOf(), { conversation });
      }),

    /** Before anything is spent on a conversation. Only by then has Claude Code surely taken it and its ledger into use. */
    async begin(usage: SessionUsage) {
      if (state().hasBegun) return;
      state().hasBegun = true;
      books.startLedger(usage);
      // One that cannot be read only leaves a saving unclaimed.
      const { conversation } = await store.read(await pathOf(), fileSchema).catch(() => fileSchema.parse({}));
      // If its last request was of another size, the conversation has gone on since.
      if (conversation?.sentTokens === (usage.context.tokens ?? 0)) tracker.resume(conversation);
    },
  };
}
