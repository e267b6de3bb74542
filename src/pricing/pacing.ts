import * as z from 'zod/mini';
import { DAY_MS, HOUR_MS } from '../text/format';
import { amount } from '../text/shapes';

export const windowSchema = z.object({ kind: z.string(), percentUsed: amount, resetsAt: z.optional(z.string()) });
export type UsageWindow = z.infer<typeof windowSchema>;

const WINDOW_MS: Record<string, number> = { five_hour: 5 * HOUR_MS, seven_day: 7 * DAY_MS };
const AHEAD_FACTOR = 1.2;
/** In a window's first minutes any use at all is ahead of the clock. */
const MIN_PERCENT = 5;

export type Pace = 'usual' | 'ahead' | 'guarded';

function isAhead({ kind, percentUsed, resetsAt }: UsageWindow, nowMs: number) {
  const lengthMs = WINDOW_MS[kind];
  if (!lengthMs || !resetsAt || percentUsed < MIN_PERCENT) return false;
  return percentUsed > AHEAD_FACTOR * 100 * (1 - (Date.parse(resetsAt) - nowMs) / lengthMs);
}

/** Whether usage has reached the guard or is ahead of the clock. Being behind the clock counts as usual. */
export function paceOf(windows: readonly UsageWindow[], nowMs: number, guardPercent: number): Pace {
  if (windows.some(({ percentUsed }) => percentUsed >= guardPercent)) return 'guarded';
  return windows.some((window) => isAhead(window, nowMs)) ? 'ahead' : 'usual';
}
