import * as z from 'zod/mini';
import type { Kind, Rating } from './rating';

/** The rows of the routing table. The first that fits decides. */
export const workSchema = z.enum(['hard', 'judgement', 'sensitive', 'involved-checkable', 'involved', 'routine']);
type Work = z.infer<typeof workSchema>;

export function difficultyOf({ kind, checkable, scope, ambiguity, depth, risk }: Rating) {
  const breadth = kind === 'bulk-edit' && checkable ? 0 : scope;
  return Math.min(3, Math.max(breadth, ambiguity, depth) + (risk >= 2 ? 1 : 0));
}

export function workOf(rating: Rating): Work {
  const difficulty = difficultyOf(rating);
  if (rating.kind === 'review' || difficulty === 3 || rating.risk === 3) return 'hard';
  if (rating.kind === 'design' || rating.corrects) return 'judgement';
  if (rating.risk === 2) return 'sensitive';
  if (difficulty === 2) return rating.checkable ? 'involved-checkable' : 'involved';
  return 'routine';
}

/** Whether it is work that no cheaper route may take. */
export const needsJudgement = (rating: Rating) => ['hard', 'judgement'].includes(workOf(rating));

const KIND_WORDS: Partial<Record<Kind, string>> = {
  lookup: 'a lookup',
  search: 'a search',
  research: 'research',
  extract: 'an extraction',
  summarize: 'a summary',
  'bulk-edit': 'a bulk edit',
  chore: 'a chore',
};

export function workWords(rating: Rating) {
  switch (workOf(rating)) {
    case 'hard':
      return rating.risk === 3 ? 'risky work' : rating.kind === 'review' ? 'a review' : 'hard work';
    case 'judgement':
      return rating.corrects ? 'a correction' : 'design work';
    case 'sensitive':
      return rating.kind === 'chore' ? 'a chore' : rating.checkable ? 'work that a check can prove' : 'sensitive work';
    case 'involved-checkable':
      return 'work that a check can prove';
    case 'involved':
      return 'moderate work';
    case 'routine':
      return KIND_WORDS[rating.kind] ?? 'routine work';
  }
}
