import * as z from 'zod/mini';
import { parseJson } from '../text/shapes';
import { type Conversation, conversationSchema, NEW_CONVERSATION, withEntries } from './conversation';
import { byLeverSchema } from './saving';

// What a resumed session needs to go on with the account: the write that home is still owed, a cache that pings kept, and
// how much longer the baseline is. It is left in the transcript, as sizes and times.

/** A playbook or two cost less than this matters. */
const MIN_TOKENS = 1000;

const carriedSchema = z.object({ longer: byLeverSchema, whole: z.optional(conversationSchema) });

/** Empty where the two bills would be the same from here on. */
export function carriedOf(conversation: Conversation) {
  const { caches, baseline } = conversation;
  const isApart = Object.entries(baseline.caches).some(([key, { atMs }]) => caches[key]?.atMs !== atMs);
  const isLonger = Object.values(baseline.longer).some((tokens) => Math.abs(tokens) >= MIN_TOKENS);
  if (!isApart && !isLonger) return '';
  return JSON.stringify({ longer: baseline.longer, whole: isApart ? conversation : undefined });
}

/**
 * `seen` is the size of the last request by Claude Code's count. If that is another, the conversation has gone on unwatched.
 * Positions count from the end, since a resumed conversation may not have the same number of blocks.
 */
export function resumedFrom(carried: string, seen = 0): Conversation {
  const { longer = {}, whole } = carriedSchema.safeParse(parseJson(carried)).data ?? {};
  if (whole?.sentTokens !== seen) return { ...NEW_CONVERSATION, baseline: { ...NEW_CONVERSATION.baseline, longer } };
  const { caches, baseline, lastAtMs } = movedBy(whole, -whole.position);
  return { ...NEW_CONVERSATION, caches, baseline, lastAtMs };
}

export const movedBy = (conversation: Conversation, blocks: number): Conversation => ({
  ...withEntries(conversation, (key, entry) => [key, { ...entry, position: entry.position + blocks }]),
  position: conversation.position + blocks,
});
