import * as z from 'zod/mini';
import { cacheKeyOf, type Entry } from '../conversation/caches';
import {
  afterCompact,
  afterPing,
  afterStep,
  type Conversation,
  conversationSchema,
  didEffortRewrite,
  entryOf,
  type Step,
  withEntry,
  withPingUsd,
} from '../conversation/conversation';
import { type Situation, USUAL_STEP } from '../conversation/estimate';
import { HELPER_START_TOKENS } from '../conversation/hand-off';
import { type ModelEffort, modelEffortSchema, type Target } from '../pricing/models';
import type { Ttl } from '../pricing/tokens';
import type { Uses } from '../settings/uses';
import { flag } from '../text/shapes';
import { COMPACT } from './prices';
import { entryToPing } from './reach';

const PING = { prompt: 'Reply with a full stop.', timeoutMs: 20_000 };

/** `added` is a prompt that no request has carried yet. `seen` is Claude Code's figure for the last request. */
type Size = { atMs: number; position: number; added: number; seen?: number; known?: number; canWait?: boolean };

type Given = Uses<'ping' | 'breakdown', 'cache', 'billing' | 'environment'>;

export type Tracker = ReturnType<typeof createTracker>;

/** Keeps the model of the main chat up to date with its requests, and sends the pings. */
export function createTracker({ host, memory, settings, billing, environment }: Given) {
  const state = memory.keep('tracker', 'conversation', { conversation: z.prefault(conversationSchema, {}) });
  const context = memory.keep('tracker', 'context', { home: z.optional(modelEffortSchema) });
  const process = memory.keep('tracker', 'process', { doPingsMiss: flag });
  const conversation = (): Conversation => state().conversation;
  const change = (fields: Partial<Conversation>) => {
    state().conversation = { ...conversation(), ...fields };
  };

  function situation(home: Target, nowMs: number, position: number, helperTtl: Ttl): Situation {
    const { tokens: contextTokens, caches } = conversation();
    const canPing = settings.cache === 'on' && !process().doPingsMiss;
    return { home, nowMs, position, ttl: billing.ttl(), helperTtl, contextTokens, caches, step: USUAL_STEP, canPing };
  }

  /** Until its first request, Claude Code gives a mod the model's whole window, and not the one that it compacts at. */
  const isWindowSettled = () => conversation().requests > 0;

  function noteHome(home: ModelEffort) {
    const { home: was = home } = context();
    if (was.model !== home.model) change({ compactAtTokens: undefined });
    context().home = home;
  }

  /** Renews the home entry with a request for one token. Nothing if the request failed. */
  async function ping(home: Target, entry: Entry, atMs: number) {
    const before = conversation();
    const spend = billing.priceCall('ping', home.model.name, await host.ping({ ...PING, effort: home.effort }));
    if (!spend) return undefined;
    // A request or a compact may have come meanwhile.
    const isLatest = conversation().lastAtMs === before.lastAtMs && conversation().position === before.position;
    const result = afterPing(before, { home, entry, tokens: spend.tokens, atMs, ttl: billing.ttl() });
    if (isLatest) change({ caches: result.conversation.caches });
    return { spend, isHit: result.isHit, cacheUsd: result.cacheUsd };
  }

  async function pingForReach(home: Target, entry: Entry, atMs: number) {
    const result = await ping(home, entry, atMs);
    if (result && !result.isHit && !entry.isAssumed) process().doPingsMiss = true;
    if (result) change(withPingUsd(conversation(), result.spend.usd.read));
    return result;
  }

  return {
    conversation,
    situation,
    isWindowSettled,
    noteHome,
    ping,
    /** That of the last request, or the model that has been picked since. */
    home: () => context().home,
    homeCache() {
      const { home: names } = context();
      const home = names && billing.target(names);
      const entry = home && conversation().caches[cacheKeyOf(home)];
      return entry && { home, entry };
    },

    /** The size of the conversation as a turn's first request will send it. */
    async sizeUp(home: Target | undefined, { atMs, position, added, seen, known, canWait }: Size) {
      const { requests } = conversation();
      // A new or just compacted conversation has no size until its first request, and counting it is slow.
      const counted = seen || (canWait ? (await host.breakdown())?.totalTokens : undefined);
      const tokens = known ?? (counted ?? (requests > 0 ? COMPACT.leftTokens : HELPER_START_TOKENS)) + added;
      change({ tokens });
      // After a resume, take the home cache to be warm: that is the case in which leaving it could lose money.
      if (requests === 0 && seen && home) {
        const entry = { tokens: seen, atMs, position: Math.max(0, position - USUAL_STEP.blocks), isAssumed: true };
        change(withEntry(conversation(), home, entry));
      }
      return tokens;
    },

    /** The size at which Claude Code compacts by itself, which is well short of the window. */
    async compactPoint() {
      const { tokens, compactAtTokens } = conversation();
      // Claude Code may move it for a conversation that is close.
      if (compactAtTokens && tokens < 0.75 * compactAtTokens) return compactAtTokens;
      const breakdown = await host.breakdown();
      const point = breakdown?.autoCompactThreshold ?? breakdown?.maxTokens;
      if (isWindowSettled()) change({ compactAtTokens: point });
      return point ?? Infinity;
    },

    /** Before a step on `target`: the ping that keeps the home entry alive and in reach, if one is due. */
    keepInReach(now: Situation, target: Target) {
      const entry = entryToPing(now, target, conversation().away);
      return entry && pingForReach(now.home, entry, now.nowMs);
    },

    noteStep(step: Step, home: ModelEffort) {
      const before = conversation();
      const { conversation: after, bills } = afterStep(before, step);
      state().conversation = after;
      noteHome(home);
      if (environment.hasOwnEndpoint && didEffortRewrite(before, step)) {
        // From here on each effort has a cache of its own.
        billing.noteEffortRewrite();
        const ran = billing.target({ model: step.model, effort: step.ran?.effort });
        if (ran) change(withEntry(conversation(), ran, entryOf(step)));
      }
      return bills;
    },

    noteCompact() {
      state().conversation = afterCompact(conversation());
    },
    /** A compact of ours has run on a conversation that was so. */
    noteOwnCompact: ({ tokens, compacted }: Conversation) =>
      change({ compacted: { kind: 'from', tokens: tokens + (compacted?.kind === 'cut' ? compacted.tokens : 0) } }),
  };
}
