import * as z from 'zod/mini';
import { effortSchema } from '../pricing/effort';
import { type ModelEffort, modelEffortSchema, type Target } from '../pricing/models';
import { priceRequest, type Spend } from '../pricing/spend';
import { promptTokens, type Tokens, TTL_MS, total, ttlSchema, writtenTokens } from '../pricing/tokens';
import { amount, byName, counter, flag } from '../text/shapes';
import {
  cacheKeyOf,
  entrySchema,
  hasMissed,
  isAway,
  liveEntry,
  type Moment,
  rewriteUsd,
  serve,
  withEntry,
} from './caches';
import { effectsOf, NO_EFFECTS } from './effects';

// The conversation as it really is. Claude Code's own cache figures follow the last request, whichever model took it, so
// they are kept here for each model. The mod feeds it the requests that were sent, and the replay those that would be.

export const conversationSchema = z.object({
  caches: byName(entrySchema),
  /** Its size after the last request, or as the next one will send it. */
  tokens: counter,
  /** The size of the last request, and of the reply and the prompt that none has carried yet. */
  sentTokens: counter,
  replyTokens: counter,
  addedTokens: counter,
  /** Its first request without the prompt, where that was seen. No compact cuts that. */
  firstTokens: z.optional(amount),
  /** Since it began, across compacts. */
  requests: counter,
  /** The lengths in blocks of its last two requests. */
  position: counter,
  previousPosition: counter,
  lastAtMs: z.optional(amount),
  /** The cache life and the user's effort at its last request. */
  ttl: z.optional(ttlSchema),
  homeEffort: z.optional(effortSchema),
  /** Set while the latest requests have run away from the home cache. */
  away: z.optional(z.object({ pingsUsd: amount, isUsersChoice: z.boolean(), isHomeLost: flag })),
  /** Set during a stay: the light model that the conversation is on. */
  stay: z.optional(modelEffortSchema),
  /** The sizes at which Claude Code compacts by itself: at once, and in an idle hour. */
  compactAtTokens: z.optional(amount),
  idleCompactAtTokens: z.optional(amount),
  /** The size of its last summary. The next request shows what the compact left, not counting the last reply. */
  lastCompact: z.optional(z.object({ summaryTokens: amount, leftTokens: z.optional(amount) })),
});
export type Conversation = Readonly<z.infer<typeof conversationSchema>>;

export const NEW_CONVERSATION: Conversation = conversationSchema.parse({});

/** A request of a turn, as it was answered. A model of no known family has no target. */
export type Step = Moment &
  Pick<Spend, 'model' | 'effort' | 'tokens'> & {
    home?: Target;
    ran?: Target;
    /** The user named the model that it ran on. */
    isUsersChoice?: boolean;
    /** Its turn was routed to the light model, by this name. */
    stay?: ModelEffort;
    /** It ran on another model than home, and its reply began with thinking. */
    hasThought?: boolean;
    /** What Claude Code charged for it, where that could be told apart. */
    ledgerUsd?: number;
    /** In a simulation, the share of it that is made, since another effort makes another number of requests. */
    readShare?: number;
    /** A server tool makes several passes over the conversation. This is their sum, and `tokens` is the last, with all the writes. */
    allPasses?: Tokens;
    /** Claude Code says that it changed the tools, the system prompt or earlier messages. */
    isPrefixChanged?: boolean;
    /** Behind a proxy, a change of effort may rewrite the cache. */
    mayEffortRewrite?: boolean;
  };

/** The part of a step that tells why it missed the cache. */
export type CacheUse = Moment &
  Pick<Step, 'tokens' | 'home' | 'isPrefixChanged' | 'mayEffortRewrite'> & { ran: Target };

export const isUncached = ({ model: { rates } }: Target) => rates.read === rates.input;

/** Whether the request missed after a change of effort that was ours and not the user's. */
export function isEffortMiss({ caches, homeEffort }: Conversation, use: CacheUse) {
  if (!use.mayEffortRewrite || use.isPrefixChanged || (homeEffort && homeEffort !== use.home?.effort)) return false;
  const entry = liveEntry(caches, use.ran, use);
  return entry?.effort !== undefined && entry.effort !== use.ran.effort && hasMissed(use.tokens, entry);
}

/** A miss that nothing of ours explains, which the same request would have had at home. */
export function isForeignMiss(before: Conversation, use: CacheUse) {
  const entry = liveEntry(before.caches, use.ran, use);
  if (!entry || isUncached(use.ran) || !hasMissed(use.tokens, entry)) return false;
  // No change of ours reaches the tools, which come first.
  if (use.tokens.read === 0) return true;
  const isLatest = entry.atMs >= (before.lastAtMs ?? 0);
  return entry.isAssumed === true || (isLatest && !isEffortMiss(before, use));
}

