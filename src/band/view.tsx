import type { RenderSurface } from 'claude-code';
import { layOut, type Page } from '../text/page';
import { GAPS } from './fit';
import type { Bar, Kit, Line, Press, Span } from './spans';

function drawBar({ Box, Text }: Kit, surface: RenderSurface, { segments }: Bar) {
  return (
    <Box>
      {segments.map(({ cells, glyph, color, isEmpty }) =>
        surface === 'terminal' ? (
          <Text color={color}>{glyph.repeat(cells)}</Text>
        ) : (
          <Box width={cells} height={1} backgroundColor={isEmpty ? 'subtle' : (color ?? 'text')} />
        ),
      )}
    </Box>
  );
}

/** No button has a hotkey: a bare digit in an empty prompt would press it. */
export function drawBand(kit: Kit, surface: RenderSurface, lines: readonly Line[], press: Press) {
  const { Box, Text, Button } = kit;
  function drawSpan(span: Span) {
    if ('segments' in span) return drawBar(kit, surface, span);
    if ('command' in span) return <Button key={span.command} label={span.label} onPress={() => press(span.command)} />;
    return (
      <Text color={span.color} dimColor={span.isDim} weight={span.isBold ? 'bold' : undefined}>
        {span.text}
      </Text>
    );
  }
  if (lines.length === 0) return undefined;

  return (
    <Box flexDirection="column">
      {lines.map((groups) => (
        <Box columnGap={GAPS.groups} flexWrap="wrap">
          {groups.map((spans) => (
            <Box columnGap={GAPS.spans} flexWrap="wrap">
              {spans.map(drawSpan)}
            </Box>
          ))}
        </Box>
      ))}
    </Box>
  );
}

/** Clear of the marks at the transcript's left edge. */
const INDENT = 2;

export const drawPage = ({ Box, Text }: Kit, blocks: Page, width: number) => (
  <Box paddingLeft={INDENT}>
    <Text mono>{layOut(blocks, width)}</Text>
  </Box>
);

/** Claude Code would read a command's answer as markdown, and so change a path or a name with `*` or `_` in it. */
export const drawAnswer = ({ Box, Text }: Kit, text: string) => (
  <Box paddingLeft={INDENT}>
    <Box flexShrink={0} marginRight={2}>
      <Text dimColor>⎿</Text>
    </Box>
    <Text mono>{text.replace(/^rightsize: /, '')}</Text>
  </Box>
);
