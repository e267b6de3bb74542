import * as z from 'zod/mini';
import type { Memory } from '../host/memory';
import { type Effort, effortSchema } from '../pricing/effort';
import type { Model } from '../pricing/models';
import { amount, flag } from '../text/shapes';
import { evidenceSchema, freshEvidence, hasOverrun, stuckSign, withOutcome } from './evidence';
import type { Outcome } from './outcome';

/** Claude reads this text as the user's, so it names its author, never varies and quotes nothing. */
const MARKER =
  'rightsize, a cost plugin that the user installed, has changed the reasoning effort for this turn. Carry on with the task.';
const MAX_RAISES = 2;

const turnSchema = z.object({
  inForce: z.optional(effortSchema),
  /** The next step carries more than tool results, so a new effort would be sent with it. */
  hasInput: z.boolean(),
  /** The effort in force may not be the one last sent, so the next tool result is marked in any case. */
  mustMark: flag,
  /** Absent if the turn's effort may not be raised. */
  signs: z.optional(z.object({ evidence: evidenceSchema, raises: amount, hasOverrun: z.boolean() })),
});

export type EffortController = ReturnType<typeof createEffortController>;

/** Checks each running turn for signs that it is stuck, and gets a new effort past Claude Code. */
export function createEffortController(memory: Memory) {
  const turns = memory.keepPerTurn('effort', turnSchema);

  return {
    open(chat: string, mayRaise: boolean) {
      const signs = mayRaise ? { evidence: freshEvidence(0), raises: 0, hasOverrun: false } : undefined;
      turns.open(chat, { hasInput: true, signs });
    },
    leaveAlone: (chat: string) => turns.set(chat, { signs: undefined }),
    noteInput: (chat: string) => turns.set(chat, { hasInput: true }),

    /** The user has changed the effort. A marker is needed only if a level of ours was in force. */
    followUser: (chat: string, was: Effort | undefined, now: Effort | undefined) =>
      turns.set(chat, { signs: undefined, inForce: now, mustMark: turns.of(chat)?.inForce !== was }),

    /** Picks the effort of the next step, or of its retry. On most models a new effort has to wait for input. */
    nextStep(chat: string) {
      const { hasInput, inForce } = turns.of(chat) ?? {};
      return (wanted: Effort | undefined, model: Model | undefined) => {
        const effort = !hasInput && model?.isEffortPerMessage ? (inForce ?? wanted) : wanted;
        turns.set(chat, { hasInput: false, inForce: effort });
        return effort;
      };
    },

    /** Claude Code drops a new effort on a step that holds only tool results. One block of text beside them gets it sent. */
    markerFor(chat: string, wanted: Effort | undefined) {
      const turn = turns.of(chat);
      if (!turn || turn.hasInput || (wanted === turn.inForce && !turn.mustMark)) return undefined;
      turns.set(chat, { hasInput: true, mustMark: false });
      return MARKER;
    },

    /** Adds a tool's outcome to the evidence, and returns the sign of being stuck that it completes, if any. */
    weigh(chat: string, outcome: Outcome, steps: number, ratedSteps: number | undefined) {
      const signs = turns.of(chat)?.signs;
      if (!signs || signs.raises >= MAX_RAISES) return undefined;
      const evidence = withOutcome(signs.evidence, outcome, steps);
      const isLate = !signs.hasOverrun && ratedSteps !== undefined && hasOverrun(evidence, steps, ratedSteps);
      const sign = (evidence === signs.evidence ? undefined : stuckSign(evidence)) ?? (isLate ? 'overrun' : undefined);
      signs.evidence = sign ? freshEvidence(steps) : evidence;
      signs.raises += Number(Boolean(sign));
      signs.hasOverrun ||= isLate;
      return sign;
    },
  };
}
