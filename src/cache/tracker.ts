import * as z from 'zod/mini';
import { type Caches, cacheKeyOf, type Entry, withEntry } from '../conversation/caches';
import {
  afterCompact,
  afterStep,
  type Conversation,
  conversationSchema,
  type Step,
} from '../conversation/conversation';
import { USUAL_STEP } from '../conversation/estimate';
import { type ModelEffort, modelEffortSchema, type Target } from '../pricing/models';
import type { Uses } from '../settings/uses';

/** A turn's first request, before it is sent. `added` is its prompt, and `seen` Claude Code's size of the last request. */
type Coming = { nowMs: number; position: number; tokens: number; added: number; seen?: number };
type CachesChange = (caches: Caches) => Caches;

export type Tracker = ReturnType<typeof createTracker>;

/** Keeps the main chat's conversation up to date with its requests. */
export function createTracker({ memory, billing }: Uses<never, never, 'billing'>) {
  const state = memory.keep('tracker', 'conversation', { conversation: z.prefault(conversationSchema, {}) });
  const context = memory.keep('tracker', 'context', { home: z.optional(modelEffortSchema) });
  const listeners: ((change: CachesChange) => void)[] = [];
  const conversation = (): Conversation => state().conversation;
  const learn = (fields: Partial<Conversation>) =>
    state.set({ conversation: Object.assign({}, conversation(), fields) });

  function changeCaches(change: CachesChange) {
    learn({ caches: change(conversation().caches) });
    for (const listener of listeners) listener(change);
  }

  const changeEntries = (change: (key: string, entry: Entry) => [string, Entry]) =>
    changeCaches((caches) => Object.fromEntries(Object.entries(caches).map((each) => change(...each))));

  /** A resumed conversation may not have as many blocks as it had, so its entries keep their distance from its end. */
  function moveEndTo(position: number) {
    const blocks = position - conversation().position;
    changeEntries((key, entry) => [key, { ...entry, position: entry.position + blocks }]);
    learn({ position });
  }

  function noteHome(home: ModelEffort) {
    if ((context().home ?? home).model !== home.model) learn({ compactAtTokens: undefined, stay: undefined });
    context().home = home;
  }

  function homeTarget() {
    const { home } = context();
    return home && billing.target(home);
  }

  function cacheOf(target: Target | undefined) {
    const entry = target && conversation().caches[cacheKeyOf(target)];
    return entry && { target, entry };
  }

  return {
    conversation,
    /** For what a ping, a compact or Claude Code has shown. */
    learn: learn as (
      fields: Partial<
        Pick<
          Conversation,
          'caches' | 'away' | 'stay' | 'lastCompact' | 'replyTokens' | 'compactAtTokens' | 'idleCompactAtTokens'
        >
      >,
    ) => void,
    /** For a correction that holds for any model of these caches, such as the second bill's. */
    onCachesChange: (listener: (change: CachesChange) => void) => void listeners.push(listener),
    noteHome,
    /** That of the last request, or the model that has been picked since. */
    home: () => context().home,
    homeTarget,
    homeCache: () => cacheOf(homeTarget()),
    /** That of the model which the conversation is on: the light one during a stay, and else home. */
    currentCache() {
      const { stay } = conversation();
      return cacheOf(stay ? billing.target(stay) : homeTarget());
    },

    expect(home: Target | undefined, { nowMs, position: next, tokens, added, seen }: Coming) {
      const { requests, lastAtMs } = conversation();
      const position = Math.max(0, next - USUAL_STEP.blocks);
      learn({ tokens, addedTokens: added });
      if (requests === 0 && lastAtMs) moveEndTo(position);
      // After a resume of which nothing is known, take home to be warm: only then could leaving it lose money.
      else if (requests === 0 && seen && home)
        changeCaches((caches) => withEntry(caches, home, { tokens: seen, atMs: nowMs, position, isAssumed: true }));
    },

    noteStep(step: Step, home: ModelEffort) {
      const result = afterStep(conversation(), step);
      state().conversation = result.after;
      noteHome(home);
      return result;
    },

    /** A change of effort has been seen to rewrite the cache, so from here on each effort has one of its own. */
    splitByEffort() {
      billing.noteEffortRewrite();
      changeEntries((key, entry) => {
        const target = billing.target({ model: key, effort: entry.effort });
        return [target ? cacheKeyOf(target) : key, entry];
      });
    },

    resume(left: Conversation) {
      state().conversation = {
        ...left,
        requests: 0,
        previousPosition: 0,
        away: left.stay && left.away,
        compactAtTokens: undefined,
      };
      moveEndTo(0);
    },
    endContext: () => state.set({ conversation: afterCompact(conversation()) }),
  };
}
