import { standAllDown } from '../live/checks';
import type { Mod } from '../live/mod';
import { readContext } from '../live/show';

async function afterSwitch(mod: Mod) {
  mod.books.forgetLast();
  await Promise.all([mod.compactor.callOff(), mod.cacheLife.apply()]);

  await mod.timer.replan();
}

export const switchTo = (isOff: boolean) => async (mod: Mod) => {
  const { store, preferences } = mod;
  if (isOff) standAllDown(mod);
  const isStored = await preferences.switchTo(isOff).then(
    () => true,
    (error) => (isOff ? false : Promise.reject(error)),
  );
  await afterSwitch(mod);
  if (!isStored)
    return `Off in this session only, since ${store.folder} cannot be changed. RIGHTSIZE=off ends it in others.`;
  return isOff ? 'Off, in every session, until /rightsize on.' : 'On.';
};

export const pause = (isPaused: boolean) => async (mod: Mod) => {
  if (isPaused) standAllDown(mod);
  mod.preferences.pause(isPaused);
  await afterSwitch(mod);
  if (isPaused) return 'Paused in this session, until /rightsize resume. Other sessions go on.';
  return mod.preferences.isOff() ? 'It is off in every session; /rightsize on starts it.' : 'Resumed.';
};

export async function toggleUsage({ billing, meters }: Mod) {
  await meters.toggleUsage(billing.isSubscription());
  if (!meters.showsUsage()) return 'The usage meter is off.';
  return `The usage meter is on.${billing.isSubscription() ? '' : ' It shows once Claude Code reports a usage window.'}`;
}

export async function toggleContext(mod: Mod) {
  await mod.meters.toggleContext();
  await readContext(mod);
  return `The context meter is ${mod.meters.showsContext() ? 'on' : 'off'}.`;
}
