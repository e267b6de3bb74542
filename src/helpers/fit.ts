import type { Target } from '../pricing/models';
import type { Kind, Rating } from '../rater/rating';
import { QUESTIONS } from '../rater/task';
import { needsJudgement } from '../rater/work';
import { allowsCheaper, floorOf } from '../router/floor';

// A turn that was asked to use helpers may start other subagents too. Each one's own rating tells which it is.

const READING: readonly Kind[] = [...QUESTIONS, 'research'];
const OTHER_WORK: readonly Kind[] = [...READING, 'review', 'design', 'chore'];

export const isReading = (own: Rating) => READING.includes(own.kind) && own.risk === 0 && !needsJudgement(own);

/** A helper whose task could not be rated is taken to be the one that was asked for, so that it keeps its guard. */
export const isHandedOff = (own: Rating | undefined, job: Rating) =>
  !own || own.kind === job.kind || !OTHER_WORK.includes(own.kind);

export const mayRunOn = (own: Rating, home: Target, { model, effort = 'medium' }: Target) =>
  allowsCheaper(floorOf(own, home), 'light', model, effort);
