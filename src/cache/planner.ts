import * as z from 'zod/mini';
import { TTL_MS, total } from '../pricing/tokens';
import type { Uses } from '../settings/uses';
import { type Advice, compactAdvice, dismissalOf, dismissalSchema, doesCompactPay } from './advice';
import type { CompactResults } from './compact-results';
import type { Habits } from './habits';
import type { HostCompacts } from './host-compacts';
import { type Pause, type PauseFacts, pauseSchema, planPause } from './keep-warm';
import type { Lengths } from './lengths';
import { type Ping, type Pings, takesPings } from './pings';
import { breakPrices, compactPrice, weighedPrices } from './prices';
import type { Tracker } from './tracker';

/** How the conversation's cache stands and what is to be done about it. The timer acts on it, and the band shows it. */
export type CacheStatus = NonNullable<ReturnType<Planner['statusAt']>>;

type Given = Uses<'log', 'cache' | 'beforeCold' | 'usageGuard', 'isActive' | 'preferences' | 'screen' | 'billing'> & {
  tracker: Tracker;
  pings: Pings;
  hostCompacts: HostCompacts;
  compactResults: CompactResults;
  lengths: Lengths;
  habits(): Habits;
  /** Whether any turn is running, whether the main chat's is, and whether a helper that rightsize asked for is. */
  work(): { isBusy: boolean; isInTurn: boolean; hasOurHelper: boolean };
  /** A resume has left the session on another model than home, which would write a compact's summary. */
  isOffHome(): boolean;
  onPing(ping: Ping): Promise<void>;
};

export type Planner = ReturnType<typeof createPlanner>;

/** Plans for the pause after each request of the main chat. */
export function createPlanner(given: Given) {
  const { host, memory, settings, isActive, screen, billing, tracker, compactResults } = given;
  const context = memory.keep('planner', 'context', {
    pause: z.optional(pauseSchema),
    dismissal: z.optional(dismissalSchema),
  });
  /** A dialog is open, and Claude Code waits for the user. */
  let isWaiting = false;

  const cacheToKeep = () =>
    settings.cache === 'off' || given.preferences.isOff() ? undefined : tracker.currentCache();
  const mayCompact = () => !given.hostCompacts.isOff() && !compactResults.hasBackedOff() && !given.isOffHome();

  /** Does nothing once that pause has ended. */
  function changePause({ sinceMs }: Pause, change: (pause: Pause) => Partial<Pause>) {
    const { pause } = context();
    if (pause?.sinceMs === sinceMs) context().pause = { ...pause, ...change(pause) };
  }

  /** By default nothing is spent headless, on usage credits or at the usage guard. A hand-off was priced with its pings. */
  function isFrugal(nowMs: number) {
    const isOnCredits = billing.isSubscription() && billing.ttl() === '5m';
    return (
      !given.work().hasOurHelper &&
      (!screen.isThere() || isOnCredits || billing.pace(nowMs, settings.usageGuard) === 'guarded')
    );
  }

  function factsAt(nowMs: number): PauseFacts | undefined {
    const [{ pause }, cache, conversation] = [context(), cacheToKeep(), tracker.conversation()];
    if (!cache || !pause) return undefined;
    const [{ model }, ttl, { isBusy, isInTurn }] = [cache.target, billing.ttl(), given.work()];
    const compactable = compactResults.compactable(cache.entry.tokens);
    return {
      nowMs,
      expiresAtMs: cache.entry.atMs + TTL_MS[ttl],
      ttl,
      pause,
      prices: breakPrices(model, compactable, ttl),
      weighed: weighedPrices(model, compactable, ttl),
      habits: given.habits(),
      choice: isActive('cache') ? settings.beforeCold : 'off',
      isBusy: isBusy && !isWaiting,
      isInTurn,
      canHit: takesPings(model) && (!isInTurn || conversation.previousPosition > 0),
      mayCompact: mayCompact(),
      isFrugal: isFrugal(nowMs),
      willHostCompact: conversation.tokens >= (conversation.idleCompactAtTokens ?? Infinity),
    };
  }

  function statusAt(nowMs: number) {
    const [facts, model, conversation] = [factsAt(nowMs), cacheToKeep()?.target.model, tracker.conversation()];
    if (!facts || !model) return undefined;
    const [{ ttl }, { dismissal }, plan] = [facts, context(), planPause(facts)];
    // A compact costs more once the cache is cold.
    const compact =
      plan.kind === 'cold' ? compactPrice(model, compactResults.compactable(0), ttl) : facts.prices.compact;
    const advised = { ...facts, plan, compact, canPing: facts.canHit && isActive('cache') && facts.prices.coldUsd > 0 };
    const sized = {
      tokens: conversation.tokens,
      likelyRequests: given.lengths.likelyRequests(),
      compactAtTokens: conversation.compactAtTokens ?? model.windowTokens,
    };
    return { ...advised, advice: compactAdvice(advised, sized, billing.windows(nowMs), dismissal) };
  }

  return {
    statusAt,
    /** The plan alone, without the advice. */
    planAt(nowMs: number) {
      const facts = factsAt(nowMs);
      return facts && { pause: facts.pause, plan: planPause(facts) };
    },
    changePause,
    noteWaiting(isSo: boolean) {
      isWaiting = isSo;
    },

    /** In a pause or within a turn. */
    doesCompactPay(nowMs: number) {
      const [cache, ttl] = [cacheToKeep(), billing.ttl()];
      if (!cache || !mayCompact()) return false;
      const cachedTokens = nowMs - cache.entry.atMs < TTL_MS[ttl] ? cache.entry.tokens : 0;
      const price = compactPrice(cache.target.model, compactResults.compactable(cachedTokens), ttl);
      return doesCompactPay(price, tracker.conversation().tokens, given.lengths.likelyRequests(), ttl);
    },

    pause: () => context().pause,
    /** The cache starts to age with each request that is made for the user. */
    beginPause(sinceMs: number) {
      isWaiting = false;
      context.set({ pause: { sinceMs, pings: 0, spentUsd: 0 } });
    },
    endPause: () => context.set({ pause: undefined }),
    dismiss: (advice: Advice) => context.set({ dismissal: dismissalOf(advice, context().dismissal) }),

    async ping(pause: Pause, nowMs: number) {
      const cache = tracker.currentCache();
      if (!cache) return;
      // Counted as failed until it is seen to have read the cache, so that no second one is sent meanwhile.
      changePause(pause, () => ({ over: 'failed' }));
      const result = await given.pings.send(
        given.work().hasOurHelper ? 'helper' : 'break',
        cache.target,
        cache.entry,
        nowMs,
      );
      const verdict = result ? (result.isHit ? undefined : 'missed') : 'failed';
      changePause(pause, (now) => ({
        over: now.over === 'stopped' ? now.over : verdict,
        order: now.order && { ...now.order, isUntried: false },
        pings: now.pings + Number(!verdict),
        spentUsd: now.spentUsd + (result ? total(result.spend.usd) : 0),
      }));
      if (verdict)
        host.log(`Stopped keeping the cache warm: a ping ${verdict === 'missed' ? 'missed the cache' : 'failed'}.`);
      if (result) await given.onPing(result);
    },
  };
}
