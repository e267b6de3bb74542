import * as z from 'zod/mini';
import type { Tracker } from '../cache/tracker';
import { carriedOf } from '../conversation/carry';
import type { Uses } from '../settings/uses';

const markSchema = z.object({ text: z.string() });

type Given = Uses<'markAccount' | 'lastAccountMark', never, 'attempt'>;

/** Leaves in the transcript what the account needs after a resume, and takes that up again. */
export function createCarrier({ host, memory, attempt }: Given, tracker: Tracker) {
  /** A compact or a rewind takes the rows with it. */
  const state = memory.keep('carrier', 'context', { text: z._default(z.string(), '') });

  return {
    leave: () =>
      attempt(async () => {
        const text = carriedOf(tracker.conversation());
        if (text === state().text) return;
        state().text = text;
        await host.markAccount(text);
      }),

    async takeUp(seenTokens: number | undefined) {
      const { text = '' } = markSchema.safeParse(await host.lastAccountMark()).data ?? {};
      state().text = text;
      if (text) tracker.resume(text, seenTokens);
    },
  };
}
