import * as z from 'zod/mini';
import { TTL_MS, type Ttl, total } from '../pricing/tokens';
import type { Uses } from '../settings/uses';
import { type Advice, compactAdvice, dismissalOf, dismissalSchema, doesCompactPay } from './advice';
import type { CompactResults } from './compact-results';
import type { Habits } from './habits';
import type { HostCompacts } from './host-compacts';
import { isCompactCheaper, type Pause, type PausePlan, pauseSchema, planPause } from './keep-warm';
import { type Ping, type Pings, takesPings } from './pings';
import { type BreakPrices, breakPrices, type CompactPrice, compactPrice } from './prices';
import type { Tracker } from './tracker';

/** How the home cache stands and what is to be done about it. The timer acts on it, and the band shows it. */
export type CacheStatus = {
  nowMs: number;
  ttl: Ttl;
  pause: Pause;
  expiresAtMs: number;
  prices: BreakPrices;
  plan: PausePlan;
  advice?: Advice;
  /** The price of a compact now, which rises once the cache is cold. */
  compact: CompactPrice;
  /** Whether a ping that the user ordered would be sent. */
  canPing: boolean;
  willHostCompact: boolean;
};

type Given = Uses<'log', 'cache' | 'beforeCold' | 'usageGuard', 'isActive' | 'preferences' | 'screen' | 'billing'> & {
  tracker: Tracker;
  pings: Pings;
  hostCompacts: HostCompacts;
  compactResults: CompactResults;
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
  const {
    host,
    memory,
    settings,
    isActive,
    preferences,
    screen,
    billing,
    tracker,
    pings,
    hostCompacts,
    compactResults,
  } = given;
  const context = memory.keep('planner', 'context', {
    pause: z.optional(pauseSchema),
    dismissal: z.optional(dismissalSchema),
  });
  /** A dialog is open, and Claude Code waits for the user. */
  let isWaiting = false;

  const homeCache = () => (settings.cache === 'off' || preferences.isOff() ? undefined : tracker.homeCache());
  const mayCompact = () => !hostCompacts.isOff() && !compactResults.hasBackedOff() && !given.isOffHome();

  /** Does nothing once that pause has ended. */
  function changePause({ sinceMs }: Pause, change: (pause: Pause) => Partial<Pause>) {
    const { pause } = context();
    if (pause?.sinceMs === sinceMs) context().pause = { ...pause, ...change(pause) };
  }

  function statusAt(nowMs: number): CacheStatus | undefined {
    const { pause, dismissal } = context();
    const cache = homeCache();
    if (!cache || !pause) return undefined;

    const {
      tokens,
      compactAtTokens,
      idleCompactAtTokens = Infinity,
      requests,
      previousPosition,
    } = tracker.conversation();
    const { model } = cache.home;
    const [ttl, habits, { isBusy, isInTurn, hasOurHelper }] = [billing.ttl(), given.habits(), given.work()];
    const expiresAtMs = cache.entry.atMs + TTL_MS[ttl];
    const prices = breakPrices(model, compactResults.compactable(cache.entry.tokens), ttl);
    const isOnCredits = billing.isSubscription() && ttl === '5m';
    const canHit = takesPings(model) && (!isInTurn || previousPosition > 0);
    const willHostCompact = tokens >= idleCompactAtTokens;
    const plan = planPause({
      nowMs,
      expiresAtMs,
      ttl,
      pause,
      prices,
      habits,
      choice: isActive('cache') ? settings.beforeCold : 'off',
      isBusy: isBusy && !isWaiting,
      isInTurn,
      canHit,
      mayCompact: mayCompact(),
      // A hand-off was priced with its pings, and would lose the cache without them.
      isFrugal:
        !hasOurHelper && (!screen.isThere() || isOnCredits || billing.pace(nowMs, settings.usageGuard) === 'guarded'),
      willHostCompact,
    });

    const isWarm = plan.kind !== 'cold';
    const compact = isWarm ? prices.compact : compactPrice(model, compactResults.compactable(0), ttl);
    const window = billing.windows(nowMs).find(({ kind }) => kind === 'five_hour');
    const advice = compactAdvice({
      price: compact,
      tokens,
      ttl,
      compactAtTokens: compactAtTokens ?? model.windowTokens,
      requests,
      isWarm,
      fiveHour: window && { ...window, resetsInMs: window.resetsAt ? Date.parse(window.resetsAt) - nowMs : Infinity },
      savesUsd: prices.compactSavesUsd,
      isCheaperThanWarming: () => isCompactCheaper({ habits, prices, ttl }),
      dismissal,
    });
    const canPing = canHit && isActive('cache') && prices.coldUsd > 0;
    return {
      nowMs,
      ttl,
      pause,
      expiresAtMs,
      prices,
      plan,
      advice: mayCompact() ? advice : undefined,
      compact,
      canPing,
      willHostCompact,
    };
  }

  return {
    statusAt,
    changePause,
    noteWaiting(isSo: boolean) {
      isWaiting = isSo;
    },

    /** In a pause or within a turn. */
    doesCompactPay(nowMs: number) {
      const [cache, ttl, { tokens, requests }] = [homeCache(), billing.ttl(), tracker.conversation()];
      if (!cache || !mayCompact()) return false;
      const cachedTokens = nowMs - cache.entry.atMs < TTL_MS[ttl] ? cache.entry.tokens : 0;
      const price = compactPrice(cache.home.model, compactResults.compactable(cachedTokens), ttl);
      return doesCompactPay({ price, tokens, ttl, requests });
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
      const cache = tracker.homeCache();
      if (!cache) return;
      // Counted as failed until it is seen to have read the cache, so that no second one is sent meanwhile.
      changePause(pause, () => ({ over: 'failed' }));
      const result = await pings.send(given.work().hasOurHelper ? 'helper' : 'break', cache.home, cache.entry, nowMs);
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
