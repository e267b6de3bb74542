import * as z from 'zod/mini';
import type { Target } from '../pricing/models';
import { promptTokens, type Tokens, TTL_MS, type Ttl } from '../pricing/tokens';
import { amount, byName, counter, flag } from '../text/shapes';
import { type Caches, cacheKeyOf, type Entry, entrySchema, hasMissed, liveEntry, type Moment } from './caches';
import type { Prefix } from './prefix';
import { byLeverSchema, type Lever, leverSchema } from './saving';

// The same conversation with no rightsize. It is kept as its difference from the real one, so where rightsize has done
// nothing the two bills are equal to the last digit, whatever else befell the cache.

export const baselineSchema = z.object({
  /** What home would have cached, at the real conversation's sizes. */
  caches: byName(entrySchema),
  /** How many tokens longer it would be, by cause. Our notes make it shorter. */
  longer: z._default(byLeverSchema, () => ({})),
  /** Notes that no request has carried yet. */
  newNoteTokens: counter,
  /** While requests go to another model: what that one is not sent, which is home's thinking, and what that has saved. */
  unsent: z.optional(z.object({ model: z.string(), tokens: amount, usd: amount })),
  /** What last made the real caches differ from these. */
  cause: z.optional(leverSchema),
  /** What it was taken to read of a cold conversation at home, until a real request there shows that. */
  guessedTokens: z.optional(amount),
  /** A miss that came with a change of effort and may have had another cause. The next change tells. */
  doubtedUsd: z.optional(amount),
  /** Since the real conversation was compacted and this one was not, until its next request. */
  hasSkippedCompact: flag,
  /** Since that compact: the requests made, and the tokens taken to have been read again. */
  again: z.optional(z.object({ requests: amount, tokens: amount })),
  /** What a compact of its own was taken to put out and to leave, until a real one shows that. */
  assumedCompact: z.optional(z.object({ summaryTokens: amount, leftTokens: amount })),
});
export type Baseline = Readonly<z.infer<typeof baselineSchema>>;

/** The real conversation, just before a request. */
export type Real = {
  caches: Caches;
  lastAtMs?: number;
  /** The reply and the prompt that no request has carried yet. */
  replyTokens: number;
  addedTokens: number;
  /** The sizes at which Claude Code compacts by itself: at once, and in an idle hour. */
  compactAtTokens?: number;
  idleCompactAtTokens?: number;
  lastCompact?: { summaryTokens: number; leftTokens?: number };
};

/** A real request, and where it would have run. `lever` is what is to blame if that is elsewhere. */
export type Sent = Moment & {
  tokens: Tokens;
  ran: Target;
  usual: Target;
  lever: Lever;
  prefix?: Prefix;
  /** Claude Code says that it changed the tools, the system prompt or earlier messages. */
  isPrefixChanged?: boolean;
  /** Where a change of effort is not known to keep the cache. */
  mayEffortRewrite?: boolean;
  /** The life of what it writes, where that is not the conversation's. */
  writeTtl?: Ttl;
  /** The real request was a helper's. */
  isStandIn?: boolean;
};

/** A miss of the cache leaves `read` at what other conversations have cached, and all the rest is written. */
export type Lookup = { read: number; isHit: boolean };

export const isUncached = ({ model: { rates } }: Target) => rates.read === rates.input;

/** What a request leaves in the cache. On a model that caches nothing, what it would leave on another. */
export const cachedSize = (tokens: Tokens, ran: Target) => promptTokens(tokens) - (isUncached(ran) ? 0 : tokens.input);

/** The effort changed for the real request alone, and that may be why it missed. */
export function isEffortMiss(real: Real, { caches }: Baseline, sent: Sent) {
  const [entry, own] = [liveEntry(real.caches, sent.ran, sent), caches[cacheKeyOf(sent.usual)]];
  const hasChanged = entry?.effort !== undefined && entry.effort !== sent.ran.effort;
  const isSuspect = sent.mayEffortRewrite && !sent.isPrefixChanged && own?.effort === sent.usual.effort;
  return Boolean(isSuspect) && hasChanged && hasMissed(sent.tokens, entry);
}

