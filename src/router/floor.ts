import { type Effort, isBelow, oneDown } from '../pricing/effort';
import { isWeaker } from '../pricing/model-id';
import type { Model, Target } from '../pricing/models';
import { type Kind, type Rating, workOf } from '../rater/rating';

/** What quality allows. Price picks among these. */
export type Floor = {
  /** The least effort on the home model. */
  effort?: Effort;
  /** The cheaper models that may take it, each at this effort or more. */
  cheaper?: { light?: Effort; haiku?: Effort };
  /** The effort at which it should move to the heavy model. */
  stronger?: Effort;
};

const HAIKU_KINDS: readonly Kind[] = ['lookup', 'search', 'extract', 'summarize', 'bulk-edit', 'chore'];

const haikuFor = (rating: Rating) => (HAIKU_KINDS.includes(rating.kind) ? 'low' : undefined);

function fromStrongHome(rating: Rating, home: Target): Floor {
  switch (workOf(rating)) {
    case 'sensitive':
      return rating.checkable || rating.kind === 'chore' ? { effort: 'low' } : {};
    case 'involved-checkable':
      return { effort: 'low', cheaper: { light: 'medium' } };
    case 'involved':
      return { effort: home.model.effort?.holdsUpAtLow ? 'low' : 'medium' };
    case 'routine':
      return { effort: 'low', cheaper: { light: 'low', haiku: haikuFor(rating) } };
    default:
      return {};
  }
}

function fromLightHome(rating: Rating, { effort }: Target): Floor {
  switch (workOf(rating)) {
    case 'hard':
      return { stronger: rating.kind === 'review' ? 'high' : 'medium' };
    case 'involved-checkable':
      return effort && isBelow('medium', effort) ? { effort: oneDown(effort) } : {};
    case 'routine':
      return { effort: rating.checkable ? 'low' : undefined, cheaper: { haiku: haikuFor(rating) } };
    default:
      return {};
  }
}

/** Whether a cheaper model may take the work at that effort. A light model that is a Haiku gets only Haiku's work. */
export function allowsCheaper(floor: Floor, role: 'light' | 'haiku', { family }: Model, effort: Effort) {
  const least = floor.cheaper?.[family === 'haiku' ? 'haiku' : role];
  return least !== undefined && !isBelow(effort, least);
}

export const isStrong = ({ model }: Target) => !isWeaker(model.family, 'opus');

export const floorOf = (rating: Rating, home: Target) =>
  isStrong(home) ? fromStrongHome(rating, home) : fromLightHome(rating, home);
