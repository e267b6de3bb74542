import type { EffortController } from '../effort/controller';
import type { Routes } from '../router/routes';
import type { Preferences } from '../settings/preferences';
import type { Uses } from '../settings/uses';
import { standDown } from '../turn/mid-turn';

type Given = Uses<never, never, 'attempt' | 'isActive'> & {
  preferences: Preferences;
  routes: Routes;
  effort: EffortController;
};

export function standAllDown(given: Given) {
  for (const chat of given.routes.chats()) standDown(given, chat, { kind: 'off' });
}

/** Asked between prompts and within a turn, since `/rightsize off` may be typed in another session. */
export async function isStillOn(given: Given) {
  const { attempt, preferences, isActive } = given;
  const isOn = (await attempt(() => preferences.read().then(preferences.isOff))) === false;
  if (!isOn || !isActive('routing')) standAllDown(given);
  return isOn;
}
