import * as z from 'zod/mini';
import { DAY_MS, HOUR_MS } from '../text/format';
import { amount } from '../text/shapes';
import { bucketsOf, type Price, type Tokens } from './tokens';

/** A limit as Claude Code reports it, or the user's daily budget, which alone has `usd`. */
export const windowSchema = z.object({
  kind: z.string(),
  percentUsed: amount,
  resetsAt: z.optional(z.string()),
  usd: z.optional(z.object({ spent: amount, most: amount })),
});
export type UsageWindow = z.infer<typeof windowSchema>;

export const WINDOW_MS: Record<string, number> = { five_hour: 5 * HOUR_MS, seven_day: 7 * DAY_MS };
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

/** A gateway reports its spend limit as a window too, and bills by the token. */
export const isOfPlan = ({ kind }: UsageWindow) => kind !== 'spend_limit';

const NAMES: Record<string, string> = { five_hour: '5-hour', seven_day: 'weekly', spend_limit: 'spend' };
const SHORT_NAMES: Record<string, string> = { five_hour: '5h', seven_day: '7d' };
export const windowName = (kind: string, isShort = false) =>
  (isShort && SHORT_NAMES[kind]) || (NAMES[kind] ?? kind.replace(/[^a-z\d]+/gi, ' '));
/** As it stands after "your". */
export const limitName = (kind: string) => (kind === 'budget' ? 'daily budget' : `${windowName(kind)} limit`);

/** A pace is taken over this long at least, and for the 5-hour window over the last hour at most. */
export const PACE_MS = { least: 10 * 60_000, most: HOUR_MS };

/**
 * When the limit comes at the present pace, if that is before the reset. Without an `earlier` reading, the pace is that
 * since the window began.
 */
export function limitAtMs(window: UsageWindow, nowMs: number, earlier?: { atMs: number; percentUsed: number }) {
  const { kind, percentUsed, resetsAt = '' } = window;
  const [lengthMs, resetsAtMs] = [WINDOW_MS[kind], Date.parse(resetsAt)];
  if (!lengthMs || percentUsed < MIN_PERCENT || percentUsed >= 100) return undefined;
  const from = earlier ?? { atMs: resetsAtMs - lengthMs, percentUsed: 0 };
  const [ms, points] = [nowMs - from.atMs, percentUsed - from.percentUsed];
  const atMs = nowMs + (ms * (100 - percentUsed)) / points;
  // A week's first day is all work and no night.
  const leastMs = kind === 'five_hour' ? PACE_MS.least : DAY_MS;
  return ms >= leastMs && points > 0 && atMs < resetsAtMs - 60_000 ? atMs : undefined;
}

/**
 * How a subscription's limits weigh each kind of token against an input token, by one unofficial measurement. Reads
 * weigh far less than their price, so a compact can use more of a limit than it saves.
 */
const LIMIT_WEIGHTS: Tokens = { input: 1, write5m: 1, write1h: 1, read: 0.01, output: 5 };
export const asLimitWeighs = ({ rates }: Price): Price => ({
  rates: bucketsOf((bucket) => rates.input * LIMIT_WEIGHTS[bucket]),
});
