import { table } from '../band/format';
import { shownTurn } from '../band/status-line';
import { costWords, settingWords, whatAndWhy } from '../band/words';
import { type App, describeFault } from '../session/app';
import { DEFAULTS, KEYS, VERSION } from '../settings/schema';
import type { Preferences } from '../store/preferences';
import { pinWords } from './route';

function stateWords({ settings }: App, { isOff }: Preferences) {
  if (isOff) return 'off; /rightsize on starts it';
  return settings.mode === 'watch only' ? 'watching only' : 'on';
}

export async function status(app: App) {
  let preferences: Preferences;
  try {
    preferences = await app.store.preferences();
  } catch (error) {
    return describeFault(error);
  }
  const record = shownTurn(app.session);
  const changed = KEYS.filter((key) => app.settings[key] !== DEFAULTS[key]).map(
    (key) => `${key}: ${app.settings[key]}`,
  );
  const answers = Object.entries(preferences.answers).map(([change, answer]) => `${change}: ${answer}`);
  const rows: [string, string | undefined][] = [
    ['Route', pinWords(app, preferences.pin)],
    ['Home', record && settingWords(record.home)],
    ['Last turn', record ? whatAndWhy(record) : 'none yet'],
    ['Its cost', record && costWords(record)],
    ['Settings', changed.join(', ') || 'all at their defaults'],
    ['Answers', answers.join(', ')],
    ['Store', app.store.folder],
  ];
  const shown = rows.flatMap(([name, text]) => (text ? [[name, text] as const] : []));
  return `Version ${VERSION} is ${stateWords(app, preferences)}.\n\n${table(shown)}`;
}
