import { type Effort, isBelow, oneDown } from '../pricing/effort';
import { isWeaker } from '../pricing/model-id';
import type { Model, Target } from '../pricing/models';
import { matchesLowEffort } from '../pricing/results';
import { isHardest, type Kind, type Rating, workOf } from '../rater/rating';

/** What quality allows. Price picks among these. */
export type Floor = {
  /** The least effort on the home model. */
  effort?: Effort;
  /** Whether the light model may take the work, and whether Haiku may. */
  light?: boolean;
  haiku?: boolean;
  /** The effort at which it should move to the heavy model. */
  stronger?: Effort;
};

const HAIKU_KINDS: readonly Kind[] = ['lookup', 'search', 'extract', 'summarize', 'bulk-edit', 'chore'];

function leastEffortOf(rating: Rating, home: Target): Effort | undefined {
  switch (workOf(rating)) {
    case 'sensitive':
      return rating.checkable || rating.kind === 'chore' ? 'low' : undefined;
    case 'involved':
      return home.model.effort?.holdsUpAtLow ? 'low' : 'medium';
    case 'involved-checkable':
    case 'routine':
      return 'low';
    default:
      return undefined;
  }
}

function fromLightHome(rating: Rating, { effort }: Target): Floor {
  switch (workOf(rating)) {
    case 'hard':
      return { stronger: rating.kind === 'review' ? 'high' : 'medium' };
    case 'involved-checkable':
      return effort && isBelow('medium', effort) ? { effort: oneDown(effort) } : {};
    case 'routine':
      return { effort: rating.checkable ? 'low' : undefined };
    default:
      return {};
  }
}

export const isStrong = ({ model }: Target) => !isWeaker(model.family, 'opus');

/** The light model may go wherever low effort may. Under `lightFirst` it also takes all but the hardest work. */
export function floorOf(rating: Rating, home: Target, isLightFirst = false): Floor {
  const isWide = isLightFirst && !isHardest(rating);
  if (rating.unsure) return { light: isWide };
  const haiku = workOf(rating) === 'routine' && HAIKU_KINDS.includes(rating.kind);
  if (!isStrong(home)) return { ...fromLightHome(rating, home), haiku };
  const effort = leastEffortOf(rating, home);
  return { effort, haiku, light: effort === 'low' || isWide };
}

/** A light model that scores less than home at low effort gets only Haiku's work. */
export const allowsCheaper = (floor: Floor, { family }: Model) =>
  Boolean(matchesLowEffort(family) ? floor.light : floor.haiku);
