import * as z from 'zod/mini';

export const EFFORTS = ['low', 'medium', 'high', 'xhigh', 'max'] as const;
export const effortSchema = z.enum(EFFORTS);
export type Effort = (typeof EFFORTS)[number];

export const isEffort = (value: unknown): value is Effort => EFFORTS.includes(value as Effort);
export const isBelow = (effort: Effort, other: Effort) => EFFORTS.indexOf(effort) < EFFORTS.indexOf(other);
export const lesser = (effort: Effort, other: Effort) => (isBelow(other, effort) ? other : effort);
export const oneUp = (effort: Effort) => EFFORTS[EFFORTS.indexOf(effort) + 1] ?? effort;
export const oneDown = (effort: Effort) => EFFORTS[EFFORTS.indexOf(effort) - 1] ?? effort;

/** A turn's output, and its requests after the first, against the same turn at medium. docs/figures.md has the source. */
export const EFFORT_FACTORS: Record<Effort, { output: number; requests: number }> = {
  low: { output: 0.67, requests: 0.77 },
  medium: { output: 1, requests: 1 },
  high: { output: 1.1, requests: 1 },
  xhigh: { output: 2.36, requests: 1.52 },
  max: { output: 10, requests: 2.02 },
};
