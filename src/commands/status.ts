import { shownTurn } from '../band/status-line';
import { costWords, settingWords, whatAndWhy } from '../band/words';
import type { App } from '../session/app';
import { readPreferences } from '../session/refresh';
import { isSubscription } from '../session/situation';
import { changesIn, VERSION } from '../settings/schema';
import type { Preferences } from '../store/preferences';
import { table } from '../text/format';
import { pinWords } from './route';

function stateWords({ settings }: App, { isOff }: Preferences) {
  if (isOff) return 'off; /rightsize on starts it';
  return settings.mode === 'watch only' ? 'watching only' : 'on';
}

export async function status(app: App) {
  const [preferences] = await Promise.all([readPreferences(app), app.live.closing]);
  const record = shownTurn(app.session);
  const changed = changesIn(app.settings);
  const answers = Object.entries(preferences.answers).map(([change, answer]) => `${change}: ${answer}`);
  const rows: [string, string | undefined][] = [
    ['Route', pinWords(app, preferences.pin)],
    ['Home', record && settingWords(record.home)],
    ['Last turn', record ? whatAndWhy(record) : 'none yet'],
    ['Its cost', record && costWords(record, isSubscription(app))],
    ['Settings', changed.join(', ') || 'all at their defaults'],
    ['Answers', answers.join(', ')],
    ['Store', app.store.folder],
  ];
  return `Version ${VERSION} is ${stateWords(app, preferences)}.\n\n${table(rows)}`;
}
