import * as z from 'zod/mini';
import type { Memory } from '../host/memory';
import { type Rating, ratingSchema } from '../rater/rating';
import { listOf } from '../text/shapes';

/** What a notification says: the tool call that started the work, and whether that ended well. */
export type Notice = { callId?: string; isDone: boolean };

const MAX_CALLS = 100;
const MAX_TURNS = 20;

/** The first match of each field counts, since the subagent's own words follow and could imitate it. */
export const readNotice = (text: string): Notice => ({
  callId: /<tool-use-id>([^<]+)</.exec(text)?.[1],
  isDone: /<status>([^<]*)</.exec(text)?.[1] === 'completed',
});

/** A subagent runs in the background unasked in a terminal, and so does a command that takes too long. */
export const mayRunInBackground = (tool: string) => /^(?:Agent|Task|Bash|PowerShell|Monitor)$/.test(tool);

/** Follows work in the background from the turn that started it to its notification. */
export function createBackground(memory: Memory) {
  const state = memory.keep('background', 'conversation', {
    turns: listOf(z.object({ callIds: z.array(z.string()), rating: ratingSchema })),
    /** The calls of the main chat's running turn. */
    callIds: listOf(z.string()),
  });

  return {
    noteCall: (callId: string) => state.set({ callIds: [...state().callIds, callId].slice(-MAX_CALLS) }),

    /** `rating` is given only for a turn that ran cheaper, or could have, from its start to its end. */
    noteTurnEnd(rating: Rating | undefined) {
      const { turns, callIds } = state();
      if (rating && callIds.length > 0) state().turns = [...turns, { callIds, rating }].slice(-MAX_TURNS);
      state().callIds = [];
    },

    /** The rating of the one turn that started all this work, if all of it ended well. */
    ratingFor: (notices: readonly Notice[]) =>
      state().turns.find(
        ({ callIds }) =>
          notices.length > 0 && notices.every(({ callId = '', isDone }) => isDone && callIds.includes(callId)),
      )?.rating,
  };
}
