import type { SessionMessage } from 'claude-code';
import * as z from 'zod/mini';
import type { Memory } from '../host/memory';
import type { Model } from '../pricing/models';
import type { Spend } from '../pricing/spend';
import { flag } from '../text/shapes';
import { createCommandRatings } from './command-ratings';
import type { Prompt } from './prompts';
import type { Rating } from './rating';
import { NO_REPLY, replySchema, replyWith, type Subject } from './request';
import { plannedAfter, type Task, taskAfter, taskSchema, unratedAfter } from './task';
import { type Before, type Rated, unrated, verdictOf, verdictWithoutCall, type Worth } from './verdict';

/** Asks the models of these names, the first choice first, and gives what that cost. */
export type BuyRating = (
  names: readonly string[],
  subject: Subject,
  interrupt: AbortSignal,
) => Promise<{ spend: Spend[]; isAnswered: boolean; rating?: Rating }>;

export type Rater = ReturnType<typeof createRater>;

/** Knows what work the conversation is on and what Claude last said, and rates a prompt against those. */
export function createRater(memory: Memory, buy: BuyRating) {
  const state = memory.keep('rater', 'conversation', {
    task: z.optional(taskSchema),
    reply: z._default(replySchema, NO_REPLY),
    /** The conversation was taken up with a prompt at its end that Claude never answered. */
    isUnanswered: flag,
  });
  const commands = createCommandRatings(memory);
  const before = (): Before => ({ task: state().task, reply: state().reply });

  async function rate(
    prompt: Prompt,
    worth: Worth,
    interrupt: AbortSignal,
    { task: known, reply } = before(),
  ): Promise<Rated> {
    const planned = prompt.local?.kind === 'go-ahead' ? known?.planned : undefined;
    const settled = verdictWithoutCall(prompt, worth, {
      reply,
      task: known && planned ? { ...known, hasUnrated: false } : known,
    });
    if (settled) return { verdict: settled, spend: [], task: known };

    const kept = commands.find(prompt, { task: known, reply });
    if (kept) return { verdict: verdictOf('model', kept, prompt, { task: known, reply }), spend: [], task: known };

    const names = worth.raters.map(({ name }) => name);
    const [own, plan] = await Promise.all([
      buy(
        names,
        { ask: prompt.ask, editor: prompt.editor, attached: prompt.attached, task: known, reply: reply.text },
        interrupt,
      ),
      planned ? buy(names, { ask: planned, task: known, reply: reply.text }, interrupt) : undefined,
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

    /** The work of a running turn, with words that have come since its rating. */
    rateAdded(raters: readonly Model[], ask: string, texts: readonly string[], interrupt: AbortSignal) {
      const { task } = state();
      const subject = { ask: ask || (task?.head ?? ''), attached: texts.join('\n\n'), task, reply: '' };
      return buy(
        raters.map(({ name }) => name),
        subject,
        interrupt,
      );
    },

    /** Something is asked anew, which counts as unrated until `noteRated`. */
    noteAsk: () => state.set({ task: unratedAfter(state().task), reply: NO_REPLY }),
    /** The prompt was withdrawn, so the next one answers the same reply. */
    noteWithdrawn: ({ reply }: Before) => state.set({ reply }),
    noteUnrated: () => state.set({ task: unratedAfter(state().task) }),
    noteReply: (text: string) => state.set({ reply: replyWith(state().reply, text) }),

    /** Gives the id of the task that the turn is part of, if it is. What is asked in plan mode is rated later. */
    noteRated(turnId: string, prompt: Prompt, { task }: Before, rated: Rated | undefined, isPlanning: boolean) {
      const rating = rated?.verdict.rating;
      const next = isPlanning ? plannedAfter(task, prompt) : taskAfter(rated?.task ?? task, prompt.ask, rating, turnId);
      state().task = next;
      return rating && !next?.isInterrupted ? next?.id : undefined;
    },

    /** The conversation stands where rightsize left it, with this task. */
    resume: (task: Task | undefined) => state.set({ task: state().isUnanswered ? unratedAfter(task) : task }),

    /** After a resume, a branch or a rewind, the work was not rated here. Its last reply can be read from these rows. */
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
