import { warmLine } from '../band/cache-row';
import { costWords, whatAndWhy } from '../band/words';
import type { Mod } from '../live/mod';
import { modelWords } from '../pricing/models';
import { changesIn, VERSION } from '../settings/schema';
import { table } from '../text/format';
import { unplannedCacheWords } from './cache';
import { pinWords } from './route';

export async function status(mod: Mod) {
  const { settings, preferences, screen, store, closing, billing, consent, books, history } = mod;
  await Promise.all([preferences.read(), screen.look(), closing.done()]);
  await mod.recalling.done();
  const cache = mod.timer.status();
  const cacheWords = cache ? warmLine(cache).text : await unplannedCacheWords(mod);
  const record = books.shown();
  const answers = Object.entries({ ...consent.answers(), cacheLife: mod.cacheLife.chosen() })
    .filter(([, given]) => given)
    .map(([change, given]) => `${change}: ${given}`);
  const rows: [string, string | undefined][] = [
    ['Route', pinWords(mod)],
    ['Home', record && modelWords(record.home)],
    ['Last turn', record ? whatAndWhy(record) : 'none yet'],
    ['Its cost', record && costWords(record, history.factors(), billing.isSubscription())],
    ['Cache', cacheWords],
    ['Settings', changesIn(settings).join(', ') || 'all at their defaults'],
    ['Answers', answers.join(', ')],
    ['Store', store.folder],
  ];
  const acting = settings.mode === 'watch only' ? 'watching only' : 'on';
  const stopped = preferences.isPaused()
    ? 'paused in this session; /rightsize resume starts it'
    : 'off; /rightsize on starts it';
  return `Version ${VERSION} is ${preferences.isOff() ? stopped : acting}.\n\n${table(rows)}`;
}
