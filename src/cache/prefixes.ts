import { billStep, type Cause } from '../conversation/bills';
import { cacheKeyOf } from '../conversation/caches';
import type { Conversation, Step } from '../conversation/conversation';
import { guessPrefix, type Prefix, prefixAfter, prefixSchema } from '../conversation/prefix';
import { MAIN, type Memory } from '../host/memory';
import type { Target } from '../pricing/models';
import { promptTokens, TTL_MS, type Ttl } from '../pricing/tokens';
import { byName } from '../text/shapes';

export type Prefixes = ReturnType<typeof createPrefixes>;

/** Knows what the main chat's conversations, and each type of subagent's, have left in the cache for the next of their kind. */
export function createPrefixes(memory: Memory, lastRequestAtMs: () => number | undefined) {
  const state = memory.keep('prefixes', 'process', { byKind: byName(prefixSchema) });

  return {
    all: () => state().byKind,
    /** Takes in what an earlier process knew. */
    resume: (earlier: Record<string, Prefix>) => state.set({ byKind: { ...earlier, ...state().byKind } }),

    /** For a request at home that is no step of the main chat, and has its prefix. Gives the prefix. */
    noteRead({ model }: Target, atMs: number, isOurs: boolean) {
      const prefix = state().byKind[`${MAIN} ${model.key}`];
      return prefix && Object.assign(prefix, isOurs ? { madeAtMs: atMs } : { atMs });
    },

    /** A compact writes for 5 minutes, which a request for an hour cannot read. So there it only renews a prefix that is cached. */
    noteCompact({ model }: Target, atMs: number, ttl: Ttl) {
      const prefix = state().byKind[`${MAIN} ${model.key}`];
      if (prefix && (ttl === '5m' || atMs - prefix.atMs < TTL_MS[ttl])) prefix.atMs = atMs;
    },

    /** `billStep`, for a conversation of that kind. */
    bill(kind: string, before: Conversation, step: Step, cause: Cause) {
      const { ran, tokens, atMs } = step;
      if (!ran || !cause.usual || (cause.madeFor && kind === MAIN)) return billStep(before, step, cause);
      const key = `${kind} ${cause.usual.model.key}`;
      // Another process may have run the main chat a moment ago.
      const earlierMs = (kind === MAIN ? lastRequestAtMs() : undefined) ?? 0;
      const prefix = state().byKind[key] ?? guessPrefix(promptTokens(tokens) - before.addedTokens, earlierMs);
      const sharedTokens = before.caches[cacheKeyOf(ran)] || step.lastPass ? 0 : tokens.read;
      state().byKind[key] = cause.madeFor
        ? { ...prefix, madeAtMs: atMs }
        : prefixAfter(prefix, atMs, ran.model.key === cause.usual.model.key, sharedTokens);
      cause.prefix = prefix;
      return billStep(before, step, cause);
    },
  };
}
