import * as z from 'zod/mini';
import { amount } from '../text/shapes';

/** A pause of five minutes or more. It ends with a prompt, or with the session. */
export const breakSchema = z.object({ ms: amount, didReturn: z.boolean() });

/** Its cost is part of its turn's spend. `compactUsd` is what a compact before the break would have cost. */
export const coldReturnSchema = z.object({ usd: amount, tokens: amount, idleMs: amount, compactUsd: amount });

/** What a compact of ours put out, what it left beyond the first request, and how much more than usual the next requests added. */
export const compactResultSchema = z.object({
  summaryTokens: amount,
  keptTokens: amount,
  againTokens: z.optional(amount),
});
export type CompactResult = z.infer<typeof compactResultSchema>;

/** What the cache's parts hand over to be recorded. */
export const CACHE_EVENTS = [
  z.extend(breakSchema, { type: z.literal('break') }),
  z.extend(coldReturnSchema, { type: z.literal('cold-return') }),
  z.extend(compactResultSchema, { type: z.literal('compact-result') }),
] as const;
export type CacheEvent = z.infer<(typeof CACHE_EVENTS)[number]>;

export const COMPACT_CAUSES = ['press', 'when-it-pays', 'before-cold'] as const;
export type CompactBy = (typeof COMPACT_CAUSES)[number];
