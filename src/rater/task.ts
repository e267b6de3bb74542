import { couldMoveDown, couldMoveUp, type Facts } from '../router/choose';
import type { LocalReading } from './local';
import { DANGER } from './phrases';
import type { Prompt } from './prompts';
import type { Kind, Rating } from './rating';
import { taskHeadOf } from './request';

/** The piece of work that the conversation is on. */
export type Task = {
  /** The turn that began it. */
  id: string;
  head: string;
  rating: Rating;
  /** Something else was asked since, so a go-ahead may answer that. */
  isInterrupted: boolean;
};

/** Why a prompt has no rating to act on. */
export type Unrated = 'no-answer' | 'malformed' | 'unsure' | 'no-text' | 'open-go-ahead' | 'demanding' | 'no-effect';

export type Verdict =
  { by: 'local' | 'model'; rating: Rating; isGoAhead: boolean } | { by: 'nobody'; why: Unrated; rating?: undefined };

export const unrated = (why: Unrated): Verdict => ({ by: 'nobody', why });

/** A plan or a question is rated at a few steps, and carrying it out takes more. */
const MIN_GO_AHEAD_STEPS = 8;

const ASIDES: readonly Kind[] = ['lookup', 'search', 'extract', 'summarize', 'chore'];

function goAheadVerdict(task: Task | undefined, lastReply: string): Verdict {
  // Where "yes" may mean more than the task, only a rating that already bars every saving is safe to keep.
  const mayMeanMore = task?.isInterrupted || DANGER.test(lastReply);
  if (!task || (mayMeanMore && task.rating.risk < 3)) return unrated('open-go-ahead');
  const steps = Math.max(task.rating.steps, MIN_GO_AHEAD_STEPS);
  return { by: 'local', isGoAhead: true, rating: { ...task.rating, steps, continues: true, corrects: false } };
}

/** The verdict that a local reading gives without a call. */
function localVerdict(reading: LocalReading, task: Task | undefined, lastReply: string): Verdict {
  if (reading.kind === 'demanding') return unrated('demanding');
  if (reading.kind === 'go-ahead') return goAheadVerdict(task, lastReply);
  if (reading.hasAssent && DANGER.test(lastReply)) return unrated('open-go-ahead');
  return { by: 'local', rating: reading.rating, isGoAhead: reading.hasAssent };
}

/** The verdict for a model's rating. Work that carries on a task is as risky as the task. */
export function modelVerdict(rating: Rating, task: Task | undefined): Verdict {
  if (rating.unsure) return unrated('unsure');
  const isSameWork = task && rating.continues && !ASIDES.includes(rating.kind);
  const risk = isSameWork && task.rating.risk > rating.risk ? task.rating.risk : rating.risk;
  return { by: 'model', rating: { ...rating, risk }, isGoAhead: false };
}

/** The task after a prompt. A question or a chore on the side does not replace it; an unrated prompt leaves it unknown. */
export function taskAfter(task: Task | undefined, excerpt: string, verdict: Verdict, turnId = ''): Task | undefined {
  const { rating } = verdict;
  if (!rating) return undefined;
  if (ASIDES.includes(rating.kind) && rating.risk < 3) return task && { ...task, isInterrupted: true };
  const isSame = task && (rating.continues || rating.corrects);
  return { ...(isSame ? task : { id: turnId, head: taskHeadOf(excerpt) }), rating, isInterrupted: false };
}

/** The verdict, where it takes no call: the local pass is sure, or no rating could change the route. */
export function verdictWithoutCall(
  { excerpt, local }: Prompt,
  facts: Facts,
  task: Task | undefined,
  lastReply: string,
) {
  if (!excerpt) return unrated('no-text');
  if (local && local.kind !== 'demanding') return localVerdict(local, task, lastReply);
  if (couldMoveUp(facts)) return undefined;
  if (local) return localVerdict(local, task, lastReply);
  return facts.isRatingWanted || couldMoveDown(facts) ? undefined : unrated('no-effect');
}
