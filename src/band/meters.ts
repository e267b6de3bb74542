import type { ContextCategory } from 'claude-code';
import * as z from 'zod/mini';
import type { UsageWindow } from '../pricing/billing';
import type { Uses } from '../settings/uses';
import { dollars, duration, tokenCount } from '../text/format';
import { amount, byName, flag } from '../text/shapes';
import type { Piece } from './fit';
import { type Bar, dim, type Group, type Line, plain } from './spans';

/** The last reading of `/context`, from Claude Code's own estimate, which costs no request. */
type ContextReading = {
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
function usagePiece(windows: readonly UsageWindow[], nowMs: number): Piece {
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

const usageLines = (windows: readonly UsageWindow[], nowMs: number) =>
  windows.map((window) => windowSpans(window, nowMs, { hasReset: true, hasBar: true }));

/** One glyph for each of the largest categories, and the last for all the others. */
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

function contextPiece(reading: ContextReading): Piece {
  const { tokens, maxTokens, requestUsd } = reading;
  const title = dim('context');
  const size = plain(`${tokenCount(tokens)} ${maxTokens ? `of ${tokenCount(maxTokens)}` : 'used'}`);
  const cost = requestUsd ? [dim(`${dollars(requestUsd)} a request`)] : [];
  const withBar = (cells: number) => [title, contextBar(reading, cells), size, ...cost];
  const withoutBar = [[], [title, plain(tokenCount(tokens))], [title, size], [title, size, ...cost]];
  const forms = [...withoutBar, withBar(16), withBar(40)];
  return { forms, floats: true };
}

const contextLegend = (reading: ContextReading): Group[] =>
  segmentsOf(reading)
    .filter(({ isListed }) => isListed)
    .map(({ glyph, name, color, tokens }) => [{ text: glyph, color }, dim(`${name} ${tokenCount(tokens)}`)]);

const TOAST_PERCENTS = [80, 95];

/** The usage meter with its toasts, and the context meter. */
export function createMeters({ host, memory, preferences }: Uses<'toast' | 'redraw', never, 'preferences'>) {
  /** While `usageMeter` is unset, the meter shows on a subscription. */
  const stored = preferences.own({ usageMeter: flag, contextMeter: z._default(z.boolean(), false) });
  /** By usage window, the highest percentage that a toast has told of. */
  const process = memory.keep('meters', 'process', { warnedAt: byName(amount) });
  const state = memory.hold<{ context: ContextReading }>('conversation');

  return {
    showsUsage: () => stored.get().usageMeter,
    showsContext: () => stored.get().contextMeter,
    toggleUsage: (isShownByDefault: boolean) =>
      stored.change(({ usageMeter = isShownByDefault }) => ({ usageMeter: !usageMeter })),
    toggleContext: () => stored.change(({ contextMeter }) => ({ contextMeter: !contextMeter })),
    reset: () => stored.change(() => ({ usageMeter: undefined, contextMeter: false })),

    showContext(context: ContextReading) {
      state().context = context;
      host.redraw();
    },

    /** One toast at each threshold, for each window until it resets. */
    warnOfUsage(windows: readonly UsageWindow[]) {
      if (stored.get().usageMeter === false || preferences.isOff()) return;
      const { warnedAt } = process();
      for (const { kind, percentUsed } of windows) {
        const level = TOAST_PERCENTS.findLast((percent) => percentUsed >= percent) ?? 0;
        const isHigher = level > (warnedAt[kind] ?? 0);
        if (isHigher) host.toast(`${Math.floor(percentUsed)}% of your ${windowName(kind)} limit is used.`);
        if (isHigher || level === 0) warnedAt[kind] = level;
      }
    },

    /** The meters that are on: as `pieces` that share the band, as full `lines`, and the `rows` that they may take. */
    shown(all: readonly UsageWindow[], nowMs: number) {
      const { usageMeter = true, contextMeter } = stored.get();
      const [windows, context] = [usageMeter ? all : [], contextMeter ? state().context : undefined];
      const [size, legend] = context ? [contextPiece(context), contextLegend(context)] : [];
      const pieces: Piece[] = [
        ...(windows.length > 0 ? [usagePiece(windows, nowMs)] : []),
        ...(size && legend ? [size, { forms: [...size.forms.map(() => []), legend.flat()] }] : []),
      ];
      const lines: Line[] = [usageLines(windows, nowMs), size?.forms.slice(-1) ?? [], legend ?? []];
      return { pieces, lines: lines.filter((line) => line.length > 0), rows: context ? 2 : pieces.length };
    },
  };
}
