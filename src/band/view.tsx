import type { RenderElement } from 'claude-code';
import type { Kit, Line, Press, Row } from './rows';

const TITLE_COLUMNS = 9;

/** No button has a hotkey: a bare digit in an empty prompt would press it. */
function drawLine({ Box, Text, Button }: Kit, { text, detail, actions = [] }: Line, press: Press) {
  return (
    <Box columnGap={2} flexWrap="wrap">
      <Text>{text}</Text>
      {detail ? <Text dimColor>{detail}</Text> : null}
      {actions.length > 0 ? (
        <Box columnGap={1} flexWrap="wrap">
          {actions.map(({ label, command }) => (
            <Button key={command} label={label} onPress={() => press(command)} />
          ))}
        </Box>
      ) : null}
    </Box>
  );
}

/** `meters` are drawn already, and go by their titles. */
export function drawBand(kit: Kit, shown: readonly Row[], meters: Record<string, RenderElement>, press: Press) {
  const { Box, Text } = kit;
  const rows = [
    ...shown.map(({ title, lines }) => [title, lines.map((line) => drawLine(kit, line, press))] as const),
    ...Object.entries(meters),
  ];
  if (rows.length === 0) return undefined;

  return (
    <Box flexDirection="column">
      {rows.map(([title, lines]) => (
        <Box key={title}>
          <Box width={TITLE_COLUMNS} flexShrink={0}>
            <Text bold>{title}</Text>
          </Box>
          <Box flexDirection="column" flexShrink={1}>
            {lines}
          </Box>
        </Box>
      ))}
    </Box>
  );
}
