import type { ContextCategory, RenderSurface } from 'claude-code';
import type { UsageWindow } from '../pricing/pacing';
import { bar, dollars, duration, tokenCount } from '../text/format';
import type { Kit } from './rows';

/** The last reading of `/context`, from Claude Code's own estimate, which costs no request. */
export type ContextReading = {
  categories: readonly ContextCategory[];
  tokens: number;
  maxTokens?: number;
  requestUsd?: number;
};

const WINDOW_NAMES: Record<string, string> = { five_hour: '5-hour', seven_day: '7-day', spend_limit: 'Spend' };
export const windowName = (kind: string) => WINDOW_NAMES[kind] ?? kind.replace(/[^a-z\d]+/gi, ' ');

/** The marks say the same as the colours, for a screen that has none. */
const LEVELS = [
  { percent: 90, color: 'error', mark: '!!' },
  { percent: 70, color: 'warning', mark: '!' },
];
const USAGE_CELLS = 8;

export function usageMeter(
  { Box, Text, Progress }: Kit,
  surface: RenderSurface,
  windows: readonly UsageWindow[],
  nowMs: number,
) {
  return (
    <Box columnGap={3} flexWrap="wrap">
      {windows.map(({ kind, percentUsed, resetsAt }) => {
        const { color, mark = '' } = LEVELS.find(({ percent }) => percentUsed >= percent) ?? {};
        const figure = `${Math.floor(percentUsed)}%${mark}`;
        const reset = resetsAt ? `resets in ${duration(Date.parse(resetsAt) - nowMs)}` : '';
        return (
          <Box columnGap={1}>
            {surface === 'terminal' ? (
              <Text color={color}>{`${windowName(kind)} ${bar(percentUsed / 100, USAGE_CELLS)} ${figure}`}</Text>
            ) : (
              <Box width={2 * USAGE_CELLS}>
                <Progress
                  label={windowName(kind)}
                  value={Math.min(100, percentUsed)}
                  max={100}
                  valueText={figure}
                  color={color}
                />
              </Box>
            )}
            <Text dimColor>{reset}</Text>
          </Box>
        );
      })}
    </Box>
  );
}

/** For the largest categories, in order, and then for all the others. */
const GLYPHS = ['█', '▓', '▒', '▄'];
const LEGEND_ITEMS = 3;
const BAR_CELLS = 40;

function segmentsOf({ categories }: ContextReading) {
  const of = (kind: ContextCategory['kind']) =>
    categories.filter((category) => category.kind === kind && category.tokens > 0);
  const used = of('used').toSorted((a, b) => b.tokens - a.tokens);
  return [
    ...used.map((category, at) => ({
      ...category,
      glyph: GLYPHS[Math.min(at, LEGEND_ITEMS)],
      isListed: at < LEGEND_ITEMS,
    })),
    ...of('free').map((category) => ({ ...category, glyph: '·', isListed: false })),
    ...of('buffer').map((category) => ({ ...category, name: 'Compact buffer', glyph: '░', isListed: true })),
  ];
}

export function contextMeter({ Box, Text }: Kit, surface: RenderSurface, reading: ContextReading) {
  const { tokens, maxTokens, requestUsd } = reading;
  const segments = segmentsOf(reading);
  const whole = segments.reduce((sum, segment) => sum + segment.tokens, 0);
  // Rounding the edges, not the widths, keeps the bar at its length.
  const edge = (count: number) =>
    Math.round((BAR_CELLS * segments.slice(0, count).reduce((sum, each) => sum + each.tokens, 0)) / whole);
  const stack = segments.map(({ glyph = '', color, kind }, at) => {
    const cells = edge(at + 1) - edge(at);
    if (surface === 'terminal') return <Text color={color}>{glyph.repeat(cells)}</Text>;
    return <Box width={cells} height={1} backgroundColor={kind === 'free' ? 'subtle' : color} />;
  });
  return (
    <Box columnGap={2} flexWrap="wrap">
      <Box>{stack}</Box>
      <Text>{`${tokenCount(tokens)} ${maxTokens ? `of ${tokenCount(maxTokens)}` : 'used'}`}</Text>
      {requestUsd ? <Text>{`${dollars(requestUsd)} a request`}</Text> : null}
      {segments
        .filter(({ isListed }) => isListed)
        .map(({ glyph, name, color, tokens: size }) => (
          <Box columnGap={1}>
            <Text color={color}>{glyph}</Text>
            <Text dimColor>{`${name} ${tokenCount(size)}`}</Text>
          </Box>
        ))}
    </Box>
  );
}
