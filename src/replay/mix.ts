import { type Rating, TRIVIAL } from '../rater/rating';
import { hash } from '../text/hash';
import type { RecordedTurn } from './transcript';

const CORRECTION: Partial<Rating> = { kind: 'debug', scope: 1, depth: 1, steps: 7, corrects: true };
const REVIEW: Partial<Rating> = { kind: 'review', scope: 1, depth: 1, steps: 12 };
const DESIGN: Partial<Rating> = { kind: 'design', scope: 1, depth: 2, steps: 9 };
/** It says nothing of the work, so it takes on its task's rating. */
const GO_AHEAD: Rating = { ...TRIVIAL, steps: 8, checkable: true, continues: true };

/** How many in a hundred of the three recorded sets' model-labelled prompts are of each sort, with their median steps. */
const MIX: [number, Partial<Rating>][] = [
  [20, { kind: 'lookup', steps: 3 }],
  [15, { kind: 'feature', scope: 1, steps: 6 }],
  [14, { kind: 'feature', scope: 2, steps: 15, checkable: true }],
  [7, { kind: 'feature', risk: 2, steps: 8, checkable: true }],
  [9, CORRECTION],
  [7, REVIEW],
  [17, DESIGN],
  [9, { kind: 'feature', scope: 3, steps: 15 }],
  [2, { kind: 'feature', scope: 1, steps: 9, unsure: true }],
];
const HUNDRED = MIX.flatMap(([count, sort]) => Array.from({ length: count }, () => sort));

/**
 * A stand-in for the rating of a prompt that has none. It is drawn by the turn's first request, so it is the same in
 * every run. Each is a task of its own: draws that inherited each other's risk would add up to harder work than the mix.
 */
export function usualRating({ prompt, requests: [{ id }] }: RecordedTurn): Rating {
  const local = prompt?.local;
  if (local?.kind === 'chore') return local.rating;
  if (local?.kind === 'go-ahead') return GO_AHEAD;
  const demanding = local?.kind === 'demanding' && (local.corrects ? CORRECTION : local.isReview ? REVIEW : DESIGN);
  return { ...TRIVIAL, ...(demanding || HUNDRED[(hash(id) >>> 0) % HUNDRED.length]) };
}
