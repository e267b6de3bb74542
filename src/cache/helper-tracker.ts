import * as z from 'zod/mini';
import { type Bills, type Cause, compactSaving } from '../conversation/bills';
import {
  afterCompact,
  type Conversation,
  conversationSchema,
  NEW_CONVERSATION,
  type Step,
  withNote,
} from '../conversation/conversation';
import { NO_EFFECTS } from '../conversation/effects';
import { type Lever, leverSchema, NO_SAVING, pricedAs } from '../conversation/saving';
import type { Memory } from '../host/memory';
import type { Target } from '../pricing/models';
import { sum } from '../pricing/sum';
import { NO_TOKENS, type Tokens, usdOf } from '../pricing/tokens';
import { byName, listOf } from '../text/shapes';
import type { Prefixes } from './prefixes';
import type { Tracker } from './tracker';

const helperSchema = z.object({ chat: z.string(), kind: z.string(), conversation: conversationSchema });

/** One that has finished may be sent more to do, and then reads what it left. */
const MAX_HELPERS = 100;

/** Keeps the model of each helper's conversation up to date, as the tracker does for the main chat. */
export function createHelperTracker(memory: Memory, prefixes: Prefixes, main: Pick<Tracker, 'inMainChat'>) {
  const state = memory.keep('helper tracker', 'process', { helpers: listOf(helperSchema) });
  /** Those that do this conversation's work in its place. */
  const standIns = memory.keep('helper tracker', 'conversation', { levers: byName(leverSchema) });
  const helperOf = (chat: string) => state().helpers.findLast((helper) => helper.chat === chat);

  /** The brief's request stands for a helper's first, so all that counts there is how much longer the brief was. */
  function insteadUsd(before: Conversation, after: Conversation, step: Step, lever: Lever) {
    const { atMs: nowMs, tokens, home } = step;
    if (before.requests > 0) {
      const growthTokens = Math.max(0, after.sentTokens - before.sentTokens);
      return main.inMainChat({ lever, nowMs, growthTokens, outputTokens: tokens.output });
    }
    return home ? -usdOf(home.model, { ...NO_TOKENS, output: Math.max(0, before.addedTokens - tokens.output) }) : 0;
  }

  function change(chat: string, changed: (conversation: Conversation) => Conversation) {
    const helper = helperOf(chat);
    if (helper) helper.conversation = changed(helper.conversation);
  }

  return {
    open(chat: string, kind: string, taskTokens: number, standsInFor: Lever | undefined) {
      if (standsInFor) standIns().levers[chat] = standsInFor;
      else delete standIns().levers[chat];
      if (helperOf(chat)) return;
      const conversation = { ...NEW_CONVERSATION, addedTokens: taskTokens };
      state().helpers = [...state().helpers, { chat, kind, conversation }].slice(-MAX_HELPERS);
    },
    addNote: (chat: string, tokens: number) => change(chat, (conversation) => withNote(conversation, tokens)),

    noteStep(chat: string, step: Step, cause: Cause): Bills {
      const { kind = '', conversation: before = NEW_CONVERSATION } = helperOf(chat) ?? {};
      const { conversation, bills } = prefixes.bill(kind, before, step, cause);
      change(chat, () => conversation);
      const lever = standIns().levers[chat];
      const saving = lever
        ? sum(bills.saving, pricedAs({ [lever]: insteadUsd(before, conversation, step, lever) }))
        : bills.saving;
      // A helper's cache says nothing about the user's breaks.
      return { ...bills, saving, cacheUsd: NO_EFFECTS };
    },

    /** Gives what rightsize did to the price of the compact. */
    noteCompact(chat: string, home: Target | undefined, tokens: Tokens, nowMs: number) {
      const before = helperOf(chat)?.conversation;
      change(chat, afterCompact);
      return before && home ? compactSaving(before, home, tokens, nowMs, '5m') : NO_SAVING;
    },
  };
}
