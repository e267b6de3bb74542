import * as z from 'zod/mini';
import { workDoneSchema } from '../effort/evidence';
import { researchSchema } from '../helpers/research';
import type { JobKind } from '../helpers/spawn';
import type { Host } from '../host/host';
import { modelEffortSchema } from '../pricing/models';
import { ratingSchema } from '../rater/rating';
import { decisionSchema, keptHome, OWN_TURN } from '../router/decision';
import { moveSchema } from '../router/routes';
import type { Settings } from '../settings/schema';
import { amount, flag } from '../text/shapes';

// The plain facts of a turn: what was asked, what was decided and what happened. Its money is the account's.

export const stamp = { id: z.string(), session: z.string(), project: z.optional(z.string()), atMs: amount };

const shared = {
  ...stamp,
  home: modelEffortSchema,
  contextTokens: amount,
  rated: z.optional(z.object({ by: z.enum(['local', 'model']), rating: ratingSchema })),
  decision: decisionSchema,
  /** In watch-only mode, the decision that was not followed. */
  wouldHave: z.optional(decisionSchema),
  /** How long the decision held the prompt, not counting a question. */
  waitMs: amount,
  work: workDoneSchema,
  moves: z.array(moveSchema),
  /** From some point on, its requests are made only for this purpose of rightsize's. */
  madeFor: z.optional(z.enum(['compact', 'handOffs', 'research'])),
  /** While it ran, the user sent it back to their own model and effort. */
  isTakenBack: flag,
  /** `name: value` for each setting that was off its default. */
  settings: z.array(z.string()),
  /** Absent if the process ended first. */
  end: z.optional(z.object({ atMs: amount, reason: z.string() })),
};

export const helperTurnSchema = z.object({
  ...shared,
  type: z.literal('helper'),
  /** The turn that started it. */
  parent: z.string(),
  /** Set if rightsize asked for it or rated it. */
  role: z.optional(z.enum(['hand-off', 'research', 'subagent'])),
});

/** A turn's helpers that ran where rightsize sent them, with the model of the last. */
export const helpedSchema = z.extend(modelEffortSchema, {
  count: amount,
  running: z.optional(amount),
  wasUnsure: z.boolean(),
  /** The last of a job's helpers ended with no report. */
  hasFailed: flag,
});

export const mainTurnSchema = z.object({
  ...shared,
  type: z.literal('turn'),
  /** For a turn that takes up a helper's report: the job, and its kind. */
  parent: z.optional(z.string()),
  role: z.optional(z.enum(['hand-off', 'research'])),
  research: z.optional(researchSchema),
  helped: z.optional(helpedSchema),
  /** The turn that began the task that this one is part of. */
  task: z.optional(z.string()),
  isPinSetAside: flag,
  /** The user asked to run it again. */
  isUndone: flag,
  /** It, or one of its subagents, pushed, published or deployed. */
  hasPushed: flag,
});
export type MainTurn = z.infer<typeof mainTurnSchema>;
type HelperTurn = z.infer<typeof helperTurnSchema>;
export type Turn = MainTurn | (HelperTurn & Partial<Record<Exclude<keyof MainTurn, keyof HelperTurn>, undefined>>);

/** A turn that is only watched stays at home and puts no route on trial, so that nothing after this has to ask for the mode. */
export function asWatched<T extends Turn>(turn: T): T {
  const { reason, estimate } = turn.decision;
  return { ...turn, decision: { ...keptHome(turn.home, reason), estimate }, wouldHave: turn.decision };
}

export const inMode = ({ mode }: Pick<Settings, 'mode'>, turn: Turn) =>
  mode === 'watch only' ? asWatched(turn) : turn;

/** What the router chose, whether or not it was followed. */
export const chosenFor = (turn: Turn) => turn.wouldHave ?? turn.decision;

/** A job is a turn for which rightsize asked for helpers. */
export const jobKindOf = ({ decision, research }: Turn): JobKind | undefined =>
  decision.route.kind === 'hand-off' ? 'hand-off' : research?.helper && 'research';

export const JOB_LEVERS = { 'hand-off': 'handOffs', research: 'research' } as const;

export const isOwnTurn = ({ decision }: Turn) => decision.reason.kind === OWN_TURN;

/** A helper that rightsize asked for has ended with no report, so that its work is still to do. */
export const isFailedHelper = ({ type, madeFor, end }: Turn) =>
  type === 'helper' && madeFor !== undefined && end !== undefined && end.reason !== 'answer';
export const isUnchecked = ({ work, end }: Turn) => end?.reason === 'answer' && work.edits > 0 && !work.check;

/** Claude Code makes a project's worktrees inside it. */
const WORKTREE = /[\\/]\.claude[\\/]worktrees[\\/].*/s;

/** All that is stored of a project: the name of its folder. */
export const projectNameOf = (root: string) => root.replace(WORKTREE, '').split(/[\\/]/).findLast(Boolean) ?? '/';

/** Where and when a record is made. */
export async function stampOf(host: Pick<Host, 'sessionId' | 'projectRoot' | 'now'>, id: string) {
  const [session, root, atMs] = await Promise.all([host.sessionId(), host.projectRoot(), host.now()]);
  return { id, session, project: projectNameOf(root), atMs };
}
