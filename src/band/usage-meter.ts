import { type UsageWindow, windowName } from '../pricing/windows';
import { clockTime, DAY_MS, dollars, duration } from '../text/format';
import type { Piece } from './fit';
import { dim, type Group, plain } from './spans';

/** The marks say the same as the colours, for a screen that has none. */
const LEVELS = [
  { percent: 90, color: 'error', mark: '!!' },
  { percent: 70, color: 'warning', mark: '!' },
] as const;
const USAGE_CELLS = 8;

/** `limitAtMs` is there if the present pace reaches the limit before its reset. */
export type Metered = UsageWindow & { limitAtMs?: number };
type Detail = { isShort?: boolean; hasReset?: boolean; hasBar?: boolean };

function windowSpans({ kind, percentUsed, resetsAt, usd }: Metered, nowMs: number, detail: Detail): Group {
  const { color, mark = '' } = LEVELS.find(({ percent }) => percentUsed >= percent) ?? {};
  const name = windowName(kind, detail.isShort);
  const full = Math.round(Math.min(1, percentUsed / 100) * USAGE_CELLS);
  const segments = [
    { cells: full, glyph: '█', color },
    { cells: USAGE_CELLS - full, glyph: '░', color, isEmpty: true },
  ];
  const more = usd
    ? `${dollars(usd.spent)} of ${dollars(usd.most)}`
    : resetsAt && `resets in ${duration(Date.parse(resetsAt) - nowMs)}`;
  return [
    { text: name, color, isDim: !color },
    ...(detail.hasBar ? [{ segments }] : []),
    { text: `${Math.floor(percentUsed)}%${mark}`, color },
    ...(detail.hasReset && more ? [dim(more)] : []),
  ];
}

const WEEKDAYS = ['Sun', 'Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat'];

/** A short and a long form. */
function forecastOf({ limitAtMs, resetsAt = '' }: Metered, nowMs: number) {
  if (limitAtMs === undefined) return undefined;
  const isSoon = limitAtMs - nowMs < DAY_MS / 2;
  const when = `${isSoon ? '' : `on ${WEEKDAYS[new Date(limitAtMs).getDay()]} `}at ${clockTime(limitAtMs)}`;
  const short = `limit ${when}`;
  return {
    short,
    long: `at this pace the limit comes ${when}, ${duration(Date.parse(resetsAt) - limitAtMs)} before the reset`,
  };
}

/** The last to give way is a window that is nearly used up, else the one whose limit comes first, else the fullest. */
export function usagePiece(windows: readonly Metered[], nowMs: number): Piece {
  const urgency = ({ percentUsed, limitAtMs = Number.MAX_SAFE_INTEGER }: Metered) =>
    percentUsed >= LEVELS[0].percent ? 0 : limitAtMs;
  const first = windows.toSorted((a, b) => urgency(a) - urgency(b) || b.percentUsed - a.percentUsed).slice(0, 1);
  const form = (shown: readonly Metered[], detail: Detail, ofFirst?: Detail, forecast?: string) =>
    shown.flatMap((window, at) => [
      ...(at > 0 && (detail.hasReset || ofFirst) ? [dim('·')] : []),
      ...windowSpans(window, nowMs, { ...detail, ...(first.includes(window) && ofFirst) }),
      ...(forecast && first.includes(window) ? [plain(forecast)] : []),
    ]);
  const { short, long } = (first[0] && forecastOf(first[0], nowMs)) ?? {};
  const brief = { isShort: true };
  const fuller = long
    ? [
        form(first, brief, {}, short),
        form(windows, brief, {}, short),
        form(windows, {}, {}, short),
        form(first, brief, {}, long),
        form(windows, {}, {}, long),
        form(windows, { hasBar: true }, {}, long),
      ]
    : [
        form(windows, brief),
        form(windows, {}),
        form(windows, {}, { hasReset: true }),
        form(windows, {}, { hasReset: true, hasBar: true }),
        form(windows, { hasReset: true, hasBar: true }),
      ];
  return { forms: [[], form(first, brief), ...fuller], floats: true };
}

/** Each window in full, with its forecast. */
export const usageGroups = (windows: readonly Metered[], nowMs: number, hasBar: boolean): Group[] =>
  windows.flatMap((window) => {
    const forecast = forecastOf(window, nowMs)?.long;
    return [windowSpans(window, nowMs, { hasReset: true, hasBar }), ...(forecast ? [[plain(forecast)]] : [])];
  });
