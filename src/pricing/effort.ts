import * as z from 'zod/mini';

export const EFFORTS = ['low', 'medium', 'high', 'xhigh', 'max'] as const;
export const effortSchema = z.enum(EFFORTS);
export type Effort = (typeof EFFORTS)[number];

export const isEffort = (value: unknown): value is Effort => EFFORTS.includes(value as Effort);
export const isBelow = (effort: Effort, other: Effort) => EFFORTS.indexOf(effort) < EFFORTS.indexOf(other);
export const lesser = (effort: Effort, other: Effort) => (isBelow(other, effort) ? other : effort);
export const oneUp = (effort: Effort) => EFFORTS[EFFORTS.indexOf(effort) + 1] ?? effort;
export const oneDown = (effort: Effort) => EFFORTS[EFFORTS.indexOf(effort) - 1] ?? effort;

export type Factors = { output: number; requests: number };

/** A turn's output, and its requests after the first, against the same turn at medium. docs/account.md has the source. */
export const EFFORT_FACTORS: Record<Effort, Factors> = {
  low: { output: 0.67, requests: 0.77 },
  medium: { output: 1, requests: 1 },
  high: { output: 1.1, requests: 1 },
  xhigh: { output: 2.36, requests: 1.52 },
  max: { output: 10, requests: 2.02 },
};

/** Names a change of effort on a model, as in `opus-5.6 low medium`: what ran, and then what the user had set. */
export const effortPair = (modelKey: string, effort: Effort, usual: Effort) => `${modelKey} ${effort} ${usual}`;
export const effortPairSchema = z.string().check(z.regex(new RegExp(`^\\S+(?: (?:${EFFORTS.join('|')})){2}$`)));

export function partsOfPair(pair: string) {
  const [model, effort, usual] = pair.split(' ') as [string, Effort, Effort];
  return { model, effort, usual };
}

/** The factors as the user's own comparison turns have adjusted them, by `effortPair`. */
export type MeasuredFactors = Readonly<Record<string, Factors>>;

export function publishedFactors(pair: string): Factors {
  const { effort, usual } = partsOfPair(pair);
  const [changed, unchanged] = [EFFORT_FACTORS[effort], EFFORT_FACTORS[usual]];
  return { output: changed.output / unchanged.output, requests: changed.requests / unchanged.requests };
}
