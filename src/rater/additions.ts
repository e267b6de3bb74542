import * as z from 'zod/mini';
import type { Memory } from '../host/memory';
import { hash } from '../text/hash';
import { amount, byName, flag, listOf } from '../text/shapes';
import { MAX_ATTACHED_CHARS, taskHeadOf } from './request';

const addedSchema = z.object({ texts: listOf(z.string()), isUnread: flag });

/** What has reached Claude besides typed text. `isUnread` is set if some of it cannot be shown to the rater. */
export type Added = z.infer<typeof addedSchema>;

const NOTHING: Added = { texts: [] };
const OWN_NOTES = 8;
const HARMLESS_LINES = 200;
/** Lines that change with every tool call would cost more to rate than the route saves, and hold up each step. */
const RATINGS_A_TURN = 3;

/** Holds what files, hooks and plugins have added to each chat, until a rating has seen it. */
export function createAdditions(memory: Memory) {
  const state = memory.keep('additions', 'conversation', { waiting: byName(addedSchema), own: listOf(z.string()) });
  const process = memory.keep('additions', 'process', { harmless: listOf(amount) });
  const turns = memory.keepPerTurn('additions', z.object({ ask: z.string(), ratings: amount }));
  const peek = (chat: string) => state().waiting[chat] ?? NOTHING;
  /** Lines that differ only in their digits, such as a time or a count, get the same key. */
  const keyOf = (route: string, text: string) => hash(`${route} ${text.replace(/\d+/g, '0')}`);

  function addUnread(chat: string) {
    state().waiting[chat] = { ...peek(chat), isUnread: true };
  }

  return {
    peek,
    addUnread,
    add(chat: string, given: string) {
      const { own } = state();
      const text = own.reduce((rest, note) => rest.replace(note, ''), given).trim();
      const added = peek(chat);
      if (!text || added.texts.includes(text)) return;
      const texts = [...added.texts, text];
      if (texts.join().length > MAX_ATTACHED_CHARS) addUnread(chat);
      else state().waiting[chat] = { ...added, texts };
    },
    take(chat: string) {
      const added = peek(chat);
      if (added !== NOTHING) delete state().waiting[chat];
      return added;
    },
    /** Remembers a note of rightsize's, which comes back looking like another plugin's and must not be rated. */
    noteOwn: (note: string) =>
      state.set({ own: [...state().own.filter((each) => each !== note), note].slice(-OWN_NOTES) }),

    open: (chat: string, ask: string) => turns.open(chat, { ask: taskHeadOf(ask), ratings: 0 }),
    /** Uses up one of the turn's ratings and gives its prompt, or undefined if none is left. */
    takeRating(chat: string) {
      const { ask = '', ratings = RATINGS_A_TURN } = turns.of(chat) ?? {};
      turns.set(chat, { ratings: ratings + 1 });
      return ratings < RATINGS_A_TURN ? { ask } : undefined;
    },
    isHarmless: (route: string, text: string) => process().harmless.includes(keyOf(route, text)),
    noteHarmless: (route: string, texts: readonly string[]) =>
      process.set({
        harmless: [...process().harmless, ...texts.map((text) => keyOf(route, text))].slice(-HARMLESS_LINES),
      }),
  };
}
