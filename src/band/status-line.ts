import type { App } from '../session/app';
import { MAIN, type Session } from '../session/state';
import { hasActed, whatAndWhy } from './words';

/** The turn that is running, or else the last one. One that takes up a helper's report belongs to an earlier turn. */
export function shownTurn({ loops, last }: Session) {
  const running = loops[MAIN]?.record;
  return running && !running.parent ? running : last;
}

/** Claude Code draws a plugin's status with a warning sign, so there is one only for a turn that was changed. */
export function showStatus(app: App) {
  const record = shownTurn(app.session);
  const status = record && hasActed(record) && !app.session.view.isDismissed ? whatAndWhy(record) : '';
  if (status !== app.live.status) app.host.status(status || undefined);
  app.live.status = status;
  if (app.session.learned.hasScreen) app.host.redraw();
}
