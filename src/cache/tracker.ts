import * as z from 'zod/mini';
import { withBaselineEntry } from '../conversation/baseline';
import { type Cause, compactSaving, pingSaving } from '../conversation/bills';
import { cacheKeyOf, type Entry } from '../conversation/caches';
import { movedBy, resumedFrom } from '../conversation/carry';
import { COMPACT, skipCompact } from '../conversation/compacts';
import {
  afterCompact,
  afterPing,
  type Conversation,
  conversationSchema,
  didEffortRewrite,
  type Step,
  withEntries,
  withEntry,
  withNote,
  withPingUsd,
} from '../conversation/conversation';
import { type Situation, USUAL_STEP } from '../conversation/estimate';
import { HELPER_START_TOKENS } from '../conversation/hand-off';
import { type Lever, NO_SAVING } from '../conversation/saving';
import { inMainChat } from '../conversation/second-bill';
import { MAIN } from '../host/memory';
import type { MeasuredFactors } from '../pricing/effort';
import { type ModelEffort, modelEffortSchema, type Target } from '../pricing/models';
import type { Tokens, Ttl } from '../pricing/tokens';
import type { Uses } from '../settings/uses';
import { flag } from '../text/shapes';
import type { Prefixes } from './prefixes';
import { entryToPing, lastRowToPing, takesPings } from './reach';

const PING = { prompt: 'Reply with a full stop.', timeoutMs: 20_000 };
/** Enough to reach behind a reply of many tool calls. */
const LAST_ROWS = 100;

/** `added` is a prompt that no request has carried yet. `seen` is Claude Code's figure for the last request. */
type Size = { atMs: number; position: number; added: number; seen?: number; known?: number; canWait?: boolean };

type Given = Uses<'ping' | 'lastMessages' | 'breakdown', 'cache', 'billing' | 'environment'> & { prefixes: Prefixes };

export type Tracker = ReturnType<typeof createTracker>;

