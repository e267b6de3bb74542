import { readContext } from '../band/gauges';
import { showStatus } from '../band/status-line';
import { replan } from '../cache/scheduler';
import { type App, prefer } from '../session/app';
import { isSubscription } from '../session/situation';

export const switchTo = (isOff: boolean) => async (app: App) => {
  await prefer(app, () => ({ isOff }));
  app.update({ last: undefined });
  showStatus(app);
  await replan(app);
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
