import { type Conversation, withEntries } from './conversation';

/** A conversation as a resumed session takes it up. Positions count from its end, since it may not have as many blocks now. */
export function resumedFrom(left: Conversation): Conversation {
  return {
    ...movedBy(left, -left.position),
    requests: 0,
    previousPosition: 0,
    away: undefined,
    compactAtTokens: undefined,
  };
}

export const movedBy = (conversation: Conversation, blocks: number): Conversation => ({
  ...withEntries(conversation, (key, entry) => [key, { ...entry, position: entry.position + blocks }]),
  position: conversation.position + blocks,
});
