import * as z from 'zod/mini';
import { isHardest, needsJudgement, type Rating } from '../rater/rating';
import type { Uses } from '../settings/uses';
import { amount, flag } from '../text/shapes';
import type { Decision } from './decision';

/**
 * The chance that a conversation on the light model comes home. It is high right after hard work, and the difference
 * fades by that share with each turn. On the recorded sessions, finer guesses gained nothing.
 */
const HOME_CHANCE = { usual: 0.5, lightFirst: 0.35, afterHardWork: 0.9, fading: 0.7 };

/** `isEnded` once the user has brought the conversation home for good. */
export const staySchema = z.object({ turnsSinceHard: z.optional(amount), isEnded: flag });

export type Stay = ReturnType<typeof createStay>;

/** Knows whether this conversation may stay on a cheaper model, and how likely it is to come home from there. */
export function createStay({ memory, settings }: Uses<never, 'lightFirst'>) {
  const state = memory.keep('stay', 'conversation', staySchema.shape);
  /** A compact makes the conversation cheap to move again. */
  const context = memory.keep('stay', 'context', { wasLosing: flag });

  return {
    held: (): z.infer<typeof staySchema> => state(),
    resume: state.set,
    /** Why the conversation's turns may not run on a cheaper model, if they may not. */
    ended: () => (state().isEnded ? 'user' : context().wasLosing ? 'losing' : undefined),
    end: (why: 'user' | 'losing') => (why === 'user' ? state.set({ isEnded: true }) : context.set({ wasLosing: true })),

    homeChance() {
      const usual = settings.lightFirst === 'on' ? HOME_CHANCE.lightFirst : HOME_CHANCE.usual;
      return usual + (HOME_CHANCE.afterHardWork - usual) * HOME_CHANCE.fading ** (state().turnsSinceHard ?? Infinity);
    },

    /** Work is hard here if it could not have run on the light model, or had to leave it. */
    noteTurn({ reason }: Decision, rating: Rating | undefined, hasMoved: boolean) {
      const isKeptHome = settings.lightFirst === 'on' ? isHardest : needsJudgement;
      const isHard =
        hasMoved || (rating ? isKeptHome(rating) : reason.kind === 'unrated' && reason.why === 'demanding');
      const { turnsSinceHard } = state();
      state().turnsSinceHard = isHard ? 0 : turnsSinceHard === undefined ? undefined : turnsSinceHard + 1;
    },
  };
}
