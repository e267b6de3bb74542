import type { Offer } from '../band/question';
import { Fault } from '../host/faults';
import type { Takes } from '../live/mod';
import { changedKeys, isAdvanced, KEYS, ROWS, type SettingKey, type Settings } from '../settings/schema';
import { page, table } from '../text/page';

function settingsPage(settings: Settings) {
  const rows = (keys: SettingKey[]) =>
    table(keys.map((key) => [key, `${settings[key] || 'none'}: ${ROWS[key].description}`]));
  return page(
    'Settings',
    rows(KEYS.filter((key) => !isAdvanced(key))),
    '',
    'Advanced',
    rows(KEYS.filter(isAdvanced)),
    '',
    'Change one with /rightsize set NAME VALUE.',
  );
}

export async function showSettings({ screen, panes, settings }: Takes<'screen' | 'panes' | 'settings'>, words: string) {
  await screen.look();
  return (await panes.showSettings(words === 'advanced')) ? '' : settingsPage(settings);
}

export async function set(
  { settings, changeSetting, panes, timer, budget }: Takes<'settings' | 'changeSetting' | 'panes' | 'timer' | 'budget'>,
  _: string,
  typed: string,
) {
  const [, name = '', value = ''] = /^(\S*)\s*(.*)$/s.exec(typed) ?? [];
  const key = KEYS.find((each) => each.toLowerCase() === name.toLowerCase());
  if (!key || !value) throw new Fault('Say set NAME VALUE, or set NAME default. /rightsize settings has the names.');
  const refusal = await changeSetting(key, /^default$/i.test(value) ? '' : value);
  panes.showRefusal(refusal);
  if (refusal) throw new Fault(refusal);
  await Promise.all([timer.replan(), budget.check()]);
  return `${key} is now ${settings[key] || 'empty'}.`;
}

const RESET: Offer = {
  kind: 'reset',
  asks: 'Restore every setting and forget your answers?',
  facts: 'The history stays.',
  otherwise: 'nothing is reset',
  yes: 'Reset',
  no: 'Cancel',
};

export async function askToReset({ band }: Takes<'band'>) {
  if (band.offer()?.kind !== 'reset') band.letOfferLapse();
  band.setOffer(RESET);
  return `${RESET.asks} ${RESET.facts} Confirm with /rightsize yes.`;
}

type Resettable = Takes<'settings' | 'changeSetting' | 'preferences' | 'consent' | 'choices' | 'meters' | 'cacheLife'>;

export async function reset({ settings, changeSetting, preferences, consent, choices, meters, cacheLife }: Resettable) {
  await Promise.all([
    preferences.switchTo(false),
    consent.forget(),
    choices.setPin('auto'),
    meters.reset(),
    cacheLife.choose(undefined),
  ]);
  const refusals = [];
  for (const key of changedKeys(settings)) refusals.push(await changeSetting(key, ''));
  return refusals.filter(Boolean).join('\n') || 'Settings and answers are back at their defaults.';
}
