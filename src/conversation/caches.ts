import * as z from 'zod/mini';
import { effortSchema } from '../pricing/effort';
import type { Target } from '../pricing/models';
import { type Tokens, TTL_MS, type Ttl } from '../pricing/tokens';
import { amount, flag } from '../text/shapes';

/** What a model's cache holds of this conversation. */
export const entrySchema = z.object({
  tokens: amount,
  /** The start of the request that last wrote or read it. */
  atMs: amount,
  /** How many blocks the conversation had where the entry ends. */
  position: amount,
  effort: z.optional(effortSchema),
  /** Nobody has seen it: the conversation was there before rightsize was. */
  isAssumed: flag,
});
export type Entry = z.infer<typeof entrySchema>;

export type Caches = Readonly<Record<string, Entry>>;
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

/** The entry, if it has not expired and the conversation has not been cut back behind it. */
export function liveEntry(caches: Caches, target: Target, { nowMs, position, ttl }: Moment): Entry | undefined {
  const entry = caches[cacheKeyOf(target)];
  return entry && nowMs - entry.atMs < TTL_MS[ttl] && entry.position <= position ? entry : undefined;
}

/** How much a request sent now would read from the target's cache. */
export function cachedTokens(caches: Caches, target: Target, moment: Moment) {
  const entry = liveEntry(caches, target, moment);
  return entry && moment.position - entry.position < REACH_BLOCKS ? entry.tokens : 0;
}
