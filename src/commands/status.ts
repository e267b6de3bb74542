import { cacheWords } from '../band/cache-row';
import type { Mod } from '../live/mod';
import { shownTurn } from '../live/show';
import { modelWords } from '../pricing/models';
import { changesIn, modeWords, VERSION } from '../settings/schema';
import { page, table } from '../text/page';
import { unplannedCacheWords } from './cache';
import { pinWords } from './switches';

export async function status(mod: Mod) {
  const { host, settings, preferences, screen, store, closing, billing, consent } = mod;
  const [hostVersion, nowMs] = await Promise.all([
    host.version(),
    host.now(),
    preferences.read(),
    screen.look(),
    closing.done(),
    mod.budget.check(true),
  ]);
  await mod.recalling.done();
  const cache = mod.timer.status();

  // After a resume, this also takes up the last turn.
  const aboutCache = cache ? cacheWords(cache).text : await unplannedCacheWords(mod);
  const shown = shownTurn(mod);
  const answers = Object.entries({ ...consent.answers(), cacheLife: mod.cacheLife.chosen() })
    .filter(([, given]) => given)
    .map(([change, given]) => `${change}: ${given}`);
  const rows: [string, string | undefined][] = [
    ['Route', pinWords(mod)],
    ['Your model', shown && modelWords(shown.turn.home)],
    ['Last turn', shown?.words.long ?? 'none yet'],
    ['', shown?.bills],
    ['Cache', aboutCache],
    ['Limits', mod.meters.words(billing.windows(nowMs), nowMs)],
    [
      'Usage guard',
      billing.pace(nowMs, settings.usageGuard) === 'guarded'
        ? `on, since a limit or the budget is ${settings.usageGuard}% used or more`
        : undefined,
    ],
    ['Settings', changesIn(settings).join(', ') || 'all at their defaults'],
    ['Answers', answers.join(', ')],
    ['Store', store.folder],
  ];
  const stopped = preferences.isPaused()
    ? 'paused in this session; /rightsize resume starts it'
    : 'off; /rightsize on starts it';
  return page(
    `Version ${VERSION}, on Claude Code ${hostVersion}, is ${preferences.isOff() ? stopped : (modeWords(settings)?.status ?? 'on')}.`,
    '',
    table(rows),
  );
}
