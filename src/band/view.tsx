import type { Elements, RenderPropsOf, RenderSurface } from 'claude-code';
import type { App } from '../session/app';
import { cacheRow } from './cache-row';
import { offerRow, openOffer } from './offers';
import type { Line, Row } from './rows';
import { shownTurn } from './status-line';
import { costWords, hasActed, whatAndWhy } from './words';

export type Kit = Elements[RenderSurface];
export type Press = (command: string) => Promise<unknown>;

const TITLE_COLUMNS = 8;

function rowsOf({ session, settings }: App, isWorking: boolean): Row[] {
  const isAlways = settings.band === 'always';
  const { outlook, pause } = session;
  const record = shownTurn(session);
  const offer = isWorking ? undefined : openOffer(session);
  return [
    record &&
      (isAlways || hasActed(record)) && {
        title: 'Prompt',
        lines: [{ text: whatAndWhy(record), detail: costWords(record) }],
      },
    outlook && pause && (!isWorking || pause.pings > 0) && cacheRow(outlook, pause, isAlways),
    offer && offerRow(offer),
  ].flatMap((row) => (row ? [row] : []));
}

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

export function drawBand(app: App, kit: Kit, props: RenderPropsOf['AbovePrompt'], press: Press) {
  const { Box, Text } = kit;
  const rows = app.settings.band === 'off' ? [] : rowsOf(app, props.isWorking);
  if (props.hasSurvey || rows.length === 0) return undefined;
  return (
    <Box flexDirection="column">
      {rows.map(({ title, lines }) => (
        <Box>
          <Box width={TITLE_COLUMNS} flexShrink={0}>
            <Text bold>{title}</Text>
          </Box>
          <Box flexDirection="column" flexShrink={1}>
            {lines.map((line) => drawLine(kit, line, press))}
          </Box>
        </Box>
      ))}
    </Box>
  );
}
