import { type App, adoptPreferences, attempt, learn, updateLoop } from './app';
import { sendHome } from './loop';
import { readLimits, readModelChoice } from './surroundings';

/** Claude Code tells a mod its permission mode only by how it would treat a write. */
async function readHostMode({ host }: App) {
  const [why, choice] = await Promise.all([host.whyWriteIsHeld().catch(() => undefined), readModelChoice(host)]);
  if (/\bplan mode\b/i.test(why ?? '')) return 'plan';
  return /opusplan/i.test(choice ?? '') ? 'opusplan' : undefined;
}

export function adoptLimits(app: App, limits: App['limits']) {
  app.limits = limits;
  const { savedEfforts } = app.session.learned;
  const isNew = savedEfforts.every((saved) => JSON.stringify(saved) !== JSON.stringify(limits.savedEfforts));
  if (isNew) learn(app, { savedEfforts: [...savedEfforts, limits.savedEfforts] });
}

export async function readPreferences(app: App) {
  const [stored, surfaces] = await Promise.all([app.store.preferences(), app.host.surfaces()]);
  learn(app, { hasScreen: surfaces.length > 0 });
  return adoptPreferences(app, stored);
}

/**
 * Before anything is spent or changed for a prompt: reads what the user or another session may have changed since the
 * last. False if rightsize is to keep out of this turn, and it rejects if the turn could not be recorded.
 */
export async function mayAct(app: App, nowMs: number) {
  if ((await readPreferences(app)).isOff || app.homeKeeper.isAstray()) return false;
  const [limits, hostMode] = await Promise.all([
    readLimits(app.host, app.variables),
    readHostMode(app),
    app.store.checkWritable(nowMs),
  ]);
  adoptLimits(app, limits);
  app.update({ hostMode });
  return true;
}

/** Every running turn goes home, and is not raised from here on. */
export function standDown(app: App) {
  for (const id of Object.keys(app.session.loops))
    updateLoop(app, id, (loop) => ({ ...sendHome(loop, { kind: 'off' }), control: undefined }));
}

/** Between prompts and within a turn, since `/rightsize off` may be typed in another session. */
export async function isStillOn(app: App) {
  const preferences = await attempt(app, async () => adoptPreferences(app, await app.store.preferences()));
  const isOn = preferences?.isOff === false;
  if (!isOn || app.settings.routing === 'off' || app.settings.mode !== 'act') standDown(app);
  return isOn;
}
