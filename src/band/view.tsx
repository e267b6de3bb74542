import type { Elements, RenderPropsOf, RenderSurface } from 'claude-code';
import type { App } from '../session/app';
import { shownTurn } from './status-line';
import { costWords, hasActed, whatAndWhy } from './words';

export function drawBand(app: App, { Box, Text }: Elements[RenderSurface], props: RenderPropsOf['AbovePrompt']) {
  const { band } = app.settings;
  const record = shownTurn(app.session);
  if (props.hasSurvey || band === 'off' || !record || (band !== 'always' && !hasActed(record))) return undefined;
  return (
    <Box columnGap={2} flexWrap="wrap">
      <Text dimColor>rightsize</Text>
      <Text>{whatAndWhy(record)}</Text>
      <Text dimColor>{costWords(record) ?? ''}</Text>
    </Box>
  );
}
