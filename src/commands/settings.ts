import { offerWords } from '../band/offers';
import { PANE } from '../band/settings-pane';
import { replan } from '../cache/scheduler';
import { type App, learn, prefer } from '../session/app';
import { changedKeys, isAdvanced, KEYS, ROWS, type SettingKey } from '../settings/schema';
import { NO_PREFERENCES } from '../store/preferences';
import { table } from '../text/format';
import { changeSetting } from './change';

function settingsText({ settings }: App) {
  const rows = (keys: SettingKey[]) =>
    table(keys.map((key) => [key, `${settings[key] || 'none'}: ${ROWS[key].description}`]));
  const plain = rows(KEYS.filter((key) => !isAdvanced(key)));
  return `Settings\n${plain}\n\nAdvanced\n${rows(KEYS.filter(isAdvanced))}\n\nChange one with /rightsize set NAME VALUE.`;
}

export async function showSettings(app: App, word: string) {
  app.update({ pane: { isAdvancedOpen: word === 'advanced' && !app.session.pane.isAdvancedOpen } });
  const hasScreen = (await app.host.surfaces()).length > 0;
  return hasScreen && (await app.host.openPane(PANE)).isPlaced ? '' : settingsText(app);
}

export async function set(app: App, _: string, typed: string) {
  const [, name = '', value = ''] = /^(\S*)\s*(.*)$/s.exec(typed) ?? [];
  const key = KEYS.find((each) => each.toLowerCase() === name.toLowerCase());
  if (!key || !value) return 'Say set NAME VALUE, or set NAME default. /rightsize settings has the names.';
  const refusal = await changeSetting(app, key, /^default$/i.test(value) ? '' : value);
  app.update({ pane: { ...app.session.pane, refusal } });
  await replan(app);
  return refusal ?? `${key} is now ${app.settings[key] || 'empty'}.`;
}

export async function askToReset(app: App) {
  const offer = { kind: 'reset' } as const;
  app.update({ offer });
  return `${offerWords(offer)[0]} Confirm with /rightsize yes.`;
}

export async function reset(app: App) {
  const { isOff, pin, answers, usageMeter, contextMeter } = NO_PREFERENCES;
  learn(app, { ignored: [], isOffHere: false });
  await prefer(app, () => ({ isOff, pin, answers, usageMeter, contextMeter }));
  const refusals = [];
  for (const key of changedKeys(app.settings)) refusals.push(await changeSetting(app, key, ''));
  return refusals.filter(Boolean).join('\n') || 'Settings and answers are back at their defaults.';
}
