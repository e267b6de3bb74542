import { type Effort, isBelow, oneDown } from '../pricing/effort';
import { isWeaker } from '../pricing/model-id';
import type { Model, Target } from '../pricing/models';
import type { Kind, Rating } from '../rater/rating';

/** The rows of the routing table. The first that fits decides. */
export type Work = 'hard' | 'judgement' | 'sensitive' | 'involved-checkable' | 'involved' | 'routine';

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

export function peakOf({ kind, checkable, scope, ambiguity, depth, risk }: Rating) {
  const breadth = kind === 'bulk-edit' && checkable ? 0 : scope;
  return Math.min(3, Math.max(breadth, ambiguity, depth) + (risk >= 2 ? 1 : 0));
}

export function workOf(rating: Rating): Work {
  const peak = peakOf(rating);
  if (rating.kind === 'review' || peak === 3 || rating.risk === 3) return 'hard';
  if (rating.kind === 'design' || rating.corrects) return 'judgement';
  if (rating.risk === 2) return 'sensitive';
  if (peak === 2) return rating.checkable ? 'involved-checkable' : 'involved';
  return 'routine';
}

/** Whether it is work that no cheaper route may take. */
export const needsJudgement = (rating: Rating) => ['hard', 'judgement'].includes(workOf(rating));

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
