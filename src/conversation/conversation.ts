import * as z from 'zod/mini';
import type { Target } from '../pricing/models';
import { priceRequest, type Spend } from '../pricing/spend';
import { promptTokens, type Tokens, type Ttl, total, usdOf } from '../pricing/tokens';
import { amount, byName, counter } from '../text/shapes';
import { cachedTokens, cacheKeyOf, type Entry, entrySchema, MIN_READ_SHARE } from './caches';
import { type Effects, effectsOf, NO_EFFECTS } from './effects';
import { isAway } from './estimate';

// The one model of a conversation. Claude Code's own cache figures follow the last request, whichever model took it, so
// they are kept here for each model. The mod feeds it the requests that were sent, and the replay those that would be.

export const conversationSchema = z.object({
  caches: byName(entrySchema),
  /** Its size after the last request, or as the next one will send it. */
  tokens: counter,
  /** Since it began, across compacts. */
  requests: counter,
  /** The lengths in blocks of its last two requests. */
  position: counter,
  previousPosition: counter,
  lastAtMs: z.optional(amount),
  /** Set while the latest requests have run away from the home cache. */
  away: z.optional(z.object({ pingsUsd: amount, isUsersChoice: z.boolean() })),
  /** The size at which Claude Code compacts by itself. */
  compactAtTokens: z.optional(amount),
  /** After a compact of ours: the size before it, until the next request shows how much it cut. */
  compacted: z.optional(z.object({ kind: z.enum(['from', 'cut']), tokens: amount })),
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
  /** What Claude Code charged for it, where that could be told apart. */
  ledgerUsd?: number;
  /** In a simulation, the share of it that is read, since another effort makes another number of requests. */
  readShare?: number;
};

/** What a request cost, what its tokens would have cost at home, and what the home cache did to that. */
export type Bills = { spend: Spend; atHomeUsd: number; cacheUsd: Effects };

/** For a request that the conversation's caches have no part in, such as a helper's. */
export function billsOf({ model, effort, tokens, home, ran, ledgerUsd, readShare = 1 }: Step): Bills {
  const spend = priceRequest(ran?.model, { purpose: 'step', model, effort, tokens }, ledgerUsd);
  spend.usd.read *= readShare;
  return { spend, atHomeUsd: home ? usdOf(home.model, tokens) : total(spend.usd), cacheUsd: NO_EFFECTS };
}

export const withEntry = (conversation: Conversation, target: Target, entry: Entry): Conversation => ({
  ...conversation,
  caches: { ...conversation.caches, [cacheKeyOf(target)]: entry },
});

export const entryOf = ({ tokens, atMs, position, ran }: Step): Entry => ({
  tokens: promptTokens(tokens) - tokens.input,
  atMs,
  position,
  effort: ran?.effort,
});

export function afterStep(before: Conversation, step: Step): { conversation: Conversation; bills: Bills } {
  const { home, ran, tokens, atMs, ttl } = step;
  const { away, lastAtMs, compactAtTokens } = before;
  const caches = { ...before.caches };
  const compacted =
    before.compacted?.kind === 'from'
      ? { kind: 'cut' as const, tokens: Math.max(0, before.compacted.tokens - promptTokens(tokens)) }
      : before.compacted;
  const isAtHome = !home || !ran || !isAway(home, ran);
  const bills = billsOf(step);
  if (home && isAtHome) {
    const request = { price: home.model, tokens, atMs, ttl, entry: caches[cacheKeyOf(home)] };
    bills.cacheUsd = effectsOf(request, { away, lastAtMs, compactAtTokens, cutTokens: compacted?.tokens });
  }
  if (ran) caches[cacheKeyOf(ran)] = entryOf(step);
  const conversation = {
    caches,
    tokens: total(tokens),
    requests: before.requests + 1,
    position: step.position,
    previousPosition: before.position,
    lastAtMs: atMs,
    away: isAtHome ? undefined : { pingsUsd: away?.pingsUsd ?? 0, isUsersChoice: step.isUsersChoice === true },
    compactAtTokens,
    compacted,
  };
  return { conversation, bills };
}

type Ping = { home: Target; entry: Entry; tokens: Tokens; atMs: number; ttl: Ttl };

/** A one-token request at home, which renews that entry. */
export function afterPing(before: Conversation, { home, entry, tokens, atMs, ttl }: Ping) {
  const { shared, lost } = effectsOf({ price: home.model, tokens, atMs, ttl, entry }, before);
  // A ping repeats the last request, and its entry may end as early as the reply before that.
  const position = Math.max(entry.position, before.previousPosition + 1);
  return {
    conversation: withEntry(before, home, { tokens: promptTokens(tokens) - tokens.input, atMs, position }),
    cacheUsd: { shared, lost },
    isHit: tokens.read >= entry.tokens * MIN_READ_SHARE,
  };
}

/** Counts a ping that kept home in reach against what the stay away may spend on them. */
export const withPingUsd = (conversation: Conversation, usd: number): Conversation => ({
  ...conversation,
  away: { isUsersChoice: false, ...conversation.away, pingsUsd: (conversation.away?.pingsUsd ?? 0) + usd },
});

/** After a compact or a rewind, what was known of the caches and the size is void. */
export const afterCompact = ({ requests, lastAtMs, compactAtTokens, compacted }: Conversation): Conversation => ({
  ...NEW_CONVERSATION,
  requests,
  lastAtMs,
  compactAtTokens,
  compacted: compacted?.kind === 'from' ? compacted : undefined,
});

/** Whether the request changed nothing but the effort, and missed an entry that it should have read. */
export function didEffortRewrite({ caches }: Conversation, { ran, tokens, atMs, position, ttl }: Step) {
  const earlier = ran && caches[cacheKeyOf(ran)]?.effort;
  if (!ran || !earlier || earlier === ran.effort) return false;
  return tokens.read < cachedTokens(caches, ran, { nowMs: atMs, position, ttl }) * MIN_READ_SHARE;
}
