import * as z from 'zod/mini';
import type { Target } from '../pricing/models';
import { priceRequest, type Spend } from '../pricing/spend';
import { promptTokens, type Tokens, TTL_MS, type Ttl, total, ttlSchema, writtenTokens } from '../pricing/tokens';
import { amount, byName, counter } from '../text/shapes';
import { baselineSchema } from './baseline';
import { type Caches, cachedTokens, cacheKeyOf, type Entry, entrySchema, hasMissed, MIN_READ_SHARE } from './caches';
import { effectsOf, NO_EFFECTS } from './effects';
import { isAway, rewriteUsd } from './estimate';
import { actingSchema } from './watched';

// The one model of a conversation. Claude Code's own cache figures follow the last request, whichever model took it, so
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
  /** The cache life of its last request. */
  ttl: z.optional(ttlSchema),
  /** Set while the latest requests have run away from the home cache. */
  away: z.optional(z.object({ pingsUsd: amount, isUsersChoice: z.boolean() })),
  /** The sizes at which Claude Code compacts by itself: at once, and in an idle hour. */
  compactAtTokens: z.optional(amount),
  idleCompactAtTokens: z.optional(amount),
  /** What its last compact put out, and once a request has shown that, what it left of all but the last reply. */
  lastCompact: z.optional(z.object({ summaryTokens: amount, leftTokens: z.optional(amount) })),
  /** The same conversation with no rightsize, and in watch-only mode with a rightsize that acts. */
  baseline: z.prefault(baselineSchema, {}),
  acting: z.optional(actingSchema),
});
export type Conversation = Readonly<z.infer<typeof conversationSchema>>;

export const NEW_CONVERSATION: Conversation = conversationSchema.parse({});

/** A request of a turn, as it was answered. A model of no known family has no target. */
export type Step = Pick<Spend, 'model' | 'effort' | 'tokens'> & {
  atMs: number;
  position: number;
  ttl: Ttl;
  home?: Target;
  ran?: Target;
  /** The user named the model that it ran on. */
  isUsersChoice?: boolean;
  /** It ran on another model than home, and its reply began with thinking. */
  hasThought?: boolean;
  /** What Claude Code charged for it, where that could be told apart. */
  ledgerUsd?: number;
  /** In a simulation, the share of it that is made, since another effort makes another number of requests. */
  readShare?: number;
  /** With a server tool, `tokens` adds up several passes over the conversation. This is the last, with all the writes. */
  lastPass?: Tokens;
};

function spendOf({ model, effort, tokens, ran, ledgerUsd, readShare = 1 }: Step) {
  const spend = priceRequest(ran?.model, { purpose: 'step', model, effort, tokens }, ledgerUsd);
  spend.usd.read *= readShare;
  spend.requests = readShare;
  return spend;
}

export const withEntry = (conversation: Conversation, target: Target, entry: Entry): Conversation => ({
  ...conversation,
  caches: { ...conversation.caches, [cacheKeyOf(target)]: entry },
});

/** Where the request wrote again what its model had cached of the conversation. */
function rewriteOf({ caches }: Conversation, ran: Target, tokens: Tokens, atMs: number, ttl: Ttl) {
  const entry = caches[cacheKeyOf(ran)];
  const rewritten = entry && hasMissed(tokens, entry) ? Math.min(writtenTokens(tokens), entry.tokens - tokens.read) : 0;
  if (!entry || rewritten === 0) return undefined;
  return {
    usd: rewriteUsd(ran.model, rewritten, tokens.write1h > 0 ? '1h' : '5m'),
    hadExpired: atMs - entry.atMs >= TTL_MS[ttl],
  };
}
export type Rewrite = ReturnType<typeof rewriteOf>;