/** Whether the request changed nothing but the effort, and missed an entry that it should have read. */
export function didEffortRewrite({ caches }: Conversation, step: Step) {
  const { ran, tokens, mayEffortRewrite, isPrefixChanged } = step;
  const entry = ran && mayEffortRewrite && !isPrefixChanged ? caches[cacheKeyOf(ran)] : undefined;
  if (!ran || !entry?.effort || entry.effort === ran.effort) return false;
  return serve(caches, ran, step, entry.tokens).isHit && hasMissed(tokens, entry);
}

function spendOf({ model, effort, tokens, allPasses = tokens, ran, ledgerUsd, readShare = 1 }: Step) {
  const spend = priceRequest(ran?.model, { purpose: 'step', model, effort, tokens: allPasses }, ledgerUsd);
  spend.usd.read *= readShare;
  spend.requests = readShare;
  return spend;
}

/** What the request paid to write again what its model had cached of the conversation. */
function rewriteOf({ caches }: Conversation, { ran, tokens, nowMs, ttl }: Step) {
  const entry = ran && caches[cacheKeyOf(ran)];
  const rewritten = entry && hasMissed(tokens, entry) ? Math.min(writtenTokens(tokens), entry.tokens - tokens.read) : 0;
  if (!entry || rewritten === 0) return undefined;
  return {
    usd: rewriteUsd(ran.model, rewritten, tokens.write1h > 0 ? '1h' : '5m'),
    hadExpired: nowMs - entry.atMs >= TTL_MS[ttl],
  };
}
export type Rewrite = ReturnType<typeof rewriteOf>;

function cachesAfter(before: Conversation, step: Step) {
  const { home, ran, tokens, nowMs, position } = step;
  // Whatever voided this model's entry has voided every other's.
  let caches = ran && isForeignMiss(before, step as CacheUse) ? {} : before.caches;
  const entry = home && caches[cacheKeyOf(home)];
  // Home is not sent another model's thinking, so that block does not put the home entry further out of reach.
  if (entry && step.hasThought) caches = withEntry(caches, home, { ...entry, position: entry.position + 1 });
  return ran
    ? withEntry(caches, ran, { tokens: promptTokens(tokens) - tokens.input, atMs: nowMs, position, effort: ran.effort })
    : caches;
}

/** The conversation after a request, what the request cost, and what the home cache did to that cost. */
export function afterStep(before: Conversation, step: Step) {
  const { home, ran, nowMs, position, ttl, tokens } = step;
  const isAtHome = !home || !ran || !isAway(home, ran);
  const cacheUsd =
    home && isAtHome ? effectsOf(home.model, tokens, step, before.caches[cacheKeyOf(home)], before) : NO_EFFECTS;
  const isFirst = before.lastAtMs === undefined && Object.keys(before.caches).length === 0;
  const leftTokens = Math.max(0, promptTokens(tokens) - before.addedTokens - (isAtHome ? before.replyTokens : 0));
  // Every field is named, since a spread here is slow enough to show in the replay.
  const after: Conversation = {
    compactAtTokens: before.compactAtTokens,
    idleCompactAtTokens: before.idleCompactAtTokens,
    caches: cachesAfter(before, step),
    tokens: total(tokens),
    sentTokens: promptTokens(tokens),
    replyTokens: tokens.output,
    addedTokens: 0,
    firstTokens: before.firstTokens ?? (isFirst ? Math.max(0, promptTokens(tokens) - before.addedTokens) : undefined),
    requests: before.requests + 1,
    position,
    previousPosition: before.position,
    lastAtMs: nowMs,
    ttl,
    homeEffort: home?.effort,
    away: isAtHome ? undefined : { pingsUsd: 0, ...before.away, isUsersChoice: step.isUsersChoice === true },
    stay: isAtHome ? undefined : step.stay,
    lastCompact:
      before.lastCompact && before.sentTokens === 0 ? { ...before.lastCompact, leftTokens } : before.lastCompact,
  } satisfies Record<keyof Conversation, unknown>;
  return { before, after, step, spend: spendOf(step), cacheUsd, rewrite: rewriteOf(before, step) };
}
export type StepResult = ReturnType<typeof afterStep>;

/** After a compact or a rewind, what was known of the caches and the size is void. */
export function afterCompact(before: Conversation): Conversation {
  const { requests, firstTokens, lastAtMs, replyTokens, compactAtTokens, idleCompactAtTokens, lastCompact } = before;
  return {
    ...NEW_CONVERSATION,
    requests,
    firstTokens,
    lastAtMs,
    replyTokens,
    compactAtTokens,
    idleCompactAtTokens,
    lastCompact,
  };
}

/** The last pass of a request with server tools, from its size. All passes read what the first had read and written. */
export function lastPassOf(tokens: Tokens, passes: number, sizeTokens = promptTokens(tokens) / passes): Tokens {
  const input = Math.round(tokens.input / passes);
  return { ...tokens, input, read: Math.max(0, Math.round(sizeTokens) - input - writtenTokens(tokens)) };
}
