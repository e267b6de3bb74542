import type { SessionRateLimit } from 'claude-code';

const WINDOW_MS: Record<string, number> = { five_hour: 5 * 3_600_000, seven_day: 7 * 86_400_000 };
const AHEAD_FACTOR = 1.2;
/** In a window's first minutes any use at all is ahead of the clock. */
const MIN_PERCENT = 5;

/** A cheaper model must come in under this share of staying, since it also costs some quality. */
export const BARS = { usual: 0.7, ahead: 0.85, guarded: 1 };
export type Pace = keyof typeof BARS;

function isAhead({ kind, percentUsed, resetsAt }: SessionRateLimit, nowMs: number) {
  const lengthMs = WINDOW_MS[kind];
  if (!lengthMs || !resetsAt || percentUsed < MIN_PERCENT) return false;
  return percentUsed > AHEAD_FACTOR * 100 * (1 - (Date.parse(resetsAt) - nowMs) / lengthMs);
}

/** Spare quota changes nothing. */
export function paceOf(windows: readonly SessionRateLimit[], nowMs: number, guardPercent: number): Pace {
  if (windows.some(({ percentUsed }) => percentUsed >= guardPercent)) return 'guarded';
  return windows.some((window) => isAhead(window, nowMs)) ? 'ahead' : 'usual';
}
