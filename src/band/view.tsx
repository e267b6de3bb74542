import type { RenderElement, RenderInputOf, RenderSurface } from 'claude-code';
import type { App } from '../session/app';
import { isSubscription, windowsOf } from '../session/situation';
import { bar } from '../text/format';
import { cacheRow } from './cache-row';
import { contextMeter, usageMeter } from './meters';
import { offerRow, openOffer } from './offers';
import { promptRow } from './prompt-row';
import type { Kit, Line, Press, Row } from './rows';
import { shownTurn } from './status-line';
import { hasActed } from './words';

const TITLE_COLUMNS = 9;

function rowsOf(app: App, isWorking: boolean): Row[] {
  const { session } = app;
  const { replayPercent } = app.live;
  const { outlook, pause, view } = session;
  const isAlways = app.settings.band === 'always';
  const record = shownTurn(session);
  const offer = isWorking ? undefined : openOffer(session);
  const promptView = {
    isMenuOpen: view.isMenuOpen === true,
    isAnswered: view.isAnswered === true,
    isSubscription: isSubscription(app),
  };
  return [
    record && !view.isDismissed && (isAlways || hasActed(record)) && promptRow(record, promptView),
    outlook && pause && (!isWorking || pause.pings > 0) && cacheRow(outlook, pause, { isAlways, ...promptView }),
    offer && offerRow(offer),
    replayPercent !== undefined && {
      title: 'History',
      lines: [{ text: `${bar(replayPercent / 100, 20)} ${replayPercent}%` }],
    },
  ].flatMap((row) => (row ? [row] : []));
}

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

export async function drawBand(
  app: App,
  kit: Kit,
  { props, surface }: RenderInputOf<'AbovePrompt', RenderSurface>,
  press: Press,
) {
  const { Box, Text } = kit;
  const { preferences, context, learned } = app.session;
  if (props.hasSurvey || app.settings.band === 'off' || preferences.isOff) return undefined;
  const rows = rowsOf(app, props.isWorking).map(({ title, lines }): [string, RenderElement[]] => [
    title,
    lines.map((line) => drawLine(kit, line, press)),
  ]);
  if (preferences.usageMeter !== false && learned.rateLimits.length > 0) {
    const nowMs = await app.host.now();
    const windows = windowsOf(app, nowMs);
    if (windows.length > 0) rows.push(['Usage', [usageMeter(kit, surface, windows, nowMs)]]);
  }
  if (preferences.contextMeter && context) rows.push(['Context', [contextMeter(kit, surface, context)]]);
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
