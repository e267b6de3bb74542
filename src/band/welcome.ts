import type { Settings } from '../settings/schema';
import { grid, page } from '../text/page';

/** What it does, when that is on, and the words after `/rightsize` that end it. */
const FEATURES: [does: string, isOn: (settings: Settings) => boolean, off: string][] = [
  ['Less effort on routine work', (set) => set.routing === 'on' && set.lowering !== 'never', 'set lowering never'],
  [
    'A cheaper model for easy work',
    (set) => set.routing === 'on' && set.cheaperModel !== 'never',
    'set cheaperModel never',
  ],
  ['More effort when stuck', (set) => set.routing === 'on' && set.raising !== 'never', 'set raising never'],
  ['A paid rating of most prompts', (set) => set.routing === 'on', 'set routing off'],
  ['Paid pings to keep the cache', (set) => set.cache === 'on' && set.beforeCold !== 'off', 'set beforeCold off'],
  ['Compacts where they pay', (set) => set.cache === 'on' && set.autoCompact !== 'off', 'set autoCompact off'],
];

export function welcomePage(settings: Settings) {
  const isWatching = settings.mode === 'watch only';
  const rows = FEATURES.filter(([, isOn, off]) => isOn(settings) && (!isWatching || off === 'set routing off'));
  const asked = [
    settings.routing === 'on' && settings.cheaperModel.startsWith('ask') && 'changes the model',
    settings.cache === 'on' && settings.autoCompact === 'ask first' && 'compacts',
  ].filter(Boolean);
  const asks = asked.length > 0 ? ` It asks before it first ${asked.join(' or ')}.` : '';
  return page(
    isWatching
      ? 'rightsize only watches: it shows what it would have done.'
      : `rightsize makes no review or risky work cheaper.${asks}`,
    grid([['What is on', 'Off with /rightsize'], ...rows.map(([does, , off]) => [does, off]), ['All of it', 'off']]),
    '/rightsize report today shows what the day has cost.',
  );
}
