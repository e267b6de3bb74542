import * as z from 'zod/mini';
import { parseJson } from '../text/shapes';

export const KINDS = [
  'lookup',
  'search',
  'research',
  'extract',
  'summarize',
  'bulk-edit',
  'chore',
  'feature',
  'debug',
  'refactor',
  'review',
  'design',
  'migration',
  'performance',
  'writing',
  'other',
] as const;
export type Kind = (typeof KINDS)[number];

export const MAX_STEPS = 200;

const level = z.literal([0, 1, 2, 3]);

export const ratingSchema = z.object({
  kind: z.enum(KINDS),
  scope: level,
  risk: level,
  ambiguity: level,
  depth: level,
  steps: z.int().check(z.gte(1), z.lte(MAX_STEPS)),
  checkable: z.boolean(),
  needsContext: z.boolean(),
  continues: z.boolean(),
  corrects: z.boolean(),
  unsure: z.boolean(),
  assents: z.optional(z.boolean()),
});
export type Rating = z.infer<typeof ratingSchema>;

/** The least demanding work there is. Other ratings are written as their difference from it. */
export const TRIVIAL: Rating = {
  kind: 'lookup',
  scope: 0,
  risk: 0,
  ambiguity: 0,
  depth: 0,
  steps: 2,
  checkable: false,
  needsContext: true,
  continues: false,
  corrects: false,
  unsure: false,
};

/** Reads a model's reply, which a provider that ignores the schema may put in a code fence. */
export const parseRating = (reply: string) =>
  ratingSchema.safeParse(parseJson(reply.trim().replace(/^```(?:json)?|```$/gi, ''))).data;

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
  const { kind, risk, corrects, checkable } = rating;
  const provable = 'work that a check can prove';
  return {
    hard: risk === 3 ? 'risky work' : kind === 'review' ? 'a review' : 'hard work',
    judgement: corrects ? 'a correction' : 'design work',
    sensitive: kind === 'chore' ? 'a chore' : checkable ? provable : 'sensitive work',
    'involved-checkable': provable,
    involved: 'moderate work',
    routine: KIND_WORDS[kind] ?? 'routine work',
  }[workOf(rating)];
}

/** A review, or a rating with any 3. This stays on the user's model even under `lightFirst`. */
export const isHardest = ({ kind, scope, risk, ambiguity, depth }: Rating) =>
  kind === 'review' || [scope, risk, ambiguity, depth].includes(3);
