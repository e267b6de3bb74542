import type { SessionMessage } from 'claude-code';
import * as z from 'zod/mini';
import type { Memory } from '../host/memory';
import type { Model } from '../pricing/models';
import type { Store } from '../store/store';
import { counter, flag } from '../text/shapes';
import type { BuyRating } from './ask-model';
import { createCommandRatings } from './command-ratings';
import type { Prompt } from './prompts';
import { NO_REPLY, replySchema, replyWith, type Subject } from './request';
import { plannedAfter, reviewAfter, type Task, taskAfter, taskSchema, unratedAfter } from './task';
import {
  type Before,
  DANGER,
  isCorrection,
  type Rated,
  unrated,
  verdictOf,
  verdictWithoutCall,
  type Worth,
} from './verdict';

export type Rater = ReturnType<typeof createRater>;

/** Knows what work the conversation is on and what Claude last said, and rates a prompt against those. */
export function createRater(memory: Memory, buy: BuyRating, store?: Store) {
  const state = memory.keep('rater', 'conversation', {
    task: z.optional(taskSchema),
    reply: z._default(replySchema, NO_REPLY),
    /** The conversation was resumed with a prompt at its end that Claude never answered. */
    isUnanswered: flag,
    corrections: counter,
  });
  const commands = createCommandRatings(store);
  const before = (): Before => ({ task: state().task, reply: state().reply, corrections: state().corrections });

  const modelNames = (raters: readonly Model[]) => raters.map(({ name }) => name);

  async function rate(prompt: Prompt, worth: Worth, interrupt: AbortSignal, earlier = before()): Promise<Rated> {
    const { task: known, reply } = earlier;
    const planned = prompt.local?.kind === 'go-ahead' ? known?.planned : undefined;
    const asIfRated = known && planned ? { ...known, hasUnrated: false } : known;
    const unasked = verdictWithoutCall(prompt, worth, { ...earlier, task: asIfRated });
    // A rating that is remembered costs nothing, so it need not be worth a price.
    const kept =
      !unasked || (unasked.by === 'nobody' && unasked.why === 'no-effect')
        ? await commands.find(prompt, earlier)
        : undefined;
    const free = kept ? verdictOf('model', kept, prompt, earlier, worth.isLightFirst) : unasked;
    if (free) return { verdict: free, spend: [], task: known };

    const buyFor = (words: Pick<Subject, 'ask' | 'editor' | 'attached'>) =>
      buy(modelNames(worth.raters), { ...words, task: known, reply: reply.text }, interrupt);
    const { ask, editor, attached } = prompt;
    const [own, plan] = await Promise.all([
      buyFor({ ask, editor, attached }),
      planned ? buyFor({ ask: planned }) : undefined,
    ]);
    await commands.keep(prompt, own.rating);
    const ofPlan = plan?.rating?.unsure === false ? plan.rating : undefined;
    const task = planned ? (taskAfter(known, planned, ofPlan) ?? unratedAfter(known)) : known;
    const verdict = own.rating
      ? verdictOf('model', own.rating, prompt, { ...earlier, task }, worth.isLightFirst)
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
    noteRated(
      turnId: string,
      prompt: Prompt,
      { task, corrections = 0 }: Before,
      rated: Rated | undefined,
      isPlanning: boolean,
    ) {
      const rating = rated?.verdict.rating;
      const isPlainReview =
        rated && !rating && prompt.local?.kind === 'demanding' && prompt.local.isReview && !DANGER.test(prompt.ask);
      const next = isPlanning
        ? plannedAfter(task, prompt)
        : isPlainReview
          ? reviewAfter(task, prompt, turnId)
          : taskAfter(rated?.task ?? task, prompt.ask, rating, turnId);
      const isNewTask = !next || next.id === turnId;
      state.set({
        task: next,
        corrections: isCorrection(prompt, rating) ? corrections + 1 : isNewTask ? 0 : corrections,
      });
      return rating && !next?.isInterrupted ? next?.id : undefined;
    },

    /** Restores the saved task of a conversation that has not moved on since rightsize left it. */
    resume: (task: Task | undefined, corrections: number) =>
      state.set({ corrections, task: state().isUnanswered ? unratedAfter(task) : task }),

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
