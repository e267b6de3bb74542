import * as z from 'zod/mini';
import { IDLE_COMPACT } from '../conversation/compacts';
import { TTL_MS, type Ttl, total } from '../pricing/tokens';
import type { Uses } from '../settings/uses';
import { dollars, duration } from '../text/format';
import { amount } from '../text/shapes';
import { type Advice, compactAdvice, dismissalOf, dismissalSchema, doesCompactPay, MIN_COMPACT_TOKENS } from './advice';
import type { CompactResults } from './compact-results';
import type { CacheEvent } from './events';
import { type Habits, MIN_BREAK_MS } from './habits';
import { isCompactCheaper, type Pause, type PausePlan, pauseSchema, planPause } from './keep-warm';
import { type BreakPrices, breakPrices, type Compactable, type CompactPrice, compactPrice } from './prices';
import { takesPings } from './reach';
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

/** A cold return that costs less goes without saying. */
const NOTABLE_USD = 0.1;

type Given = Uses<'log', 'cache' | 'mode' | 'beforeCold' | 'usageGuard', 'preferences' | 'screen' | 'billing'> & {
  tracker: Tracker;
  habits(): Habits;
  /** Whether any turn is running, whether the main chat's is, and whether one is that of a helper that rightsize asked for. */
  work(): { isBusy: boolean; isInTurn: boolean; hasOurHelper: boolean };
  results: CompactResults;
  /** A resume has left the session on another model than home, which would write a compact's summary. */
  isAstray?(): boolean;
  record(event: CacheEvent): Promise<void>;
};

export type Planner = ReturnType<typeof createPlanner>;

