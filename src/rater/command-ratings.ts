import * as z from 'zod/mini';
import type { Memory } from '../host/memory';
import { listOf } from '../text/shapes';
import type { Prompt } from './prompts';
import { type Rating, ratingSchema } from './rating';
import { QUESTIONS, riskWith } from './task';
import { type Before, hasDanger } from './verdict';

const MAX_KEPT = 100;

/** Keeps the rating of each command for the session, so that the same text and arguments are rated once. */
export function createCommandRatings(memory: Memory) {
  const state = memory.keep('command ratings', 'process', {
    kept: listOf(z.object({ key: z.string(), rating: ratingSchema })),
  });

  return {
    /** One that rests on the last reply or on the task says nothing of another time. A chore takes its task's risk anew. */
    keep({ commandKey: key }: Prompt, rating: Rating | undefined) {
      if (!key || !rating || rating.unsure || rating.assents || rating.corrects) return;
      if (!rating.continues || rating.kind === 'chore')
        state().kept = [...state().kept, { key, rating }].slice(-MAX_KEPT);
    },

    find({ commandKey }: Prompt, { task, reply }: Before): Rating | undefined {
      const rating = commandKey ? state().kept.findLast(({ key }) => key === commandKey)?.rating : undefined;
      if (!rating || hasDanger(reply)) return undefined;
      const leansOnTask = rating.needsContext && !QUESTIONS.includes(rating.kind);
      if (leansOnTask && task?.hasUnrated && rating.kind !== 'chore') return undefined;
      return leansOnTask ? { ...rating, risk: riskWith(rating, task) } : rating;
    },
  };
}