/** The real conversation after a request, what that cost, and what the home cache did to the cost. */
export function afterStep(before: Conversation, step: Step) {
  const { home, ran, atMs, position, ttl, lastPass: tokens = step.tokens } = step;
  const { away } = before;
  const isAtHome = !home || !ran || !isAway(home, ran);
  const entry = home && before.caches[cacheKeyOf(home)];
  const cacheUsd = home && isAtHome ? effectsOf({ price: home.model, tokens, atMs, ttl, entry }, before) : NO_EFFECTS;
  const caches = { ...before.caches };
  // Home is not sent that thinking, so it does not put the home entry further out of reach.
  if (entry && step.hasThought) caches[cacheKeyOf(home)] = { ...entry, position: entry.position + 1 };
  if (ran)
    caches[cacheKeyOf(ran)] = { tokens: promptTokens(tokens) - tokens.input, atMs, position, effort: ran.effort };
  const isFirst = before.lastAtMs === undefined && Object.keys(before.caches).length === 0;
  const leftTokens = Math.max(0, promptTokens(tokens) - before.addedTokens - (isAtHome ? before.replyTokens : 0));
  const conversation: Conversation = {
    caches,
    tokens: total(tokens),
    sentTokens: promptTokens(tokens),
    replyTokens: tokens.output,
    addedTokens: 0,
    firstTokens: before.firstTokens ?? (isFirst ? Math.max(0, promptTokens(tokens) - before.addedTokens) : undefined),
    requests: before.requests + 1,
    position,
    previousPosition: before.position,
    lastAtMs: atMs,
    ttl,
    away: isAtHome ? undefined : { pingsUsd: away?.pingsUsd ?? 0, isUsersChoice: step.isUsersChoice === true },
    compactAtTokens: before.compactAtTokens,
    idleCompactAtTokens: before.idleCompactAtTokens,
    lastCompact:
      before.lastCompact && before.sentTokens === 0 ? { ...before.lastCompact, leftTokens } : before.lastCompact,
    baseline: before.baseline,
    acting: undefined,
  };
  return { conversation, spend: spendOf(step), cacheUsd, rewrite: ran && rewriteOf(before, ran, tokens, atMs, ttl) };
}

type Ping = { home: Target; entry: Entry; tokens: Tokens; atMs: number; ttl: Ttl };

/** A one-token request at home, which renews that entry. */
export function afterPing(before: Conversation, { home, entry, tokens, atMs, ttl }: Ping) {
  const { shared, lost } = effectsOf({ price: home.model, tokens, atMs, ttl, entry }, before);
  // A ping repeats the last request, and its entry may end as early as the reply before that.
  const position = Math.max(entry.position, before.previousPosition + 1);
  const renewed = { tokens: promptTokens(tokens) - tokens.input, atMs, position, effort: home.effort };
  return {
    conversation: withEntry(before, home, renewed),
    cacheUsd: { shared, lost },
    isHit: !hasMissed(tokens, entry),
  };
}

/** Counts a ping that kept home in reach against what the stay away may spend on them. */
export const withPingUsd = (conversation: Conversation, usd: number): Conversation => ({
  ...conversation,
  away: { isUsersChoice: false, ...conversation.away, pingsUsd: (conversation.away?.pingsUsd ?? 0) + usd },
});

/** After a compact or a rewind, what was known of the caches and the size is void. So it is for a baseline that had it too. */
export function afterCompact(before: Conversation): Conversation {
  const { requests, firstTokens, lastAtMs, replyTokens, compactAtTokens, idleCompactAtTokens, lastCompact } = before;
  const { baseline } = before.baseline.hasSkippedCompact ? before : NEW_CONVERSATION;
  return {
    ...NEW_CONVERSATION,
    requests,
    firstTokens,
    lastAtMs,
    replyTokens,
    compactAtTokens,
    idleCompactAtTokens,
    lastCompact,
    baseline,
  };
}

/** A note of ours has entered it, which the next request will write. */
export const withNote = (conversation: Conversation, tokens: number): Conversation => ({
  ...conversation,
  baseline: { ...conversation.baseline, newNoteTokens: conversation.baseline.newNoteTokens + tokens },
});

/** Changes every entry, the baseline's too. */
export function withEntries(conversation: Conversation, change: (key: string, entry: Entry) => [string, Entry]) {
  const changed = (caches: Caches) => Object.fromEntries(Object.entries(caches).map((each) => change(...each)));
  const { caches, baseline } = conversation;
  return { ...conversation, caches: changed(caches), baseline: { ...baseline, caches: changed(baseline.caches) } };
}

/** Whether the request changed nothing but the effort, and missed an entry that it should have read. */
export function didEffortRewrite({ caches }: Conversation, step: Step) {
  const { ran, atMs, position, ttl, lastPass: tokens = step.tokens } = step;
  const earlier = ran && caches[cacheKeyOf(ran)]?.effort;
  if (!ran || !earlier || earlier === ran.effort) return false;
  return tokens.read < cachedTokens(caches, ran, { nowMs: atMs, position, ttl }) * MIN_READ_SHARE;
}

/** The last pass of a request with server tools, from its size. All passes read what the first had read and written. */
export function lastPassOf(tokens: Tokens, passes: number, sizeTokens = promptTokens(tokens) / passes): Tokens {
  const [input, output] = [Math.round(tokens.input / passes), tokens.output];
  return { ...tokens, input, output, read: Math.max(0, Math.round(sizeTokens) - input - writtenTokens(tokens)) };
}
