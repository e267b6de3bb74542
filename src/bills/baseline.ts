import * as z from 'zod/mini';
import { cacheKeyOf, entrySchema, hasMissed, liveEntry } from '../conversation/caches';
import {
  type CacheUse,
  type Conversation,
  isEffortMiss,
  isForeignMiss,
  isUncached,
} from '../conversation/conversation';
import type { Target } from '../pricing/models';
import { promptTokens, type Tokens, TTL_MS, type Ttl } from '../pricing/tokens';
import { amount, byName, counter, flag } from '../text/shapes';
import type { Prefix } from './prefix';
import { byLeverSchema, type Lever, leverSchema } from './saving';

// The baseline is the same conversation with no rightsize. It is kept as its difference from the real one, so where rightsize has done
// nothing the two bills are equal to the last digit, whatever else befell the cache.

export const baselineSchema = z.object({
  /** What home would have cached, at the real conversation's sizes. */
  caches: byName(entrySchema),
  /** How many tokens longer it would be, by cause. Our notes make it shorter. */
  longer: z._default(byLeverSchema, () => ({})),
  /** Notes that no request has carried yet. */
  newNoteTokens: counter,
  /** What has been cut from the lists of skills and agents since the last request. */
  cutListTokens: z.optional(amount),
  /** Another model is not sent home's thinking. This is how much that is, and what has been booked for it. */
  unsent: z.optional(z.object({ model: z.string(), tokens: amount, usd: amount })),
  /** What last made the real caches differ from these. */
  cause: z.optional(leverSchema),
  /** A guess at what home would have read of a cold conversation. The next real request there corrects it. */
  guessedTokens: z.optional(amount),
  /** A miss that came with a change of effort and may have had another cause. The next change tells. */
  doubtedUsd: z.optional(amount),
  /** Since the real conversation was compacted and this one was not, until its next request. */
  hasSkippedCompact: flag,
  /** Since that compact: the requests made, and the tokens taken to have been read again. */
  again: z.optional(z.object({ requests: amount, tokens: amount })),
  /** A guess at the sizes of a compact that only the baseline had. The next real compact corrects it. */
  assumedCompact: z.optional(z.object({ summaryTokens: amount, leftTokens: amount })),
});
export type Baseline = Readonly<z.infer<typeof baselineSchema>>;

/** A real request, and the `usual` place where it would have run. `lever` is the cause if the two differ. */
export type Sent = CacheUse & {
  usual: Target;
  lever: Lever;
  prefix?: Prefix;
  /** The life of what it writes, where that is not the conversation's. */
  writeTtl?: Ttl;
  /** The real request was a helper's. */
  isStandIn?: boolean;
};

/** A miss of the cache leaves `read` at what other conversations have cached, and all the rest is written. */
export type Lookup = { read: number; isHit: boolean };

/** What a request leaves in the cache. On a model that caches nothing, what it would leave on another. */
export const cachedSize = (tokens: Tokens, ran: Target) => promptTokens(tokens) - (isUncached(ran) ? 0 : tokens.input);

/** Home has nothing of this conversation, so it reads only what others of its kind have cached. */
function coldLookup(real: Conversation, sent: Sent): Lookup {
  const { ran, usual, prefix, nowMs, ttl, tokens } = sent;
  const isAlive = (atMs = -Infinity) => nowMs - atMs < TTL_MS[ttl];
  const hasOwnEntry = liveEntry(real.caches, ran, sent) !== undefined;
  const isAsSeen = !hasOwnEntry && ran.model.key === usual.model.key && isAlive(prefix?.homeAtMs);
  const isWarm = isAlive(prefix?.atMs);
  const isOursAlone = hasOwnEntry || (!isWarm && isAlive(prefix?.madeAtMs));
  if (isAsSeen || (!isOursAlone && tokens.read > 0)) return { read: tokens.read, isHit: false };
  return { read: isWarm ? Math.min(prefix?.tokens ?? 0, cachedSize(tokens, ran)) : 0, isHit: false };
}

/** What the request would have read at home. What the real one shows of the cache outranks what was `expected`. */
export function lookUp(real: Conversation, baseline: Baseline, sent: Sent, expected: Lookup): Lookup {
  const { ran, usual, tokens } = sent;
  const [entry, own] = [real.caches[cacheKeyOf(ran)], baseline.caches[cacheKeyOf(usual)]];
  if (isForeignMiss(real, sent) || (sent.isPrefixChanged && hasMissed(tokens, entry)))
    return { read: tokens.read, isHit: false };
  // One request left both entries, so they have fared alike.
  const areAlike = entry && entry.atMs === own?.atMs && entry.position === own.position && !isUncached(ran);
  if (areAlike && !isEffortMiss(real, sent)) {
    const isHit = !hasMissed(tokens, entry);
    return { read: tokens.read + (isHit ? (baseline.unsent?.tokens ?? 0) : 0), isHit };
  }
  return expected.isHit ? expected : coldLookup(real, sent);
}

/** A reply's size is known only roughly, so less than this is not taken to be missing. */
const MIN_UNSENT_TOKENS = 1000;

/** Thinking does not carry from one model to another, so the first request there shows how much shorter they all are. */
export function withUnsent(
  { replyTokens, addedTokens }: Conversation,
  baseline: Baseline,
  { ran, usual, tokens }: Sent,
): Baseline {
  const model = ran.model.key;
  if (model === usual.model.key) return baseline.unsent ? { ...baseline, unsent: undefined } : baseline;
  if (model === baseline.unsent?.model) return baseline;
  const entry = baseline.caches[cacheKeyOf(usual)];
  // A compact leaves no thinking but that of the last reply.
  const isCompacted = !entry || baseline.hasSkippedCompact;
  const missing = isCompacted ? replyTokens : entry.tokens + replyTokens + addedTokens - cachedSize(tokens, ran);
  return { ...baseline, unsent: { model, tokens: missing >= MIN_UNSENT_TOKENS ? missing : 0, usd: 0 } };
}

/** Back at home, some of the unsent tokens may turn out to be gone there too. Gives what was wrongly booked for them. */
export function unsentErrorUsd(
  { addedTokens }: Conversation,
  { unsent, caches }: Baseline,
  { ran, usual, tokens }: Sent,
) {
  if (!unsent?.tokens || ran.model.key !== usual.model.key) return 0;
  const gone = (caches[cacheKeyOf(usual)]?.tokens ?? 0) + addedTokens - cachedSize(tokens, ran);
  return gone < MIN_UNSENT_TOKENS ? 0 : unsent.usd * Math.min(1, gone / unsent.tokens);
}