/** Keeps the model of the main chat up to date with its requests, and sends the pings. */
export function createTracker({ host, memory, settings, billing, environment, prefixes }: Given) {
  const state = memory.keep('tracker', 'conversation', { conversation: z.prefault(conversationSchema, {}) });
  const context = memory.keep('tracker', 'context', { home: z.optional(modelEffortSchema) });
  const process = memory.keep('tracker', 'process', { doPingsMiss: flag, isAutoCompactOff: flag });
  const conversation = (): Conversation => state().conversation;
  const change = (fields: Partial<Conversation>) => {
    state().conversation = { ...conversation(), ...fields };
  };

  function situation(
    home: Target,
    nowMs: number,
    position: number,
    helperTtl: Ttl,
    measured: MeasuredFactors,
  ): Situation {
    const { tokens: contextTokens, caches } = conversation();
    const canPing = settings.cache === 'on' && !process().doPingsMiss && takesPings(home.model);
    return {
      home,
      nowMs,
      position,
      ttl: billing.ttl(),
      helperTtl,
      contextTokens,
      caches,
      step: USUAL_STEP,
      canPing,
      measured,
    };
  }

  /** Until its first request, Claude Code gives a mod the model's whole window, and not the one that it compacts at. */
  const isWindowSettled = () => conversation().requests > 0;

  function noteHome(home: ModelEffort) {
    const { home: was = home } = context();
    if (was.model !== home.model) change({ compactAtTokens: undefined });
    context().home = home;
  }

  /** Renews the home entry with a request for one token. Nothing if the request failed. */
  async function ping(home: Target, entry: Entry, atMs: number, isBreak: boolean) {
    const before = conversation();
    const upTo = before.away && lastRowToPing(await host.lastMessages(LAST_ROWS));
    const request = { ...PING, model: home.model.name, effort: home.effort, from: { upTo } };
    const spend = billing.priceCall('ping', home.model.name, await host.ping(request));
    if (!spend) return undefined;
    // A request or a compact may have come meanwhile.
    const isLatest = conversation().lastAtMs === before.lastAtMs && conversation().position === before.position;
    const result = afterPing(before, { home, entry, tokens: spend.tokens, atMs, ttl: billing.ttl() });
    prefixes.noteRead(home, atMs, true);
    if (isLatest) change({ caches: result.conversation.caches });
    return {
      spend,
      isHit: result.isHit,
      cacheUsd: result.cacheUsd,
      saving: pingSaving(before, spend, isBreak, result.isHit),
    };
  }

  async function pingForReach(home: Target, entry: Entry, atMs: number, isUsersChoice: boolean) {
    const result = await ping(home, entry, atMs, false);
    if (!result) return undefined;
    if (!result.isHit && !entry.isAssumed) process().doPingsMiss = true;
    change(withPingUsd(conversation(), result.spend.usd.read));
    const renewed = conversation().caches[cacheKeyOf(home)];
    if (!isUsersChoice || !renewed) return result;
    // The way home from a model that the user named is theirs, so it is in both bills.
    change({ baseline: withBaselineEntry(conversation().baseline, home, renewed) });
    return { ...result, saving: NO_SAVING };
  }

  function homeTarget() {
    const { home: names } = context();
    return names && billing.target(names);
  }

  /** From here on each effort has a cache of its own. */
  function splitByEffort() {
    billing.noteEffortRewrite();
    const keyed = (key: string, entry: Entry): [string, Entry] => {
      const target = billing.target({ model: key, effort: entry.effort });
      return [target ? cacheKeyOf(target) : key, entry];
    };
    change(withEntries(conversation(), keyed));
  }

  return {
    conversation,
    situation,
    isWindowSettled,
    noteHome,
    ping,
    /** That of the last request, or the model that has been picked since. */
    home: () => context().home,
    isAutoCompactOff: () => process().isAutoCompactOff === true,
    homeCache() {
      const home = homeTarget();
      const entry = home && conversation().caches[cacheKeyOf(home)];
      return entry && { home, entry };
    },

    /** Whether the conversation has had no request, before a resume either. `seen` is Claude Code's size of the last. */
    isNew: (seen?: number) => !seen && !conversation().lastAtMs,

    /** The size of the conversation as a turn's first request will send it. */
    async sizeUp(home: Target | undefined, { atMs, position, added, seen, known, canWait }: Size) {
      const { requests, lastAtMs } = conversation();
      // A new or just compacted conversation has no size until its first request, and counting it is slow.
      const counted = seen || (canWait ? (await host.breakdown())?.totalTokens : undefined);
      const tokens =
        known ?? (counted ?? (requests > 0 ? COMPACT.firstTokens + COMPACT.keptTokens : HELPER_START_TOKENS)) + added;
      change({ tokens, addedTokens: added });
      const lastPosition = Math.max(0, position - USUAL_STEP.blocks);
      if (requests === 0 && lastAtMs) change(movedBy(conversation(), lastPosition - conversation().position));
      // After any other resume, take the home cache to be warm: that is the case in which leaving it could lose money.
      else if (requests === 0 && seen && home) {
        const entry = { tokens: seen, atMs, position: lastPosition, isAssumed: true };
        change({
          ...withEntry(conversation(), home, entry),
          baseline: withBaselineEntry(conversation().baseline, home, entry),
        });
      }
      return tokens;
    },

    /** The size at which Claude Code compacts by itself, which is well short of the window. `isFresh` also reads whether it does. */
    async compactPoint(isFresh = false) {
      const { tokens, compactAtTokens } = conversation();
      // Claude Code may move it for a conversation that is close.
      if (!isFresh && compactAtTokens && tokens < 0.75 * compactAtTokens) return compactAtTokens;
      const breakdown = await host.breakdown();
      const point = breakdown?.autoCompactThreshold ?? breakdown?.maxTokens;
      process().isAutoCompactOff = breakdown?.isAutoCompactEnabled === false;
      if (isWindowSettled()) change({ compactAtTokens: point });
      return point ?? Infinity;
    },

    /** Before a step on `target`: the ping that keeps the home entry alive and in reach, if one is due. */
    keepInReach(now: Situation, target: Target, isUsersChoice: boolean) {
      const entry = entryToPing(now, target, conversation().away);
      return (
        entry && pingForReach(now.home, entry, now.nowMs, isUsersChoice || conversation().away?.isUsersChoice === true)
      );
    },

    noteStep(step: Step, cause: Cause, home: ModelEffort) {
      const before = conversation();
      const { conversation: after, bills } = prefixes.bill(MAIN, before, step, cause);
      state().conversation = after;
      noteHome(home);
      if (environment.hasOwnEndpoint && !cause.isPrefixChanged && didEffortRewrite(before, step)) splitByEffort();
      return bills;
    },
    addNote: (tokens: number) => change(withNote(conversation(), tokens)),

    /** What a helper's request would have cost here. */
    inMainChat(work: { lever: Lever; nowMs: number; growthTokens: number; outputTokens: number }) {
      const usual = homeTarget();
      if (!usual) return 0;
      const { baseline, usd } = inMainChat(conversation(), conversation().baseline, {
        ...work,
        usual,
        ttl: billing.ttl(),
        prefix: prefixes.noteRead(usual, work.nowMs, false),
      });
      change({ baseline });
      return usd;
    },

    /** The last turn is to be done again, so the baseline has not made the write that it put off either. */
    noteUndone() {
      const [home, { caches, baseline }] = [homeTarget(), conversation()];
      const own = home && baseline.caches[cacheKeyOf(home)];
      if (!own) return;
      const tokens = Math.min(own.tokens, caches[cacheKeyOf(home)]?.tokens ?? 0);
      change({ baseline: { ...withBaselineEntry(baseline, home, { ...own, tokens }), guessedTokens: undefined } });
    },
    resume: (left: Conversation) => state.set({ conversation: resumedFrom(left) }),
    noteIdleCompact: (idleCompactAtTokens: number | undefined) => change({ idleCompactAtTokens }),
    noteCompact() {
      state().conversation = afterCompact(conversation());
    },

    /** A compact has run on a conversation that was `before`, and the baseline has had none. */
    skipCompact({ baseline }: Conversation, summaryTokens: number, lever: Lever) {
      change({ baseline: skipCompact(baseline, lever), lastCompact: { summaryTokens } });
    },
    /** The baseline has had it too. Gives what rightsize did to its price. */
    shareCompact(before: Conversation, home: Target | undefined, tokens: Tokens, nowMs: number, keptTokens: number) {
      change({
        // It may have kept the last reply.
        replyTokens: keptTokens >= before.replyTokens ? before.replyTokens : 0,
        baseline: { ...conversation().baseline, hasSkippedCompact: undefined },
        lastCompact: { summaryTokens: tokens.output },
      });
      if (home) prefixes.noteCompact(home, nowMs, billing.ttl());
      return home ? compactSaving(before, home, tokens, nowMs, billing.ttl()) : NO_SAVING;
    },
  };
}
