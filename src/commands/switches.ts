import { readContext } from '../band/gauges';
import { showStatus } from '../band/status-line';
import { replan } from '../cache/scheduler';
import { type App, adoptPreferences, learn, prefer } from '../session/app';
import { standDown } from '../session/refresh';
import { isSubscription } from '../session/situation';

export const switchTo = (isOff: boolean) => async (app: App) => {
  // Off holds here at once, whatever becomes of the write.
  learn(app, { isOffHere: isOff });
  adoptPreferences(app, app.session.preferences);
  if (isOff) standDown(app);
  const isStored = await prefer(app, () => ({ isOff })).catch((error) => {
    if (!isOff) throw error;
  });
  learn(app, { isOffHere: !isStored });
  app.update({ last: undefined });
  showStatus(app);
  await replan(app);
  if (!isStored)
    return `Off in this session only, since ${app.store.folder} cannot be changed. RIGHTSIZE=off ends it in others.`;
  return isOff ? 'Off, in every session, until /rightsize on.' : 'On.';
};

export async function toggleUsage(app: App) {
  const { usageMeter } = await prefer(app, (stored) => ({ usageMeter: !(stored.usageMeter ?? isSubscription(app)) }));
  if (!usageMeter) return 'The usage meter is off.';
  return isSubscription(app)
    ? 'The usage meter is on.'
    : 'The usage meter is on. It shows once Claude Code reports a usage window.';
}

export async function toggleContext(app: App) {
  const { contextMeter } = await prefer(app, (stored) => ({ contextMeter: !stored.contextMeter }));
  await readContext(app);
  return `The context meter is ${contextMeter ? 'on' : 'off'}.`;
}
