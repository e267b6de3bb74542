import { layOut, type Page } from '../text/page';
import type { Kit } from './spans';

/** Clear of the marks at the transcript's left edge. */
const INDENT = 2;

export const drawPage = ({ Box, Text }: Kit, blocks: Page, width: number) => (
  <Box paddingLeft={INDENT} marginTop={1}>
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
