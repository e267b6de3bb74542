import { isSessionAgentFixed } from '../helpers/definitions';
import { readMode } from '../host/environment';
import { readLimits } from '../settings/limits';
import type { Preferences } from '../settings/preferences';
import type { Parts } from '../turn/parts';
import { standDown } from '../turn/running';
import type { Mod } from './mod';

/**
 * Before anything is spent or changed for a prompt: reads what the user or another session may have changed since the
 * last. False if rightsize is to keep out of this turn, and it rejects if the turn could not be recorded.
 */
export async function mayAct(
  { host, environment, store, preferences, screen, choices, cacheLife }: Mod,
  nowMs: number,
) {
  await Promise.all([preferences.read(), screen.look()]);
  if (preferences.isOff()) await cacheLife.apply();
  if (preferences.isOff()) return false;
  const [limits, mode, isAgentFixed] = await Promise.all([
    readLimits(host, environment.variables),
    readMode(host),
    isSessionAgentFixed(host, environment.configDir, environment.variables.agent),
    store.checkWritable(nowMs),
  ]);
  choices.noteLimits(limits);
  choices.noteMode(mode ?? (isAgentFixed ? 'agent' : undefined));
  return true;
}

export function standAllDown(parts: Parts) {
  for (const chat of parts.routes.chats()) standDown(parts, chat, { kind: 'off' });
}

/** Between prompts and within a turn, since `/rightsize off` may be typed in another session. */
export async function isStillOn(mod: Parts & { preferences: Preferences }) {
  const { attempt, preferences, settings } = mod;
  const isOn = (await attempt(() => preferences.read().then(preferences.isOff))) === false;
  if (!isOn || settings.routing === 'off' || settings.mode !== 'act') standAllDown(mod);
  return isOn;
}
