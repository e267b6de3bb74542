import * as z from 'zod/mini';
import { flag } from '../text/shapes';
import type { Prompt } from './prompts';
import { type Kind, type Rating, ratingSchema, TRIVIAL } from './rating';
import { MAX_CHARS, taskHeadOf } from './request';

/** The piece of work that the conversation is on. */
export const taskSchema = z.object({
  /** The id of the turn that began the task. */
  id: z.string(),
  head: z.string(),
  /** Covers only the parts of the task that were rated. */
  rating: z.optional(ratingSchema),
  /** A side question or a chore has come since the task's last prompt. */
  isInterrupted: flag,
  /** Something that nobody rated has come since, so it may be riskier than its rating. */
  hasUnrated: flag,
  /** The prompts of plan mode, which are rated only when a go-ahead needs them. */
  planned: z.optional(z.string()),
});
export type Task = z.infer<typeof taskSchema>;

const MAX_REVIEW_CHARS = 2000;

export const QUESTIONS: readonly Kind[] = ['lookup', 'search', 'extract', 'summarize'];

export const riskWith = ({ risk }: Rating, task: Task | undefined) =>
  Math.max(risk, task?.rating?.risk ?? 0) as Rating['risk'];

/** The task after a prompt that was not rated. Its known risk is kept. */
export const unratedAfter = (task: Task | undefined): Task => ({
  id: '',
  head: '',
  ...task,
  hasUnrated: true,
  planned: undefined,
});

export function plannedAfter(task: Task | undefined, { ask, editor, attached, unread }: Prompt): Task {
  const planned = [task?.planned, editor, attached, ask].filter(Boolean).join('\n\n');
  return { ...unratedAfter(task), planned: unread || planned.length > MAX_CHARS ? undefined : planned };
}

/** The task after a rated prompt. A question or a chore on the side does not replace it, unless it is the riskier. */
export function taskAfter(task: Task | undefined, ask: string, rating?: Rating, turnId = ''): Task | undefined {
  if (!rating) return unratedAfter(task);
  const isChore = rating.kind === 'chore';
  const isAside =
    (isChore || QUESTIONS.includes(rating.kind)) && rating.risk <= Math.max(isChore ? 2 : 1, task?.rating?.risk ?? 0);
  if (isAside) return task && { ...task, isInterrupted: true };
  const isSame = task?.rating && (rating.continues || rating.corrects);
  return isSame
    ? { id: task.id, head: task.head, rating: { ...rating, risk: riskWith(rating, task) } }
    : { id: turnId, head: taskHeadOf(ask), rating };
}

/** A review that its first words gave away is not rated. One that the next rating is shown whole need not count as unread. */
export function reviewAfter(task: Task | undefined, { ask, editor, attached, unread }: Prompt, turnId: string): Task {
  if (unread || editor || attached || ask.length > MAX_REVIEW_CHARS) return unratedAfter(task);
  return {
    id: turnId,
    head: ask,
    hasUnrated: task?.hasUnrated,
    rating: { ...TRIVIAL, kind: 'review', risk: riskWith(TRIVIAL, task) },
  };
}
