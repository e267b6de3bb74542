import * as z from 'zod/mini';
import { ADVANCED, choicesOf, isAdvanced, KEYS, ROWS, type SettingKey, type Settings } from '../settings/schema';
import type { Uses } from '../settings/uses';
import { layOut, type Page, pageSchema, widthIn } from '../text/page';
import { flag } from '../text/shapes';
import type { Kit, Press } from './spans';

const PANE = { title: 'rightsize', focus: true, closeOnEscape: true, rows: 18, columns: 76 } as const;
const CONTROL_COLUMNS = 26;

function drawRow(settings: Settings, { Box, Text, Select, Input }: Kit, key: SettingKey, press: Press) {
  const { title, description } = ROWS[key];
  const options = choicesOf(key)?.map((choice) => ({ value: choice }));
  const label = title.replace(ADVANCED, '').replace(/^./, (letter) => letter.toUpperCase());
  const value = String(settings[key]);
  const change = (text: string) => void press(`set ${key} ${text || 'default'}`);
  return (
    <Box flexWrap="wrap">
      <Box minWidth={CONTROL_COLUMNS}>
        {options ? (
          <Select key={key} label={label} value={value} options={options} onSelect={change} />
        ) : (
          <Input key={key} label={label} value={value} submitLabel="save" onSubmit={change} />
        )}
      </Box>
      <Box paddingLeft={2}>
        <Text dimColor>{description}</Text>
      </Box>
    </Box>
  );
}

const paneFields = { isAdvancedOpen: flag, refusal: z.optional(z.string()), page: z.optional(pageSchema) };
type Pane = z.infer<z.ZodMiniObject<typeof paneFields>>;

function drawSettings(settings: Settings, { isAdvancedOpen, refusal }: Pane, kit: Kit, press: Press) {
  const { Box, Text, Button } = kit;
  const rows = (keys: SettingKey[]) => keys.map((key) => drawRow(settings, kit, key, press));
  const label = isAdvancedOpen ? 'Hide advanced' : 'Advanced';
  return (
    <Box flexDirection="column">
      {refusal ? <Text color="error">{refusal}</Text> : null}
      {rows(KEYS.filter((key) => !isAdvanced(key)))}
      <Box marginTop={1}>
        <Button key="advanced" label={label} onPress={() => press('settings advanced')} />
      </Box>
      {isAdvancedOpen ? rows(KEYS.filter(isAdvanced)) : null}
    </Box>
  );
}

/** The pane for the settings, and the one for a command's text. */
export function createPanes({ host, memory, settings, screen }: Uses<'openPane' | 'log', SettingKey, 'screen'>) {
  const state = memory.keep('panes', 'conversation', paneFields);
  const open = async (id: 'settings' | 'text') => (await host.openPane({ ...PANE, id })).isPlaced;
  return {
    drawSettings: (kit: Kit, press: Press) => drawSettings(settings, state(), kit, press),
    drawText: ({ Text }: Kit, columns: number) => <Text mono>{layOut(state().page ?? [], columns)}</Text>,
    showRefusal: (refusal: string | undefined) => state.set({ refusal }),

    /** Resolves to false if there is no screen for the pane. */
    async showSettings(togglesAdvanced: boolean) {
      state.set({ isAdvancedOpen: togglesAdvanced && !state().isAdvancedOpen, refusal: undefined });
      return screen.isThere() && open('settings');
    },

    /** A line of the transcript cannot hold a table, so a page opens in a pane where there is a screen for one. */
    async showText(answer: string | Page) {
      if (typeof answer !== 'string' && screen.isThere()) {
        state().page = answer;
        if (await open('text')) return;
      }
      const text = typeof answer === 'string' ? answer : layOut(answer, widthIn());
      for (const line of text.split('\n').filter(Boolean)) host.log(line);
    },
  };
}
