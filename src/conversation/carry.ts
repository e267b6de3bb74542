import { type Conversation, NEW_CONVERSATION, withEntries } from './conversation';

// What a resumed session needs to go on with the account: the write that home is still owed, a cache that pings kept, and
// how much longer the baseline is.

/** A playbook or two cost less than matters. */
const MIN_TOKENS = 1000;

/** False where the two bills would be the same from here on. */
export function isApartFromBaseline({ caches, baseline }: Conversation) {
  const isLonger = Object.values(baseline.longer).some((tokens) => Math.abs(tokens) >= MIN_TOKENS);
  return isLonger || Object.entries(baseline.caches).some(([key, { atMs }]) => caches[key]?.atMs !== atMs);
}

/** Positions count from the end, since a resumed conversation may not have the same number of blocks. */
export function resumedFrom(left: Conversation): Conversation {
  const { caches, baseline, lastAtMs, replyTokens } = movedBy(left, -left.position);
  return { ...NEW_CONVERSATION, caches, baseline, lastAtMs, replyTokens };
}

export const movedBy = (conversation: Conversation, blocks: number): Conversation => ({
  ...withEntries(conversation, (key, entry) => [key, { ...entry, position: entry.position + blocks }]),
  position: conversation.position + blocks,
});
