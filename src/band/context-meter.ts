import type { ContextCategory } from 'claude-code';
import { dollars, tokenCount } from '../text/format';
import type { Piece } from './fit';
import { type Bar, dim, type Group, plain } from './spans';

/** The last reading of `/context`, from Claude Code's own estimate, which costs no request. */
export type ContextReading = {
  categories: readonly ContextCategory[];
  tokens: number;
  maxTokens?: number;
  requestUsd?: number;
};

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

export function contextPiece(reading: ContextReading): Piece {
  const { tokens, maxTokens, requestUsd } = reading;
  const title = dim('context');
  const size = plain(`${tokenCount(tokens)} ${maxTokens ? `of ${tokenCount(maxTokens)}` : 'used'}`);
  const cost = requestUsd ? [dim(`${dollars(requestUsd)} a request`)] : [];
  const withBar = (cells: number) => [title, contextBar(reading, cells), size, ...cost];
  const withoutBar = [[], [title, plain(tokenCount(tokens))], [title, size], [title, size, ...cost]];
  const forms = [...withoutBar, withBar(16), withBar(40)];
  return { forms, floats: true };
}

export const contextLegend = (reading: ContextReading): Group[] =>
  segmentsOf(reading)
    .filter(({ isListed }) => isListed)
    .map(({ glyph, name, color, tokens }) => [{ text: glyph, color }, dim(`${name} ${tokenCount(tokens)}`)]);

/** The mention of a context that is filling, as a percentage of the size at which Claude Code compacts. */
export const fillingPiece = (percent: number): Piece => ({
  forms: ['', '', '', ' full', ' full', ' of the way to a compact'].map((words) => [
    dim(`context ${percent}%${words}`),
  ]),
  floats: true,
});
