import * as z from 'zod/mini';
import { amount, flag } from '../text/shapes';

// Conversations of one kind begin with the same tools and system prompt, so each can read what another has cached.

export const prefixSchema = z.object({
  tokens: amount,
  /** A request has been seen to read just that much. */
  isSeen: flag,
  /** When a conversation of the kind last made a request, and when it last made one on its home model. */
  atMs: amount,
  homeAtMs: amount,
  /** When it was last read by a request that only rightsize caused: a ping, or one of our helpers. */
  madeAtMs: z.optional(amount),
});
export type Prefix = z.infer<typeof prefixSchema>;

/** The prefix's share of a first request without its prompt. The rest is reminders that come with the prompt. */
const USUAL_SHARE = 0.75;
/** The median first request of the recorded sessions. A larger read is more likely that of a resumed conversation. */
const MOST_TOKENS = 35_000;

export const guessPrefix = (firstRequestTokens: number, atMs: number): Prefix => ({
  tokens: Math.round(USUAL_SHARE * Math.min(MOST_TOKENS, Math.max(0, firstRequestTokens))),
  atMs,
  homeAtMs: atMs,
});

/** `readTokens` is what the request read, if its own conversation had nothing cached on that model. */
export function prefixAfter(prefix: Prefix, atMs: number, isOnHomeModel: boolean, readTokens: number): Prefix {
  // A subagent that is given another's very task reads that too, so the least counts.
  const isBetter = readTokens > 0 && readTokens <= MOST_TOKENS && (!prefix.isSeen || readTokens < prefix.tokens);
  return {
    madeAtMs: prefix.madeAtMs,
    tokens: isBetter ? readTokens : prefix.tokens,
    isSeen: isBetter || prefix.isSeen,
    atMs,
    homeAtMs: isOnHomeModel ? atMs : prefix.homeAtMs,
  };
}
