import type { SessionMessage } from 'claude-code';
import * as z from 'zod/mini';
import type { Memory } from '../host/memory';
import type { Model } from '../pricing/models';
import { flag, listOf } from '../text/shapes';
import type { BuyRating } from './ask-model';
import type { Prompt } from './prompts';
import { type Rating, ratingSchema } from './rating';
import { NO_REPLY, replySchema, replyWith, type Subject } from './request';
import { plannedAfter, QUESTIONS, riskWith, type Task, taskAfter, taskSchema, unratedAfter } from './task';
import { type Before, hasDanger, type Rated, unrated, verdictOf, verdictWithoutCall, type Worth } from './verdict';

const MAX_COMMAND_RATINGS = 100;

/** Keeps the rating of each command for the session, so that the same text and arguments are rated once. */
function createCommandRatings(memory: Memory) {
  const state = memory.keep('command ratings', 'process', {
    kept: listOf(z.object({ key: z.string(), rating: ratingSchema })),
  });

  return {
    /** A rating that depends on the last reply or the task is not kept, except a chore's: `find` adds the task's risk. */
    keep({ commandKey: key }: Prompt, rating: Rating | undefined) {
      if (!key || !rating || rating.unsure || rating.assents || rating.corrects) return;
      if (!rating.continues || rating.kind === 'chore')
        state().kept = [...state().kept, { key, rating }].slice(-MAX_COMMAND_RATINGS);
    },

    find({ commandKey }: Prompt, { task, reply }: Before): Rating | undefined {
      const rating = commandKey ? state().kept.findLast(({ key }) => key === commandKey)?.rating : undefined;
      if (!rating || hasDanger(reply)) return undefined;
      const leansOnTask = rating.needsContext && !QUESTIONS.includes(rating.kind);
      if (leansOnTask && task?.hasUnrated && rating.kind !== 'chore') return undefined;
      return leansOnTask ? { ...rating, risk: riskWith(rating, task) } : rating;
    },
  };
}

export type Rater = ReturnType<typeof createRater>;

/** Knows what work the conversation is on and what Claude last said, and rates a prompt against those. */
export function createRater(memory: Memory, buy: BuyRating) {
  const state = memory.keep('rater', 'conversation', {
    task: z.optional(taskSchema),
    reply: z._default(replySchema, NO_REPLY),
    /** The conversation was resumed with a prompt at its end that Claude never answered. */
    isUnanswered: flag,
  });
  const commands = createCommandRatings(memory);
  const before = (): Before => ({ task: state().task, reply: state().reply });

  const modelNames = (raters: readonly Model[]) => raters.map(({ name }) => name);

  async function rate(prompt: Prompt, worth: Worth, interrupt: AbortSignal, earlier = before()): Promise<Rated> {
    const { task: known, reply } = earlier;
    const planned = prompt.local?.kind === 'go-ahead' ? known?.planned : undefined;
    const asIfRated = known && planned ? { ...known, hasUnrated: false } : known;
    const settled = verdictWithoutCall(prompt, worth, { reply, task: asIfRated });
    if (settled) return { verdict: settled, spend: [], task: known };

    const kept = commands.find(prompt, earlier);
    if (kept) return { verdict: verdictOf('model', kept, prompt, earlier), spend: [], task: known };

    const buyFor = (words: Pick<Subject, 'ask' | 'editor' | 'attached'>) =>
      buy(modelNames(worth.raters), { ...words, task: known, reply: reply.text }, interrupt);
    const { ask, editor, attached } = prompt;
    const [own, plan] = await Promise.all([
      buyFor({ ask, editor, attached }),
      planned ? buyFor({ ask: planned }) : undefined,
    ]);
    commands.keep(prompt, own.rating);
    const ofPlan = plan?.rating?.unsure === false ? plan.rating : undefined;
    const task = planned ? (taskAfter(known, planned, ofPlan) ?? unratedAfter(known)) : known;
    const verdict = own.rating
      ? verdictOf('model', own.rating, prompt, { task, reply })
      : unrated(own.isAnswered ? 'malformed' : 'no-answer');
    return { verdict, spend: [...own.spend, ...(plan?.spend ?? [])], task };
  }

  return {
    rate,
    before,

    /** A subagent sees none of the conversation, so its task answers no reply. It can still carry on a risky task. */
    rateForSubagent(prompt: Prompt, worth: Worth, interrupt: AbortSignal) {
      const { task } = state();
      return rate(prompt, worth, interrupt, { task: task && { ...task, hasUnrated: false }, reply: NO_REPLY });
    },

    /** Rates the work of a running turn again, with the texts that have been added since its rating. */
    rateAdded(raters: readonly Model[], ask: string, texts: readonly string[], interrupt: AbortSignal) {
      const { task } = state();
      const subject = { ask: ask || (task?.head ?? ''), attached: texts.join('\n\n'), task, reply: '' };
      return buy(modelNames(raters), subject, interrupt);
    },

    /** A new prompt has come. The task counts as unrated until `noteRated` is called. */
    noteAsk: () => state.set({ task: unratedAfter(state().task), reply: NO_REPLY }),
    /** The prompt was withdrawn, so the next one answers the same reply. */
    noteWithdrawn: ({ reply }: Before) => state.set({ reply }),
    noteUnrated: () => state.set({ task: unratedAfter(state().task) }),
    noteReply: (text: string) => state.set({ reply: replyWith(state().reply, text) }),

    /** Updates the task, and returns its id if the turn is part of it. A prompt in plan mode is rated later. */
    noteRated(turnId: string, prompt: Prompt, { task }: Before, rated: Rated | undefined, isPlanning: boolean) {
      const rating = rated?.verdict.rating;
      const next = isPlanning ? plannedAfter(task, prompt) : taskAfter(rated?.task ?? task, prompt.ask, rating, turnId);
      state().task = next;
      return rating && !next?.isInterrupted ? next?.id : undefined;
    },

    /** Restores the saved task of a conversation that has not moved on since rightsize left it. */
    resume: (task: Task | undefined) => state.set({ task: state().isUnanswered ? unratedAfter(task) : task }),

    /** Reads the last reply from the rows after a resume, a branch or a rewind, whose work was not rated here. */
    noteEarlierRows(rows: readonly SessionMessage[]) {
      // On a resume, Claude Code puts these words in place of an answer that never came.
      const spoken = rows.filter(({ text }) => text.trim() && text !== 'No response requested.');
      const end = spoken.findLastIndex(({ role }) => role === 'assistant') + 1;
      const start = spoken.slice(0, end).findLastIndex(({ role }) => role === 'user') + 1;
      const reply = spoken.slice(start, end).reduce((said, { text }) => replyWith(said, text), NO_REPLY);
      const isUnanswered = spoken.slice(end).some(({ text }) => !/^<(?:command-name|local-command-)/.test(text));
      state.set(rows.length > 0 ? { reply, isUnanswered } : { task: undefined });
    },
  };
}
