import * as z from 'zod/mini';
import type { Situation } from '../conversation/estimate';
import { signSchema } from '../effort/evidence';
import type { Memory } from '../host/memory';
import { isLess, isSame, type ModelEffort, modelEffortSchema, type Target } from '../pricing/models';
import type { Spend } from '../pricing/spend';
import { amount, flag, kind, kinds } from '../text/shapes';
import { isStillCheaper } from './choose';
import { type Route, routeSchema } from './decision';
import { fits } from './roster';

const causeSchema = z.discriminatedUnion('kind', [
  kind('stuck', { sign: signSchema }),
  /** The cheaper model had stopped being cheaper, or the conversation had outgrown the model. */
  kinds('repriced'),
  /** The user's words entered the turn unrated, or those of a skill, a hook or a plugin did. */
  kinds('joined', 'instructed'),
  /** It was about to do what cannot be undone. */
  kinds('held'),
  /** A cheaper model was about to end its turn with edits made and the last check red. */
  kinds('red-check'),
  /** One of Claude's own subagents reached its spend limit. */
  kinds('limit'),
  kinds('model-failed', 'user', 'plan', 'off'),
]);
export type MoveCause = z.infer<typeof causeSchema>;

/** A change of model or effort in the middle of a turn, entered once a request has run on it. */
export const moveSchema = z.object({ step: amount, to: modelEffortSchema, cause: causeSchema });
type Move = z.infer<typeof moveSchema>;

const courseSchema = z.object({
  /** What Claude Code would send without rightsize. */
  home: modelEffortSchema,
  /** Where the next step is to run. */
  route: routeSchema,
  /** Why the route has changed, until a step has run on the new one. */
  cause: z.optional(causeSchema),
  /** Set if the last request ran on less than home. It is `late` if the turn had gone home, but the new effort had to wait. */
  sentCheaper: z.optional(z.enum(['routed', 'late'])),
  /** The turn's last check was red, whatever was edited since. */
  isRed: flag,
  steps: amount,
  ratedSteps: z.optional(amount),
  /** The size of its last request. */
  tokens: amount,
  /** Where that request ran. */
  ranOn: z.optional(modelEffortSchema),
  startPosition: amount,
});
export type Course = Readonly<z.infer<typeof courseSchema>>;

/** A turn that has run past its rating is taken to go on for half as long again. */
export const stepsLeftIn = ({ steps, ratedSteps = 0 }: Course) => Math.max(2, ratedSteps - steps, Math.ceil(steps / 2));

export type Routes = ReturnType<typeof createRoutes>;

/** Where each running turn goes next. */
export function createRoutes(memory: Memory) {
  const turns = memory.keepPerTurn('routes', courseSchema);

  function sendHome(chat: string, cause: MoveCause) {
    const turn = turns.of(chat);
    if (turn && !isSame(turn.route, turn.home)) turns.set(chat, { route: { kind: 'stay', ...turn.home }, cause });
  }

  return {
    sendHome,
    of: (chat: string): Course | undefined => turns.of(chat),
    chats: () => Object.keys(turns.all()),
    open: turns.open,
    noteCheck: (chat: string, isRed: boolean) => turns.set(chat, { isRed }),
    move: (chat: string, route: Route, cause: MoveCause) => turns.set(chat, { route, cause }),

    /** As a request goes out. A model that the user named is not of rightsize's choosing. */
    noteSent(chat: string, sent: ModelEffort) {
      const turn = turns.of(chat);
      if (!turn) return;
      const isCheaper = turn.route.kind !== 'pinned' && isLess(sent, turn.home);
      turn.sentCheaper = isCheaper ? (isLess(turn.route, turn.home) ? 'routed' : 'late') : undefined;
    },

    /** The user has changed their model or effort. */
    followUser(chat: string, { route, home: was }: Course, home: ModelEffort) {
      turns.set(chat, {
        home,
        route: { kind: 'stay', ...home },
        cause: isSame(route, was) ? undefined : { kind: 'user' },
      });
    },

    /** Ends a route to another model that no longer fits, or no longer pays for steps like those so far. */
    review(chat: string, course: Course, target: Target, usual: Situation) {
      const { route, steps, startPosition } = course;
      const blocks = Math.max(usual.step.blocks, (usual.position - startPosition) / steps);
      const situation = blocks === usual.step.blocks ? usual : { ...usual, step: { ...usual.step, blocks } };
      const isDearer = route.kind === 'cheaper' && !isStillCheaper(situation, target, stepsLeftIn(course));
      if (isDearer || !fits(target.model, usual.contextTokens)) sendHome(chat, { kind: 'repriced' });
    },

    /** Gives the move that this step was the first to run on, if any. */
    noteStep(chat: string, sent: ModelEffort, { model, effort }: Spend, sizeTokens: number): Move | undefined {
      const turn = turns.of(chat);
      if (!turn) return undefined;
      const { route, cause, steps } = turn;
      turn.steps += 1;
      turn.tokens = sizeTokens;
      turn.ranOn = { model, effort };
      // For these causes the move counts once the effort has changed too, which may be a step after the model.
      const needsEffort = cause && ['stuck', 'instructed', 'held'].includes(cause.kind);
      if (!cause || !(isSame(sent, route) || (sent.model === route.model && !needsEffort))) return undefined;
      turn.cause = undefined;
      return { step: steps, to: turn.ranOn, cause };
    },
  };
}
