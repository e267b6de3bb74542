import * as z from 'zod/mini';
import type { Model } from '../pricing/models';
import type { Spend } from '../pricing/spend';
import type { Tokens } from '../pricing/tokens';
import { type Prompt, QUESTION_MARK } from './prompts';
import { isHardest, type Rating, workOf } from './rating';
import { type Reply, ratingTokens } from './request';
import { QUESTIONS, riskWith, type Task } from './task';

/** Why a prompt has no rating to act on. */
export const unratedSchema = z.enum([
  'no-answer',
  'malformed',
  'unsure',
  'no-text',
  'too-long',
  'attachments',
  'additions',
  'long-reply',
  'open-go-ahead',
  'demanding',
  'no-effect',
]);
export type Unrated = z.infer<typeof unratedSchema>;

export type Verdict =
  | { by: 'local' | 'model'; rating: Rating; isGoAhead: boolean; isSecondCorrection?: boolean }
  | { by: 'nobody'; why: Unrated; rating?: undefined };

export const unrated = (why: Unrated): Verdict => ({ by: 'nobody', why });

/** `task` is the one that the verdict builds on. */
export type Rated = { verdict: Verdict; spend: Spend[]; task?: Task };

/** What a record keeps of a verdict. */
export const ratedOf = (verdict: Verdict | undefined) => verdict?.rating && { by: verdict.by, rating: verdict.rating };

/** What a rating could bring, as the router sees it. `raters` are the models that may rate, the first choice first. */
export type Worth = {
  raters: readonly Model[];
  isLightFirst: boolean;
  couldMoveUp: boolean;
  couldPayFor(tokens: Tokens): boolean;
};

/** The task and the reply that came before a prompt, and how often the user has corrected that task. */
export type Before = { task?: Task; reply: Reply; corrections?: number };

/** Words in a reply which suggest that "yes" would set off something hard to undo. Their absence proves nothing. */
export const DANGER =
  /\b(?:delet|drop|truncat|wip(?:e|ing)|purg|destroy|migrat|deploy|publish|releas|prod(?:uction)?\b|force|rm -|reset --hard|credential|secret|password|payment|security|irreversib)/i;
/** A reply makes its offer at the end. */
const OFFER_CHARS = 1000;
export const hasDanger = ({ text }: Reply) => DANGER.test(text.slice(-OFFER_CHARS));

function isGoAhead({ local, isBrief }: Prompt, task: Task | undefined, rating?: Rating) {
  if (local?.kind === 'chore') return local.hasAssent;
  if (local?.kind === 'go-ahead' || rating?.assents) return true;
  // A brief chore after a review, such as "run the tests", is not more of the review.
  return isBrief && rating?.continues === true && !(rating.kind === 'chore' && task?.rating?.kind === 'review');
}

export const isCorrection = ({ local }: Prompt, rating?: Rating) =>
  rating?.corrects === true || (local?.kind === 'demanding' && local.corrects);

const isChore = ({ local }: Prompt, rating?: Rating) => local?.kind === 'chore' || rating?.kind === 'chore';

/** Why the work may hold more than a rating has seen, if it may. `rating` is absent before the model is asked. */
function whatIsUnread(prompt: Prompt, { task, reply }: Before, rating?: Rating): Unrated | undefined {
  if (prompt.unread) return prompt.unread;
  const goesAhead = isGoAhead(prompt, task, rating);
  const leansOnTask = goesAhead || isChore(prompt, rating);
  const isOpen = goesAhead && (hasDanger(reply) || (!task && !reply.text && prompt.local?.kind !== 'chore'));
  if (isOpen || (leansOnTask && task?.hasUnrated)) return 'open-go-ahead';
  return reply.isCut && (leansOnTask || rating?.continues) ? 'long-reply' : undefined;
}

/** A go-ahead is as demanding as its task, or as the work that the reply offered if that is more. */
function goingAhead(own: Rating, task: Rating): Rating {
  const most = (level: 'scope' | 'ambiguity' | 'depth') => Math.max(own[level], task[level]) as Rating[typeof level];
  const takesTasksKind =
    own.kind !== 'review' && (['review', 'design'].includes(task.kind) || QUESTIONS.includes(own.kind));
  return {
    ...own,
    kind: takesTasksKind ? task.kind : own.kind,
    scope: most('scope'),
    ambiguity: most('ambiguity'),
    depth: most('depth'),
    checkable: own.checkable && task.checkable,
  };
}

/** The verdict for a rating. A go-ahead, a chore and work that carries on are at least as risky as their task. */
export function verdictOf(
  by: 'local' | 'model',
  own: Rating,
  prompt: Prompt,
  before: Before,
  isLightFirst: boolean,
): Verdict {
  if (own.unsure && !isLightFirst) return unrated('unsure');
  const { task, corrections = 0 } = before;
  const goesAhead = isGoAhead(prompt, task, own);
  const isSameWork = goesAhead || isChore(prompt, own) || (own.continues && !QUESTIONS.includes(own.kind));
  const chore = prompt.local?.kind === 'chore' ? prompt.local.rating : own;
  const read = chore.risk > own.risk ? { ...own, risk: chore.risk } : own;
  const rating = {
    ...(goesAhead && task?.rating ? goingAhead(read, task.rating) : read),
    risk: isSameWork ? riskWith(read, task) : read.risk,
    continues: own.continues || goesAhead,
    unsure: own.unsure || (isSameWork && task?.rating?.unsure === true),
  };
  // A partial reading can prove that work is hard, but never that it is easy.
  const isKeptHome = isLightFirst ? isHardest(rating) : workOf(rating) === 'hard';
  const unread = isKeptHome ? undefined : whatIsUnread(prompt, before, own);
  const isSecondCorrection = corrections > 0 && isCorrection(prompt, own);
  return unread ? unrated(unread) : { by, rating, isGoAhead: goesAhead, isSecondCorrection };
}

/** A bare commit says all that it wants and can be undone. Anything else may be taking up what the reply said. */
function isSelfContained({ local, editor, attached }: Prompt, { reply }: Before) {
  if (local?.kind !== 'chore' || editor || attached) return false;
  const isBareCommit = local.rating.risk < 2 && !local.hasAssent;
  return !reply.text || (isBareCommit && !QUESTION_MARK.test(reply.text) && !hasDanger(reply));
}

/** The verdict if no model need be asked: nothing is left to read, or no rating could be worth its price. */
export function verdictWithoutCall(prompt: Prompt, worth: Worth, before: Before) {
  const { ask, local, unread } = prompt;
  if (unread === 'too-long' || !ask) return unrated(unread === 'too-long' ? unread : 'no-text');
  if (local?.kind === 'chore' && isSelfContained(prompt, before))
    return verdictOf('local', local.rating, prompt, before, worth.isLightFirst);
  if (worth.couldMoveUp) return undefined;
  const isKeptHome =
    local?.kind === 'demanding' && (!worth.isLightFirst || local.isReview || (local.corrects && before.corrections));
  const why = isKeptHome ? 'demanding' : whatIsUnread(prompt, before);
  if (why) return unrated(why);
  return worth.couldPayFor(ratingTokens(prompt.tokens, before.reply.text)) ? undefined : unrated('no-effect');
}
