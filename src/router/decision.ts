import * as z from 'zod/mini';
import { effortPairSchema } from '../pricing/effort';
import { type ModelEffort, modelEffortSchema } from '../pricing/models';
import { workSchema } from '../rater/rating';
import { unratedSchema } from '../rater/verdict';
import { amount, flag, kind, kinds } from '../text/shapes';
import { HOME_KEY } from './trust';

/** `pinned` is a model that the user chose, by a pin or in the prompt. For `hand-off`, the model is the helper's. */
export const routeSchema = z.extend(modelEffortSchema, {
  kind: z.enum(['stay', 'lowered', 'cheaper', 'hand-off', 'stronger', 'raised', 'pinned']),
  /** The cheaper model is the light one, on which the conversation can stay. */
  isStay: flag,
});
export type Route = z.infer<typeof routeSchema>;
export type RouteKind = Route['kind'];

/** How the user took a turn out of rightsize's hands. */
export const overrideSchema = z.enum([
  'ultrathink',
  'prompt',
  'skill',
  'new-home',
  'retry',
  'effort',
  'plan',
  'opusplan',
  'agent',
]);
export type Override = z.infer<typeof overrideSchema>;

/** The reason for a turn of rightsize's own, as the store's format spells it. */
export const OWN_TURN = 'errand';

const reasonSchema = z.discriminatedUnion('kind', [
  /** The table's row chose the route, or allows nothing else. */
  kind('work', { work: workSchema }),
  kind('override', { by: overrideSchema }),
  kind('unrated', { why: unratedSchema }),
  /** The table allows another route, but none that is open is cheap enough. */
  kinds('price'),
  /** The model that was called for is barred, resting, or too small for the conversation. */
  kinds('unavailable'),
  /** Claude takes up the report of a helper of ours that ran in the background. */
  kinds('report'),
  /** A notification's turn takes the effort of the task that started the work. */
  kinds('follow-up'),
  /** It would have been lowered, and runs unchanged to be compared with those that were. */
  kinds('compare'),
  kinds('declined', 'paused', 'pin', 'not-a-prompt', 'unknown-home', 'routing-off', OWN_TURN),
]);
export type Reason = z.infer<typeof reasonSchema>;

const estimate = z.object({ stayUsd: amount, routeUsd: amount });

/** Holds its own figures, so that no explanation can drift from it. */
export const decisionSchema = z.object({
  route: routeSchema,
  reason: reasonSchema,
  /** What the route was chosen by, and no part of any saving. Neither figure has the writes to the home cache that both would pay. `raw` is before calibration. */
  estimate: z.optional(z.extend(estimate, { raw: estimate })),
  /** The route that this turn puts on trial, and those that it would have taken had they not been paused. */
  trustKey: z.optional(z.string()),
  pausedKeys: z.optional(z.array(z.string())),
  /** The comparison that the turn counts in, whether it was lowered or left for that. */
  comparison: z.optional(effortPairSchema),
});
export type Decision = z.infer<typeof decisionSchema>;

export const keptHome = (home: ModelEffort, reason: Reason): Decision => ({ route: { kind: 'stay', ...home }, reason });

/** Whether the turn's route is judged by what the user makes of it. A turn at home only shows their usual rate of misses. */
export const isJudged = ({ trustKey, comparison }: Decision) =>
  Boolean(comparison) || (trustKey !== undefined && trustKey !== HOME_KEY);

export const isUsersChoice = (reason: Reason) => reason.kind === 'override' || reason.kind === 'pin';
export const isCheapened = ({ kind }: Route) => kind === 'lowered' || kind === 'cheaper';
