import { COMPACT, summaryUsd } from '../conversation/compacts';
import { readUsd, rewriteUsd } from '../conversation/estimate';
import { type Price, requestTokens, type Ttl, usdOf } from '../pricing/tokens';

export type CompactPrice = {
  /** The summary, and writing what is left to the cache. */
  usd: number;
  /** Infinite where there is nothing to cut. */
  paybackRequests: number;
};

/** The one price for a compact, of a conversation of which `cachedTokens` can still be read from the cache. */
export function compactPrice(price: Price, tokens: number, cachedTokens: number, ttl: Ttl): CompactPrice {
  const read = Math.min(tokens, cachedTokens);
  const usd = summaryUsd(price, tokens, read) + rewriteUsd(price, COMPACT.leftTokens - COMPACT.prefixTokens, ttl);
  const savedEachUsd = readUsd(price, tokens) - readUsd(price, COMPACT.leftTokens);
  // Without the compact, the next request would write what is not cached.
  const extraUsd = usd - rewriteUsd(price, tokens - read, ttl);
  return { usd, paybackRequests: savedEachUsd > 0 ? Math.max(1, Math.ceil(extraUsd / savedEachUsd)) : Infinity };
}

export type BreakPrices = {
  /** What a return to an expired cache costs more than one to a warm cache. */
  coldUsd: number;
  pingUsd: number;
  /** What the next ping also writes, after a turn that ran elsewhere. */
  catchUpUsd: number;
  compact: CompactPrice;
};

/** A ping's own prompt and the reply before it. */
const PING_EXTRA_TOKENS = 50;

export function breakPrices(price: Price, tokens: number, cachedTokens: number, ttl: Ttl): BreakPrices {
  const whole = Math.max(tokens, cachedTokens);
  return {
    coldUsd: rewriteUsd(price, cachedTokens, ttl),
    pingUsd: usdOf(price, requestTokens(ttl, { read: whole, write: PING_EXTRA_TOKENS, output: 1 })),
    catchUpUsd: rewriteUsd(price, whole - cachedTokens, ttl),
    compact: compactPrice(price, tokens, cachedTokens, ttl),
  };
}
