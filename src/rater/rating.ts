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
