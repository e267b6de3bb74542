import { addDays } from 'date-fns/addDays';
import { set } from 'date-fns/set';
import type * as z from 'zod/mini';
import { median } from '../pricing/sum';
import type { breakSchema } from './events';

export type Habits = {
  breaks: readonly z.infer<typeof breakSchema>[];
  /** For each day, the minute after midnight at which work began. */
  startMinutes: readonly number[];
};

export const MIN_BREAK_MS = 5 * 60_000;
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
