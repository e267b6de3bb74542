import * as z from 'zod/mini';
import { CACHE_EVENTS, type CacheEvent } from '../cache/events';
import { NO_EFFECTS } from '../conversation/effects';
import { leverSchema, savingSchema } from '../conversation/saving';
import { workDoneSchema } from '../effort/evidence';
import { researchSchema } from '../helpers/research';
import type { JobKind } from '../helpers/spawn';
import { modelEffortSchema } from '../pricing/models';
import { spendSchema } from '../pricing/spend';
import { ratingSchema } from '../rater/rating';
import { decisionSchema, OWN_TURN } from '../router/decision';
import { moveSchema } from '../router/routes';
import { amount, figuresLike, flag } from '../text/shapes';
import { prefixCostsSchema } from './prefix-costs';

// What is stored: numbers and our own words, and of the user's only the name of a project's folder.
// Each part says what its own fields are.

const stamp = { id: z.string(), session: z.string(), project: z.optional(z.string()), atMs: amount };

/** What a turn of the main chat and a helper's have in common. */
const run = {
  ...stamp,
  /** In watch-only mode: the decision was not acted on. */
  isWatched: z.boolean(),
  home: modelEffortSchema,
  contextTokens: amount,
  rated: z.optional(z.object({ by: z.enum(['local', 'model']), rating: ratingSchema })),
  decision: decisionSchema,
  /** How long the decision held the prompt, not counting a question. */
  waitMs: amount,
  work: workDoneSchema,
  moves: z.array(moveSchema),
  spend: z.array(spendSchema),
  cacheUsd: figuresLike(NO_EFFECTS),
  /** Over its requests. What a rating, a retry or an interrupt does to that is left to `savingOf`. */
  saving: savingSchema,
  /** In watch-only mode, what acting would have saved. */
  wouldSave: z.optional(savingSchema),
  /** Its requests, from some point on, would not have been made but for this. */
  madeFor: z.optional(leverSchema),
  /** It is from before 0.1.3, and does not hold what its saving takes. */
  isUnpriced: flag,
  /** While it ran, the user sent it back to their own model and effort. */
  isTakenBack: flag,
  /** The part of the spend that went on our notes. */
  notesUsd: amount,
  /** `name: value` for each setting that was off its default. */
  settings: z.array(z.string()),
  /** Absent if the process ended first. */
  end: z.optional(z.object({ atMs: amount, reason: z.string() })),
};

export const helperSchema = z.object({
  ...run,
  type: z.literal('helper'),
  /** The turn that started it. */
  parent: z.string(),
  /** Where rightsize asked for it or rated it. */
  role: z.optional(z.enum(['hand-off', 'research', 'subagent'])),
});

export const turnSchema = z.object({
  ...run,
  type: z.literal('turn'),
  /** For a turn that takes up a helper's report: the job, and its kind. */
  parent: z.optional(z.string()),
  role: z.optional(z.enum(['hand-off', 'research'])),
  research: z.optional(researchSchema),
  /** Its helpers that ran where rightsize sent them, with the model of the last. Each has its own record too. */
  helped: z.optional(
    z.extend(modelEffortSchema, {
      count: amount,
      running: z.optional(amount),
      usd: amount,
      saving: z.optional(savingSchema),
      wasUnsure: z.boolean(),
    }),
  ),
  /** The turn that began the task that this one is part of. */
  task: z.optional(z.string()),
  prefix: z.optional(prefixCostsSchema),
  isPinSetAside: flag,
  /** The user asked to run it again. */
  isUndone: flag,
  /** It, or one of its subagents, pushed, published or deployed. */
  hasPushed: flag,
});
export type TurnRecord = z.infer<typeof turnSchema>;
export type HelperRecord = z.infer<typeof helperSchema>;

export const runSchema = z.discriminatedUnion('type', [turnSchema, helperSchema]);
export type RunRecord =
  TurnRecord | (HelperRecord & Partial<Record<Exclude<keyof TurnRecord, keyof HelperRecord>, undefined>>);

/** A word on a turn that came after it. */
const feedbackSchema = z.object({
  type: z.literal('feedback'),
  turn: z.string(),
  /** The route on trial. A comparison turn has none. */
  key: z.optional(z.string()),
  verdict: z.enum(['good', 'bad', 'retry', 'corrected']),
});
export type Feedback = z.infer<typeof feedbackSchema>;

/** A rating that no turn used, or what Claude Code spent while no turn ran. `saving` where rightsize caused that. */
const looseSpendSchema = z.object({
  type: z.enum(['rating', 'other']),
  spend: z.array(spendSchema),
  saving: z.optional(savingSchema),
});

export type AccountEvent = CacheEvent | Feedback | z.infer<typeof looseSpendSchema>;
export type StoredRecord = RunRecord | (AccountEvent & Pick<TurnRecord, keyof typeof stamp> & { settings?: string[] });

export const recordSchema = z.discriminatedUnion('type', [
  runSchema,
  ...[...CACHE_EVENTS, feedbackSchema, looseSpendSchema].map((event) =>
    z.extend(event, { ...stamp, settings: z.optional(run.settings) }),
  ),
]) as z.ZodMiniType<StoredRecord>;

/** What kind of job the turn is, if rightsize asked for helpers in it. */
export function jobKindOf({ decision, research, isWatched }: RunRecord): JobKind | undefined {
  if (isWatched) return undefined;
  return decision.route.kind === 'hand-off' ? 'hand-off' : research?.helper && 'research';
}

export const isOwnTurn = (record: StoredRecord) => record.type === 'turn' && record.decision.reason.kind === OWN_TURN;

export const JOB_LEVERS = { 'hand-off': 'handOffs', research: 'research' } as const;