/** A miss that nothing of ours explains, which the same request would have had at home. */
export function isForeignMiss(real: Real, baseline: Baseline, sent: Sent) {
  const entry = liveEntry(real.caches, sent.ran, sent);
  if (!entry || isUncached(sent.ran) || !hasMissed(sent.tokens, entry)) return false;
  // No change of ours reaches the tools, which come first.
  if (sent.tokens.read === 0) return true;
  const isLatest = entry.atMs >= (real.lastAtMs ?? 0);
  return entry.isAssumed === true || (isLatest && !isEffortMiss(real, baseline, sent));
}

/** Where the conversation has nothing cached at home. */
function coldLookup(real: Real, sent: Sent): Lookup {
  const { ran, usual, prefix, nowMs, ttl, tokens } = sent;
  const isAlive = (atMs = -Infinity) => nowMs - atMs < TTL_MS[ttl];
  const hasOwnEntry = liveEntry(real.caches, ran, sent) !== undefined;
  const isAsSeen = !hasOwnEntry && ran.model.key === usual.model.key && isAlive(prefix?.homeAtMs);
  const isWarm = isAlive(prefix?.atMs);
  const isOursAlone = hasOwnEntry || (!isWarm && isAlive(prefix?.madeAtMs));
  if (isAsSeen || (!isOursAlone && tokens.read > 0)) return { read: tokens.read, isHit: false };
  return { read: isWarm ? Math.min(prefix?.tokens ?? 0, cachedSize(tokens, ran)) : 0, isHit: false };
}

/** What the request would have read from home's cache. */
export function lookUp(real: Real, baseline: Baseline, sent: Sent): Lookup {
  const { ran, usual, tokens } = sent;
  const [entry, own] = [real.caches[cacheKeyOf(ran)], baseline.caches[cacheKeyOf(usual)]];
  if (isForeignMiss(real, baseline, sent) || (sent.isPrefixChanged && hasMissed(tokens, entry)))
    return { read: tokens.read, isHit: false };
  // One request left both entries, so they have fared alike.
  const areAlike = entry && entry.atMs === own?.atMs && entry.position === own.position && !isUncached(ran);
  if (areAlike && !isEffortMiss(real, baseline, sent)) {
    const isHit = !hasMissed(tokens, entry);
    return { read: tokens.read + (isHit ? (baseline.unsent?.tokens ?? 0) : 0), isHit };
  }
  // Every request of the baseline is at home, so its entry is never out of reach.
  const alive = liveEntry(baseline.caches, usual, sent);
  return alive?.tokens ? { read: alive.tokens, isHit: true } : coldLookup(real, sent);
}

/** A reply's size is known only roughly, so less than this is not taken to be missing. */
const MIN_UNSENT_TOKENS = 1000;

/** Thinking does not carry from one model to another, so the first request there shows how much shorter they all are. */
export function withUnsent(
  { replyTokens, addedTokens }: Real,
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

/** Back at home, what was booked for unsent tokens that turn out to be gone there too. */
export function unsentErrorUsd({ addedTokens }: Real, { unsent, caches }: Baseline, { ran, usual, tokens }: Sent) {
  if (!unsent?.tokens || ran.model.key !== usual.model.key) return 0;
  const gone = (caches[cacheKeyOf(usual)]?.tokens ?? 0) + addedTokens - cachedSize(tokens, ran);
  return gone < MIN_UNSENT_TOKENS ? 0 : unsent.usd * Math.min(1, gone / unsent.tokens);
}

export const withBaselineEntry = (baseline: Baseline, usual: Target, entry: Entry): Baseline => ({
  ...baseline,
  caches: { ...baseline.caches, [cacheKeyOf(usual)]: entry },
});
