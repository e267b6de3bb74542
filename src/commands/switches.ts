import { Fault } from '../host/faults';
import { standAllDown } from '../live/checks';
import type { Takes } from '../live/mod';
import { readContext } from '../live/show';
import { labelOf } from '../pricing/model-id';
import { PINS } from '../router/choices';

type Given = Parameters<typeof standAllDown>[0] & Takes<'store' | 'turns' | 'compactor' | 'cacheLife' | 'timer'>;

async function afterSwitch(given: Given) {
  given.turns.setLast();
  await Promise.all([given.compactor.callOff(), given.cacheLife.apply()]);
  await given.timer.replan();
}

export const switchTo = (isOff: boolean) => async (given: Given) => {
  const { store, preferences } = given;
  if (isOff) standAllDown(given);
  const isStored = await preferences.switchTo(isOff).then(
    () => true,
    (error) => (isOff ? false : Promise.reject(error)),
  );
  await afterSwitch(given);
  if (!isStored)
    return `Off in this session only, since ${store.folder} cannot be changed. RIGHTSIZE=off ends it in others.`;
  return isOff ? 'Off, in every session, until /rightsize on.' : 'On.';
};

export const pause = (isPaused: boolean) => async (given: Given) => {
  if (isPaused) standAllDown(given);
  given.preferences.pause(isPaused);
  await afterSwitch(given);
  if (isPaused) return 'Paused in this session, until /rightsize resume. Other sessions go on.';
  return given.preferences.isOff() ? 'It is off in every session; /rightsize on starts it.' : 'Resumed.';
};

export async function toggleUsage({ billing, meters }: Takes<'billing' | 'meters'>) {
  await meters.toggleUsage(billing.isSubscription());
  if (!meters.showsUsage()) return 'The usage meter is off.';
  return `The usage meter is on.${billing.isSubscription() ? '' : ' It shows once Claude Code reports a usage window.'}`;
}

export async function toggleContext(given: Parameters<typeof readContext>[0]) {
  await given.meters.toggleContext();
  await readContext(given);
  return `The context meter is ${given.meters.showsContext() ? 'on' : 'off'}.`;
}

export function pinWords({ settings, choices }: Takes<'settings' | 'choices'>) {
  const pin = choices.pin();
  if (pin === 'auto') return 'auto: the model is chosen for each prompt';
  if (pin === 'off') return 'off: the effort may change, the model never';
  return `${pin}: every prompt runs on ${labelOf(settings[`${pin}Model`]) || `your model, since ${pin}Model cannot be read`}`;
}

export async function route(given: Takes<'settings' | 'choices' | 'preferences'>, words: string) {
  const pin = PINS.find((each) => each === words);
  if (words && !pin) throw new Fault(`The route is one of: ${PINS.join(', ')}.`);
  await (pin ? given.choices.setPin(pin) : given.preferences.read());
  return `Route ${pinWords(given)}.`;
}
