import { addDays } from 'date-fns/addDays';
import { set } from 'date-fns/set';
import * as z from 'zod/mini';
import type { StepResult } from '../conversation/conversation';
import { median } from '../pricing/sum';
import type { Uses } from '../settings/uses';
import { dollars, duration } from '../text/format';
import { amount } from '../text/shapes';
import type { CompactResults } from './compact-results';
import type { breakSchema, CacheEvent } from './events';
import { compactPrice } from './prices';
import type { Tracker } from './tracker';

export type Habits = {
  breaks: readonly z.infer<typeof breakSchema>[];
  /** For each day, the minute after midnight at which work began. */
  startMinutes: readonly number[];
};

const MIN_BREAK_MS = 5 * 60_000;
/** Work before this hour belongs to the evening before. */
export const DAY_BEGINS_HOUR = 4;

const MIN_DAYS = 3;
const DEFAULT_START_MINUTE = 9 * 60;
const DEFAULT_BREAK_MS = 2 * 3_600_000;

/** The first time after `afterMs` at which the user usually starts the day. */
export function nextStartMs({ startMinutes }: Habits, afterMs: number) {
  const minute = (startMinutes.length >= MIN_DAYS ? median(startMinutes) : undefined) ?? DEFAULT_START_MINUTE;
  const today = set(afterMs, { hours: Math.floor(minute / 60), minutes: minute % 60, seconds: 0, milliseconds: 0 });
  return (today.getTime() > afterMs ? today : addDays(today, 1)).getTime();
}

/** How long the user is usually away, of the times that are longer than the cache lives. */
export const usualBreakMs = ({ breaks }: Habits, lifeMs: number) =>
  median(breaks.filter(({ ms, didReturn }) => didReturn && ms > lifeMs).map(({ ms }) => ms)) ?? DEFAULT_BREAK_MS;

/** A cold return that costs less goes without saying. */
const NOTABLE_USD = 0.1;

type Given = Uses<'log', 'cache', 'screen' | 'billing'> & {
  tracker: Tracker;
  compactResults: CompactResults;
  record(event: CacheEvent): Promise<void>;
};

/** Records the user's breaks, from which the habits are learned, and what a cold cache cost after one. */
export function createBreaks({ host, memory, settings, screen, billing, tracker, compactResults, record }: Given) {
  /** The start of the last request that was made for the user, once that turn is over. */
  const state = memory.keep('breaks', 'conversation', { sinceMs: z.optional(amount) });
  return {
    begin: () => state.set({ sinceMs: tracker.conversation().lastAtMs }),
    async end(nowMs: number, didReturn: boolean) {
      const ms = nowMs - (state().sinceMs ?? nowMs);
      state().sinceMs = undefined;
      if (ms >= MIN_BREAK_MS && screen.isThere()) await record({ type: 'break', ms, didReturn });
    },

    async noteColdReturn({ before, after: { sentTokens: tokens }, step, cacheUsd: { cold: usd } }: StepResult) {
      const [model, idleMs] = [tracker.homeTarget()?.model, step.nowMs - (before.lastAtMs ?? step.nowMs)];
      const compactUsd = model
        ? compactPrice(model, compactResults.compactable(tokens, tokens), billing.ttl()).usd
        : usd;
      const after = idleMs > 0 ? ` after ${duration(idleMs)}` : '';
      if (usd >= NOTABLE_USD && settings.cache === 'on')
        host.log(`The cache had gone cold${after}. Writing it again cost ${dollars(usd)}.`);
      await record({ type: 'cold-return', usd, tokens, idleMs, compactUsd });
    },
  };
}
