import type { App } from '../session/app';
import { ADVANCED, choicesOf, isAdvanced, KEYS, ROWS, type SettingKey } from '../settings/schema';
import type { Kit, Press } from './rows';

export const PANE = {
  id: 'settings',
  title: 'rightsize',
  focus: true,
  closeOnEscape: true,
  rows: 18,
  columns: 76,
} as const;

const CONTROL_COLUMNS = 26;

function drawRow({ settings }: App, { Box, Text, Select, Input }: Kit, key: SettingKey, press: Press) {
  const { title, description } = ROWS[key];
  const options = choicesOf(key);
  const label = title.replace(ADVANCED, '').replace(/^./, (letter) => letter.toUpperCase());
  const value = String(settings[key]);
  const change = (text: string) => void press(`set ${key} ${text || 'default'}`);
  return (
    <Box flexWrap="wrap">
      <Box minWidth={CONTROL_COLUMNS}>
        {options ? (
          <Select
            key={key}
            label={label}
            value={value}
            options={options.map((option) => ({ value: option }))}
            onSelect={change}
          />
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

export function drawPane(app: App, kit: Kit, press: Press) {
  const { Box, Text, Button } = kit;
  const { isAdvancedOpen, refusal } = app.session.pane;
  const rows = (keys: SettingKey[]) => keys.map((key) => drawRow(app, kit, key, press));
  return (
    <Box flexDirection="column">
      {refusal ? <Text color="error">{refusal}</Text> : null}
      {rows(KEYS.filter((key) => !isAdvanced(key)))}
      <Box marginTop={1}>
        <Button
          key="advanced"
          label={isAdvancedOpen ? 'Hide advanced' : 'Advanced'}
          onPress={() => press('settings advanced')}
        />
      </Box>
      {isAdvancedOpen ? rows(KEYS.filter(isAdvanced)) : null}
    </Box>
  );
}
