import type { ContextCategory } from 'claude-code';
import type { UsageWindow } from '../pricing/pacing';
import { dollars, duration, tokenCount } from '../text/format';
import type { Piece } from './fit';
import { type Bar, dim, type Group, plain } from './spans';

/** The last reading of `/context`, from Claude Code's own estimate, which costs no request. */
export type ContextReading = {
  categories: readonly ContextCategory[];
  tokens: number;
  maxTokens?: number;
  requestUsd?: number;
};

const WINDOW_NAMES: Record<string, string> = { five_hour: '5-hour', seven_day: '7-day', spend_limit: 'spend' };
export const windowName = (kind: string) => WINDOW_NAMES[kind] ?? kind.replace(/[^a-z\d]+/gi, ' ');
const SHORT_NAMES: Record<string, string> = { five_hour: '5h', seven_day: '7d' };

/** The marks say the same as the colours, for a screen that has none. */
const LEVELS = [
  { percent: 90, color: 'error', mark: '!!' },
  { percent: 70, color: 'warning', mark: '!' },
];
const USAGE_CELLS = 8;

type Detail = { isShort?: boolean; hasReset?: boolean; hasBar?: boolean };

function windowSpans({ kind, percentUsed, resetsAt }: UsageWindow, nowMs: number, detail: Detail): Group {
  const { color, mark = '' } = LEVELS.find(({ percent }) => percentUsed >= percent) ?? {};
  const name = (detail.isShort && SHORT_NAMES[kind]) || windowName(kind);
  const full = Math.round(Math.min(1, percentUsed / 100) * USAGE_CELLS);
  const segments = [
    { cells: full, glyph: '█', color },
    { cells: USAGE_CELLS - full, glyph: '░', color, isEmpty: true },
  ];
  return [
    { text: name, color, isDim: !color },
    ...(detail.hasBar ? [{ segments }] : []),
    { text: `${Math.floor(percentUsed)}%${mark}`, color },
    ...(detail.hasReset && resetsAt ? [dim(`resets in ${duration(Date.parse(resetsAt) - nowMs)}`)] : []),
  ];
}

/** The fullest window is the last to give way. */
export function usagePiece(windows: readonly UsageWindow[], nowMs: number): Piece {
  const fullest = windows.toSorted((a, b) => b.percentUsed - a.percentUsed).slice(0, 1);
  const form = (shown: readonly UsageWindow[], detail: Detail, ofFullest?: Detail) =>
    shown.flatMap((window, at) => [
      ...(at > 0 && (detail.hasReset || ofFullest) ? [dim('·')] : []),
      ...windowSpans(window, nowMs, { ...detail, ...(fullest.includes(window) && ofFullest) }),
    ]);
  const forms = [
    [],
    form(fullest, { isShort: true }),
    form(windows, { isShort: true }),
    form(windows, {}),
    form(windows, {}, { hasReset: true }),
    form(windows, {}, { hasReset: true, hasBar: true }),
    form(windows, { hasReset: true, hasBar: true }),
  ];
  return { forms, floats: true };
}

/** A line for each window, with all there is to say of it. */
export const usageLines = (windows: readonly UsageWindow[], nowMs: number) =>
  windows.map((window) => windowSpans(window, nowMs, { hasReset: true, hasBar: true }));

/** For the largest categories, in order, and then for all the others. */
const GLYPHS = ['█', '▓', '▒', '▄'];
const LEGEND_ITEMS = 3;

function segmentsOf({ categories }: ContextReading) {
  const of = (kind: ContextCategory['kind']) =>
    categories.filter((category) => category.kind === kind && category.tokens > 0);
  const used = of('used').toSorted((a, b) => b.tokens - a.tokens);
  return [
    ...used.map((category, at) => ({
      ...category,
      glyph: GLYPHS[Math.min(at, LEGEND_ITEMS)] ?? '',
      isListed: at < LEGEND_ITEMS,
    })),
    ...of('free').map((category) => ({ ...category, glyph: '·', isListed: false })),
    ...of('buffer').map((category) => ({ ...category, name: 'Compact buffer', glyph: '░', isListed: true })),
  ];
}

function contextBar(reading: ContextReading, cells: number): Bar {
  const segments = segmentsOf(reading);
  const upTo = (count: number) => segments.slice(0, count).reduce((sum, each) => sum + each.tokens, 0);
  // Rounding the edges, not the widths, keeps the bar at its length.
  const edge = (count: number) => Math.round((cells * upTo(count)) / upTo(segments.length));
  return {
    segments: segments.map(({ glyph, color, kind }, at) => ({
      glyph,
      color,
      cells: edge(at + 1) - edge(at),
      isEmpty: kind === 'free',
    })),
  };
}

export function contextPiece(reading: ContextReading): Piece {
  const { tokens, maxTokens, requestUsd } = reading;
  const title = dim('context');
  const size = plain(`${tokenCount(tokens)} ${maxTokens ? `of ${tokenCount(maxTokens)}` : 'used'}`);
  const cost = requestUsd ? [dim(`${dollars(requestUsd)} a request`)] : [];
  const withBar = (cells: number) => [title, contextBar(reading, cells), size, ...cost];
  const forms = [
    [],
    [title, plain(tokenCount(tokens))],
    [title, size],
    [title, size, ...cost],
    withBar(16),
    withBar(40),
  ];
  return { forms, floats: true };
}

export const contextLegend = (reading: ContextReading): Group[] =>
  segmentsOf(reading)
    .filter(({ isListed }) => isListed)
    .map(({ glyph, name, color, tokens }) => [{ text: glyph, color }, dim(`${name} ${tokenCount(tokens)}`)]);
