import type { Target } from '../pricing/models';
import { TTL_MS } from '../pricing/tokens';
import { cacheKeyOf, type Entry } from '../pricing/warmth';
import type { App } from '../session/app';
import { isAtUsageGuard, targetOf, ttlOf, windowsOf } from '../session/situation';
import { type Advice, compactAdvice } from './advice';
import { isCompactCheaper, type PausePlan, planPause } from './keep-warm';
import { compactPrice, type Stakes, stakesOf } from './prices';

/** How the home cache stands and what is to be done about it. The scheduler acts on it, and the band shows it. */
export type Outlook = { expiresAtMs: number; stakes: Stakes; plan: PausePlan; advice?: Advice };

/** Claude Code compacts an idle conversation of this size on a 1 h cache. */
export const IDLE_COMPACT_TOKENS = 200_000;

export function homeCacheOf(app: App): { home: Target; entry: Entry } | undefined {
  const { home: setting, warmth } = app.session.conversation;
  const home = setting && targetOf(app, setting);
  const entry = home && warmth[cacheKeyOf(home)];
  return entry && { home, entry };
}

export function outlookAt(app: App, nowMs: number): Outlook | undefined {
  const { conversation, pause, learned, loops, preferences } = app.session;
  const cache = homeCacheOf(app);
  if (!cache || !pause || app.settings.cache === 'off' || preferences.isOff) return undefined;

  const { tokens, compactAtTokens, requests, dismissal } = conversation;
  const { model } = cache.home;
  const ttl = ttlOf(app);
  const expiresAtMs = cache.entry.atMs + TTL_MS[ttl];
  const stakes = stakesOf(model, tokens, cache.entry.tokens, ttl);
  const habits = app.history.digest;
  const isOnCredits = learned.rateLimits.length > 0 && ttl === '5m';
  const plan = planPause({
    nowMs,
    expiresAtMs,
    ttl,
    pause,
    stakes,
    habits,
    choice: app.settings.mode === 'act' ? app.settings.beforeCold : 'off',
    isBusy: Object.keys(loops).length > 0,
    // A hand-off was priced with its pings, and would lose the cache without them.
    isFrugal:
      !Object.values(loops).some(({ isOurs }) => isOurs) &&
      (!learned.hasScreen || isOnCredits || isAtUsageGuard(app, nowMs)),
    willHostCompact: learned.hasScreen && learned.doesHostCompactIdle && ttl === '1h' && tokens >= IDLE_COMPACT_TOKENS,
  });

  const isWarm = plan.kind !== 'cold';
  const advice = compactAdvice({
    price: isWarm ? stakes.compact : compactPrice(model, tokens, 0, ttl),
    tokens,
    compactAtTokens: compactAtTokens ?? model.windowTokens,
    requests,
    isWarm,
    fiveHourPercent: windowsOf(app, nowMs).find(({ kind }) => kind === 'five_hour')?.percentUsed,
    isCheaperThanWarming: isCompactCheaper({ habits, stakes, ttl }),
    dismissal,
  });
  return { expiresAtMs, stakes, plan, advice };
}