/** Plans for the pause after each request of the main chat. */
export function createPlanner(given: Given) {
  const { host, memory, settings, preferences, screen, billing, tracker, results, record } = given;
  const context = memory.keep('planner', 'context', {
    pause: z.optional(pauseSchema),
    dismissal: z.optional(dismissalSchema),
  });
  /** The start of the last request that was made for the user, once that turn is over. */
  const state = memory.keep('planner', 'conversation', { idleSinceMs: z.optional(amount) });

  /** A dialog is open, and Claude Code waits for the user. */
  let isWaiting = false;

  const mayCompact = () => !tracker.isAutoCompactOff() && !results.hasBackedOff() && !given.isAstray?.();

  function compactable(cachedTokens: number, tokens = tracker.conversation().tokens): Compactable {
    const { compactAtTokens = Infinity } = tracker.conversation();
    return { tokens, cachedTokens, roomTokens: compactAtTokens - tokens, shape: results.shape() };
  }

  /** Does nothing once that pause has ended. */
  function changePause({ sinceMs }: Pause, change: (pause: Pause) => Partial<Pause>) {
    const { pause } = context();
    if (pause?.sinceMs === sinceMs) context().pause = { ...pause, ...change(pause) };
  }

  function statusAt(nowMs: number): CacheStatus | undefined {
    const { pause, dismissal } = context();
    const cache = tracker.homeCache();
    if (!cache || !pause || settings.cache === 'off' || preferences.isOff()) return undefined;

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
    const prices = breakPrices(model, compactable(cache.entry.tokens), ttl);
    const isOnCredits = billing.isSubscription() && ttl === '5m';
    const [canHit, willHostCompact] = [
      takesPings(model) && (!isInTurn || previousPosition > 0),
      tokens >= idleCompactAtTokens,
    ];
    const plan = planPause({
      nowMs,
      expiresAtMs,
      ttl,
      pause,
      prices,
      habits,
      choice: settings.mode === 'act' ? settings.beforeCold : 'off',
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
    const compact = isWarm ? prices.compact : compactPrice(model, compactable(0), ttl);
    const window = billing.windows(nowMs).find(({ kind }) => kind === 'five_hour');
    const advice = !mayCompact()
      ? undefined
      : compactAdvice({
          price: compact,
          tokens,
          ttl,
          compactAtTokens: compactAtTokens ?? model.windowTokens,
          requests,
          isWarm,
          fiveHour: window && {
            ...window,
            resetsInMs: window.resetsAt ? Date.parse(window.resetsAt) - nowMs : Infinity,
          },
          savesUsd: prices.compactSavesUsd,
          isCheaperThanWarming: () => isCompactCheaper({ habits, prices, ttl }),
          dismissal,
        });
    const canPing = canHit && settings.mode === 'act' && prices.coldUsd > 0;
    return { nowMs, ttl, pause, expiresAtMs, prices, plan, advice, compact, canPing, willHostCompact };
  }

  return {
    statusAt,
    changePause,
    noteWaiting(isSo: boolean) {
      isWaiting = isSo;
    },

    /** In a pause or within a turn. */
    doesCompactPay(nowMs: number) {
      const [cache, ttl, { tokens, requests }] = [tracker.homeCache(), billing.ttl(), tracker.conversation()];
      if (
        !cache ||
        tokens < MIN_COMPACT_TOKENS[ttl] ||
        settings.cache === 'off' ||
        preferences.isOff() ||
        !mayCompact()
      )
        return false;
      const cachedTokens = nowMs - cache.entry.atMs < TTL_MS[ttl] ? cache.entry.tokens : 0;
      return doesCompactPay({
        price: compactPrice(cache.home.model, compactable(cachedTokens), ttl),
        tokens,
        ttl,
        requests,
      });
    },

    pause: () => context().pause,
    /** The cache starts to age with each request that is made for the user. */
    beginPause(sinceMs: number) {
      isWaiting = false;
      context.set({ pause: { sinceMs, pings: 0, spentUsd: 0 } });
    },
    endPause: () => context.set({ pause: undefined }),
    dismiss: (advice: Advice) => context.set({ dismissal: dismissalOf(advice, context().dismissal) }),
    noteIdleCompaction: (isOn: boolean, fromTokens = IDLE_COMPACT.tokens) =>
      tracker.noteIdleCompact(isOn && screen.isThere() && billing.ttl() === '1h' ? fromTokens : undefined),
    noteIdle: () => state.set({ idleSinceMs: tracker.conversation().lastAtMs }),

    /** A pause that was long enough to be a break teaches the user's habits. */
    async endBreak(nowMs: number, didReturn: boolean) {
      const ms = nowMs - (state().idleSinceMs ?? nowMs);
      state().idleSinceMs = undefined;
      if (ms >= MIN_BREAK_MS && screen.isThere()) await record({ type: 'break', ms, didReturn });
    },

    async ping(pause: Pause, nowMs: number) {
      const cache = tracker.homeCache();
      if (!cache) return;
      // Counted as failed until it is seen to have read the cache, so that no second one is sent meanwhile.
      changePause(pause, () => ({ over: 'failed' }));
      const result = await tracker.ping(cache.home, cache.entry, nowMs, !given.work().hasOurHelper);
      const verdict = result ? (result.isHit ? undefined : 'missed') : 'failed';
      changePause(pause, ({ over, order, pings, spentUsd }) => ({
        over: over === 'stopped' ? over : verdict,
        order: order && { ...order, isUntried: false },
        pings: pings + Number(!verdict),
        spentUsd: spentUsd + (result ? total(result.spend.usd) : 0),
      }));
      if (verdict)
        host.log(`Stopped keeping the cache warm: a ping ${verdict === 'missed' ? 'missed the cache' : 'failed'}.`);
      if (result) await record({ type: 'ping', isHit: result.isHit, spend: [result.spend], saving: result.saving });
    },

    async noteColdReturn(usd: number, tokens: number, idleMs: number) {
      const model = tracker.homeCache()?.home.model;
      const compactUsd = model ? compactPrice(model, compactable(tokens, tokens), billing.ttl()).usd : usd;
      const after = idleMs > 0 ? ` after ${duration(idleMs)}` : '';
      if (usd >= NOTABLE_USD && settings.cache === 'on')
        host.log(`The cache had gone cold${after}. Writing it again cost ${dollars(usd)}.`);
      await record({ type: 'cold-return', usd, tokens, idleMs, compactUsd });
    },
  };
}
