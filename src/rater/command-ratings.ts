import * as z from 'zod/mini';
import { succeeds } from '../host/async';
import type { Store } from '../store/store';
import { listOf } from '../text/shapes';
import type { Prompt } from './prompts';
import { type Rating, ratingSchema } from './rating';
import { ratingRequest } from './request';
import { QUESTIONS, riskWith } from './task';
import { type Before, hasDanger } from './verdict';

const FILE = '/ratings.json';
const MAX_KEPT = 200;

const fileSchema = z.object({ commands: listOf(z.object({ key: z.string(), rating: ratingSchema })) });
type Kept = z.infer<typeof fileSchema>;

/** A hash of all that the rater read of a command, and of its own instructions. */
async function keyFor({ commandKey, ask, editor, attached }: Prompt) {
  const read = JSON.stringify([commandKey, ratingRequest({ ask, editor, attached, reply: '' })]);
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(read));
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** Keeps the rating of each command in the store, so that the same text and arguments are rated once. The replay has no store. */
export function createCommandRatings(store?: Pick<Store, 'read' | 'change'>) {
  let unstored: Kept = { commands: [] };
  return {
    /** A rating that depends on the last reply or the task is not kept, except a chore's: `find` adds the task's risk. */
    async keep(prompt: Prompt, rating: Rating | undefined) {
      if (!prompt.commandKey || !rating || rating.unsure || rating.assents || rating.corrects) return;
      if (rating.continues && rating.kind !== 'chore') return;
      const key = await keyFor(prompt);
      const add = ({ commands }: Kept) => ({ commands: [...commands, { key, rating }].slice(-MAX_KEPT) });
      // A file that cannot be used only costs another rating.
      if (store) await succeeds(store.change(FILE, fileSchema, add));
      else unstored = add(unstored);
    },

    async find(prompt: Prompt, { task, reply }: Before): Promise<Rating | undefined> {
      if (!prompt.commandKey || hasDanger(reply)) return undefined;
      const [wanted, kept] = await Promise.all([keyFor(prompt), store?.read(FILE, fileSchema).catch(() => undefined)]);
      const rating = (kept ?? unstored).commands.findLast(({ key }) => key === wanted)?.rating;
      if (!rating?.needsContext || QUESTIONS.includes(rating.kind)) return rating;
      return task?.hasUnrated && rating.kind !== 'chore' ? undefined : { ...rating, risk: riskWith(rating, task) };
    },
  };
}
