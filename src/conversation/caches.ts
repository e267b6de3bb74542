import * as z from 'zod/mini';
import { effortSchema } from '../pricing/effort';
import type { Target } from '../pricing/models';
import { type Price, perToken, requestTokens, type Tokens, TTL_MS, type Ttl, writeRate } from '../pricing/tokens';
import { amount, flag } from '../text/shapes';

/** What a model's cache holds of this conversation. */
export const entrySchema = z.object({
  tokens: amount,
  /** The start of the request that last wrote or read it. */
  atMs: amount,
  /** How many blocks the conversation had where the entry ends. */
  position: amount,
  effort: z.optional(effortSchema),
  /** The conversation was there before rightsize was, so the entry is a guess. */
  isAssumed: flag,
});
export type Entry = z.infer<typeof entrySchema>;

export type Caches = Readonly<Record<string, Entry>>;
/** When a request is made, how many blocks it has, and how long the cache lives. */
export type Moment = { nowMs: number; position: number; ttl: Ttl };

/** The API looks back 20 blocks for an entry. Two are kept in hand, since positions are counted in messages. */
export const REACH_BLOCKS = 18;

/** A request that reads less of an entry than this has missed it. */
export const MIN_READ_SHARE = 0.8;

export const hasMissed = (tokens: Tokens, entry: Entry | undefined) =>
  entry !== undefined && tokens.read < MIN_READ_SHARE * entry.tokens;

/** Targets with the same key share a cache. */
export const cacheKeyOf = ({ model, effort }: Target) =>
  model.effort?.keepsCache === false ? `${model.key} ${effort}` : model.key;

export const isAway = (home: Target, target: Target) => cacheKeyOf(target) !== cacheKeyOf(home);

/** The entry, if it has not expired and the conversation has not been cut back behind it. */
export function liveEntry(caches: Caches, target: Target, { nowMs, position, ttl }: Moment): Entry | undefined {
  const entry = caches[cacheKeyOf(target)];
  return entry && nowMs - entry.atMs < TTL_MS[ttl] && entry.position <= position ? entry : undefined;
}

export function withEntry(caches: Caches, target: Target, entry: Entry): Caches {
  const next: Record<string, Entry | undefined> = {};
  for (const key in caches) next[key] = caches[key];
  next[cacheKeyOf(target)] = entry;
  return next as Caches;
}

/** `sharedTokens` are cached by other conversations. `isInReach` is for an entry that pings are taken to have kept so. */
type Extras = { output?: number; sharedTokens?: number; isInReach?: boolean };

/** How much of the conversation a request finds in the cache. */
export function foundTokens(caches: Caches, target: Target, moment: Moment, isInReach = false) {
  const entry = liveEntry(caches, target, moment);
  return entry && (isInReach || moment.position - entry.position < REACH_BLOCKS) ? entry.tokens : 0;
}

/**
 * What the API does with a request of `size` tokens: it reads what it finds and writes the rest. Every request that was not
 * really sent is priced by this, in the estimates, the second bill and the replay.
 */
export function serve(caches: Caches, target: Target, moment: Moment, size: number, extras: Extras = {}) {
  const { nowMs, position, ttl } = moment;
  const found = foundTokens(caches, target, moment, extras.isInReach);
  const read = Math.min(size, Math.max(found, extras.sharedTokens ?? 0));
  return {
    tokens: requestTokens(ttl, { read, write: size - read, output: extras.output }),
    isHit: found > 0,
    caches: withEntry(caches, target, { tokens: size, atMs: nowMs, position, effort: target.effort }),
  };
}

/** A ping repeats the last request, but its entry may end as early as the reply before that one. */
export const pingPosition = (entry: Entry | undefined, previousPosition: number) =>
  Math.max(entry?.position ?? 0, previousPosition + 1);

export const readUsd = (price: Price, tokens: number) => tokens * price.rates.read * perToken(price, tokens);

/** What it costs to write tokens again that could have been read. */
export const rewriteUsd = (price: Price, tokens: number, ttl: Ttl) =>
  tokens * (writeRate(price, ttl) - price.rates.read) * perToken(price, tokens);
