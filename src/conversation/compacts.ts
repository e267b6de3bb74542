import { type Price, requestTokens, usdOf } from '../pricing/tokens';

/**
 * A usual compact puts out the summary, and leaves the conversation's first request and what it keeps. `firstTokens` is for
 * a conversation whose own was not seen, and `prefixTokens` the part of it (tools and system prompt) that stays cached.
 */
export const COMPACT = { summaryTokens: 6000, firstTokens: 33_000, keptTokens: 12_000, prefixTokens: 15_000 };

/** Claude Code compacts a conversation of this size on a 1 h cache, once it has been idle so long. */
export const IDLE_COMPACT = { tokens: 200_000, afterMs: 54 * 60_000 };

/**
 * After sixty recorded compacts, the next 20 requests added 16K tokens more than the usual 28K. So that share of what
 * they add is taken to be read again, by one request for each 3K.
 */
export const READING_AGAIN = { requests: 20, share: 16 / 44, mostTokens: 15_000, tokensARequest: 3000 };

export const summaryUsd = (price: Price, tokens: number, read: number, output = COMPACT.summaryTokens) =>
  usdOf(price, requestTokens('5m', { read, write: tokens - read, output }));

/** By `CLAUDE_CODE_IDLE_COMPACT_MIN_TOKENS`, which Claude Code raises to 100K where it is less. */
export function idleCompactTokens(variable = '') {
  const tokens = Number(variable.trim());
  return tokens > 0 ? Math.max(100_000, tokens) : IDLE_COMPACT.tokens;
}
