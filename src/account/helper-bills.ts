import type { ModelUsage } from 'claude-code';
import * as z from 'zod/mini';
import { type Cause, compactSaving } from '../bills/requests';
import { type Lever, leverSchema, pricedAs } from '../bills/saving';
import {
  afterCompact,
  afterStep,
  conversationSchema,
  NEW_CONVERSATION,
  type Step,
  type StepResult,
} from '../conversation/conversation';
import type { Turn } from '../facts/turn';
import type { Turns } from '../facts/turns';
import { priceRequest } from '../pricing/spend';
import { NO_TOKENS, tokensOf, total, usdOf } from '../pricing/tokens';
import type { Uses } from '../settings/uses';
import { amount, byName, listOf } from '../text/shapes';
import type { Balance } from './balance';
import type { Books } from './books';
import type { MainBill } from './main-bill';
import { type SecondBills, unrealSchema, withCutLists, withNote } from './second-bills';

const helperSchema = z.object({
  chat: z.string(),
  kind: z.string(),
  conversation: conversationSchema,
  unreal: unrealSchema,
  /** How much the main chat's baseline has grown by its requests in this turn. */
  grownTokens: z.optional(amount),
});

/** A helper that has finished may be sent more to do, and then reads what it left. */
const MAX_HELPERS = 100;

type Given = Uses<never, never, 'billing'> & {
  turns: Turns;
  books: Books;
  balance: Balance;
  secondBills: SecondBills;
  mainBill: MainBill;
};

export type HelperBills = ReturnType<typeof createHelperBills>;

/** Both bills of each helper. No decision rests on a helper's conversation, so that is kept here too. */
export function createHelperBills({ memory, billing, turns, books, balance, secondBills, mainBill }: Given) {
  const state = memory.keep('helper bills', 'process', { helpers: listOf(helperSchema) });
  /** The helpers that do this conversation's work in its place. */
  const standIns = memory.keep('helper bills', 'conversation', { levers: byName(leverSchema) });

  function helperOf(chat: string) {
    const known = state().helpers.findLast((helper) => helper.chat === chat);
    const helper: z.infer<typeof helperSchema> = known ?? {
      chat,
      kind: '',
      conversation: NEW_CONVERSATION,
      unreal: unrealSchema.parse({}),
    };
    if (!known) state().helpers = [...state().helpers, helper].slice(-MAX_HELPERS);
    return helper;
  }

  /** The main chat's request for the brief stands for the helper's first, so only the brief's extra length counts there. */
  function mainChatUsd(chat: string, { before, after, step: { nowMs, tokens, home } }: StepResult, lever: Lever) {
    const growthTokens = Math.max(0, after.sentTokens - before.sentTokens);
    if (before.requests > 0) helperOf(chat).grownTokens = (helperOf(chat).grownTokens ?? 0) + growthTokens;
    if (before.requests > 0) return mainBill.priceHere({ lever, nowMs, growthTokens, outputTokens: tokens.output });
    return home ? -usdOf(home.model, { ...NO_TOKENS, output: Math.max(0, before.addedTokens - tokens.output) }) : 0;
  }

  return {
    open(chat: string, kind: string, taskTokens: number, standsInFor: Lever | undefined) {
      if (standsInFor) standIns().levers[chat] = standsInFor;
      else delete standIns().levers[chat];
      const helper = helperOf(chat);
      if (helper.conversation.requests === 0)
        Object.assign(helper, { kind, conversation: { ...NEW_CONVERSATION, addedTokens: taskTokens } });
      helper.grownTokens = 0;
      balance.openHelper(chat);
    },
    addNote: (chat: string, tokens: number) =>
      void Object.assign(helperOf(chat), { unreal: withNote(helperOf(chat).unreal, tokens) }),

    cutLists: (chat: string, tokens: number) =>
      void Object.assign(helperOf(chat), { unreal: withCutLists(helperOf(chat).unreal, tokens) }),

    noteFailure(chat: string) {
      const lever = standIns().levers[chat];
      if (lever) mainBill.takeBackGrowth(lever, helperOf(chat).grownTokens ?? 0);
    },

    noteStep(chat: string, turn: Turn, step: Step, cause: Cause) {
      const [helper, lever] = [helperOf(chat), standIns().levers[chat]];
      const result = afterStep(helper.conversation, step);
      helper.conversation = result.after;
      helper.unreal = secondBills.noteStep(chat, helper.kind, helper.unreal, {
        turn,
        result,
        cause: { ...cause, isHelper: true },
      }).unreal;
      books.add(chat, [result.spend], { saving: lever && pricedAs({ [lever]: mainChatUsd(chat, result, lever) }) });
      return result;
    },

    /** Claude Code has compacted the helper's conversation, on the helper's own model. */
    noteCompact(chat: string, usage: ModelUsage, nowMs: number) {
      const [turn, helper, tokens] = [turns.of(chat), helperOf(chat), tokensOf(usage, '5m')];
      if (!turn) return;
      const [home, { conversation, unreal }] = [billing.target(turn.home), helper];
      const spend = priceRequest(home?.model, { purpose: 'compact', model: turn.home.model, tokens });
      const shared = home && compactSaving(conversation, unreal.baseline, home, tokens, { nowMs, ttl: '5m' });
      books.add(chat, [spend], { saving: turn.madeFor ? pricedAs({ [turn.madeFor]: -total(spend.usd) }) : shared });
      Object.assign(helper, { conversation: afterCompact(conversation), unreal: unrealSchema.parse({}) });
    },
  };
}
