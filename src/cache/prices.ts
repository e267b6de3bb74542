import { readUsd, rewriteUsd } from '../conversation/caches';
import { COMPACT, READING_AGAIN, summaryUsd } from '../conversation/compacts';
import { USUAL_STEP } from '../conversation/estimate';
import { type Price, requestTokens, type Ttl, usdOf } from '../pricing/tokens';
import { asLimitWeighs } from '../pricing/windows';

/** What a compact puts out, the conversation that it leaves, and what Claude then reads again. */
type CompactShape = { summaryTokens: number; leftTokens: number; againTokens: number };

export type CompactPrice = {
  /** The summary, writing what is left to the cache, and reading again. */
  usd: number;
  /** Infinite where there is nothing to cut. */
  paybackRequests: number;
  /** What each request pays to read the conversation, as it is and compacted. */
  readUsd: { now: number; after: number };
};

/** `roomTokens` is how far the conversation can grow before Claude Code compacts it anyway. During a stay, `coldHome` writes the summary. */
export type Compactable = {
  tokens: number;
  cachedTokens: number;
  roomTokens: number;
  shape: CompactShape;
  coldHome?: Price;
  /** For a subscriber, a compact has to pay in shares of the limit too. */
  isOnLimit?: boolean;
};

function compactPriceAt(
  price: Price,
  { tokens, cachedTokens, roomTokens, shape, coldHome }: Compactable,
  ttl: Ttl,
): CompactPrice {
  const { summaryTokens, leftTokens, againTokens } = shape;
  const read = Math.min(tokens, cachedTokens);
  const afterTokens = leftTokens + againTokens;
  const again = requestTokens(ttl, { read: leftTokens + againTokens / 2, output: USUAL_STEP.outputTokens });
  const usd =
    summaryUsd(coldHome ?? price, tokens, coldHome ? 0 : read, summaryTokens) +
    rewriteUsd(price, Math.max(0, afterTokens - COMPACT.prefixTokens), ttl) +
    (againTokens / READING_AGAIN.tokensARequest) * usdOf(price, again);
  const reads = { now: readUsd(price, tokens), after: readUsd(price, afterTokens) };
  const savedEachUsd = reads.now - reads.after;
  if (savedEachUsd <= 0) return { usd, readUsd: reads, paybackRequests: Infinity };
  // Without the compact, the next request would write what is not cached, and Claude Code's own would cost as much as ours.
  const extraUsd = usd - rewriteUsd(price, tokens - read, ttl);
  const requests = Math.min(extraUsd / savedEachUsd, roomTokens / USUAL_STEP.growthTokens);
  return { usd, readUsd: reads, paybackRequests: Math.max(1, Math.ceil(requests)) };
}

const asWeighed = (conversation: Compactable): Compactable => ({
  ...conversation,
  coldHome: conversation.coldHome && asLimitWeighs(conversation.coldHome),
  isOnLimit: false,
});

/** The one price for a compact, of a conversation of which `cachedTokens` can still be read from the cache. */
export function compactPrice(price: Price, conversation: Compactable, ttl: Ttl): CompactPrice {
  const listed = compactPriceAt(price, conversation, ttl);
  if (!conversation.isOnLimit) return listed;
  const weighed = compactPriceAt(asLimitWeighs(price), asWeighed(conversation), ttl);
  return { ...listed, paybackRequests: Math.max(listed.paybackRequests, weighed.paybackRequests) };
}

/** A ping's own prompt and the reply before it. */
const PING_EXTRA_TOKENS = 50;

export type BreakPrices = ReturnType<typeof breakPrices>;

export function breakPrices(price: Price, conversation: Compactable, ttl: Ttl) {
  const { tokens, cachedTokens } = conversation;
  const whole = Math.max(tokens, cachedTokens);
  const compact = compactPrice(price, conversation, ttl);
  return {
    /** What a return to an expired cache costs more than one to a warm cache. */
    coldUsd: rewriteUsd(price, cachedTokens, ttl),
    pingUsd: usdOf(price, requestTokens(ttl, { read: whole, write: PING_EXTRA_TOKENS, output: 1 })),
    /** What the next ping also writes, after a turn that ran elsewhere. */
    catchUpUsd: rewriteUsd(price, whole - cachedTokens, ttl),
    compact,
    /** What a compact now saves if the cache then goes cold. Its price takes the prefix to be cached, which by then it is not. */
    compactSavesUsd: rewriteUsd(price, whole - COMPACT.prefixTokens, ttl) - compact.usd,
  };
}

/** For a subscriber, the same as the limits weigh the tokens. */
export const weighedPrices = (price: Price, conversation: Compactable, ttl: Ttl) =>
  conversation.isOnLimit ? breakPrices(asLimitWeighs(price), asWeighed(conversation), ttl) : undefined;
