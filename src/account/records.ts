import * as z from 'zod/mini';
import { savingSchema } from '../bills/saving';
import { CACHE_EVENTS, COMPACT_CAUSES } from '../cache/events';
import { NO_EFFECTS } from '../conversation/effects';
import { asWatched, helpedSchema, helperTurnSchema, mainTurnSchema, stamp, type Turn } from '../facts/turn';
import { spendSchema } from '../pricing/spend';
import { amount, figuresLike, flag } from '../text/shapes';
import { prefixCostsSchema } from './prefix-costs';

// What is stored: numbers and our own words, and of the user's only the name of a project's folder.

/** What the account adds up for a turn, beside its spend. */
export const figuresSchema = z.object({
  cacheUsd: figuresLike(NO_EFFECTS),
  /** Over its requests. What a rating, a retry or an interrupt does to that is left to `savingOf`. */
  saving: savingSchema,
  /** In watch-only mode, what acting would have saved. */
  wouldSave: z.optional(savingSchema),
  /** The part of the spend that went on our notes. */
  notesUsd: amount,
  prefix: z.optional(prefixCostsSchema),
});

/** What a turn's helpers cost and saved. Each has its own record too. */
export const helpersMoneySchema = z.object({ usd: amount, saving: z.optional(savingSchema) });

const money = {
  ...figuresSchema.shape,
  spend: z.array(spendSchema),
  /** It is from before 0.1.3, and does not hold what its saving takes. */
  isUnpriced: flag,
};
export type TurnRecord = Turn &
  z.infer<z.ZodMiniObject<typeof money>> & { helped?: z.infer<typeof helpersMoneySchema> };

const stored = { ...money, isWatched: z.boolean() };
export const storedHelperSchema = z.extend(helperTurnSchema, stored);
export const storedMainSchema = z.extend(mainTurnSchema, {
  ...stored,
  helped: z.optional(z.extend(helpedSchema, helpersMoneySchema.shape)),
});

/** A word on a turn that came after it. */
const feedbackSchema = z.object({
  type: z.literal('feedback'),
  turn: z.string(),
  /** The route on trial. A comparison turn has none. */
  key: z.optional(z.string()),
  verdict: z.enum(['good', 'bad', 'retry', 'corrected']),
});
export type Feedback = z.infer<typeof feedbackSchema>;

/** Spend outside any turn. Without a `saving`, `savingOf` tells that from the record's type. */
const paid = { spend: money.spend, saving: z.optional(savingSchema) };

const EVENTS = [
  ...CACHE_EVENTS,
  feedbackSchema,
  z.object({ ...paid, type: z.literal('ping'), isHit: z.boolean() }),
  /** `host` is a compact that rightsize had no part in. `tokens` is the size before it. */
  z.object({ ...paid, type: z.literal('compact'), by: z.enum([...COMPACT_CAUSES, 'host']), tokens: amount }),
  /** A rating that no turn used, or what Claude Code spent while no turn ran. */
  z.object({ ...paid, type: z.enum(['rating', 'other']) }),
] as const;
export type AccountEvent = z.infer<(typeof EVENTS)[number]>;
export type AnyRecord = TurnRecord | (AccountEvent & Pick<Turn, keyof typeof stamp> & { settings?: string[] });

export const isTurn = (record: AnyRecord): record is TurnRecord => record.type === 'turn' || record.type === 'helper';

/** In the store, a watched turn has a flag, and the decision that was not followed in place of its own. */
export type StoredRecord = AnyRecord & { isWatched?: boolean };

export function toStored(record: AnyRecord): StoredRecord {
  if (!isTurn(record)) return record;
  const { wouldHave, ...rest } = record;
  return { ...rest, decision: wouldHave ?? record.decision, isWatched: wouldHave !== undefined };
}

export const fromStored = <T extends StoredRecord>(record: T) =>
  record.isWatched && isTurn(record) ? asWatched(record) : record;

export const storedSchema = z.discriminatedUnion('type', [
  storedMainSchema,
  storedHelperSchema,
  ...EVENTS.map((event) => z.extend(event, { ...stamp, settings: z.optional(z.array(z.string())) })),
]) as z.ZodMiniType<StoredRecord>;
