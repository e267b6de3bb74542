import { isActiveIn, modeWords, type Settings } from '../settings/schema';
import { grid, page } from '../text/page';

/** What the settings and the user's answers allow. `asks` where a question still stands before it. */
type Allowed = Record<'lowering' | 'cheaperModel' | 'raising' | 'autoCompact', 'yes' | 'no' | 'asks'>;

/** What is on, each with the words after `/rightsize` that turn it off. */
export function welcomePage(settings: Settings, allowed: Allowed) {
  const isActive = isActiveIn(settings);
  const [routes, caches] = [isActive('routing'), isActive('cache')];
  const features: [isOn: boolean | undefined, does: string, off: string][] = [
    [routes && allowed.lowering !== 'no', 'Less effort on routine work', 'lowering never'],
    [routes && allowed.cheaperModel !== 'no', 'A cheaper model for easy work', 'cheaperModel never'],
    [
      routes && allowed.cheaperModel !== 'no' && settings.lightFirst === 'on',
      'The light model for most work',
      'lightFirst off',
    ],
    [routes && allowed.raising !== 'no', 'More effort when stuck', 'raising never'],
    [routes && settings.playbooks === 'on', 'Notes for Claude on method', 'playbooks off'],
    [settings.routing === 'on', 'A paid rating of most prompts', 'routing off'],
    [caches && settings.beforeCold !== 'off', 'Paid pings to keep the cache', 'beforeCold off'],
    [caches && allowed.autoCompact !== 'no', 'Compacts where they pay', 'autoCompact off'],
  ];
  const rows = features.flatMap(([isOn, does, off]) => (isOn ? [[does, `set ${off}`]] : []));
  const asked = [
    routes && allowed.cheaperModel === 'asks' && 'changes the model',
    caches && allowed.autoCompact === 'asks' && 'compacts',
  ].filter(Boolean);
  const asks = asked.length > 0 ? ` It asks before it first ${asked.join(' or ')}.` : '';
  return page(
    modeWords(settings)?.welcome ??
      `rightsize cuts costs, but never on a review or on ${settings.lightFirst === 'on' ? 'the riskiest' : 'risky'} work.${asks}`,
    grid([['What is on', 'Off with /rightsize'], ...rows, ['All of it', 'off']]),
    '/rightsize report today shows what the day has cost.',
  );
}

/** All that a first start says, beside the first question. */
export const greetingPage = (settings: Settings) =>
  page(modeWords(settings)?.welcome ?? 'rightsize is on, and pays for ratings and pings. See /rightsize welcome.');
