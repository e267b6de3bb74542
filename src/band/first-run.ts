import { parseModelId } from '../pricing/model-id';
import type { Setting } from '../router/decision';
import { type App, prefer } from '../session/app';
import type { Preferences } from '../store/preferences';

export const WELCOME = [
  'Fits model and effort to each prompt, and leaves risky work alone.',
  'It asks before it first changes the model. It pays for a short rating of most prompts, and in a break it pings the cache when that costs less than coming back cold.',
  '/rightsize opens its settings, and /rightsize report shows what it saved.',
].join(' ');

const WATCH_MS = 7 * 86_400_000;

/** True the first time, on this machine, that it is called for a thing. */
async function isFirst(app: App, thing: Preferences['shown'][number]) {
  if (app.session.preferences.shown.includes(thing)) return false;
  await prefer(app, ({ shown }) => ({ shown: [...shown, thing] }));
  return true;
}

/** At the start of a session that has a screen. */
export async function greet(app: App) {
  if (app.session.preferences.isOff) return;
  if (await isFirst(app, 'welcome')) app.host.log(WELCOME);
  const isOpus = parseModelId(await app.host.model())?.family === 'opus';
  if (isOpus && app.settings.band !== 'off' && (await isFirst(app, 'sonnet')))
    app.update({ offer: { kind: 'sonnet' } });
  app.host.redraw();
}

/** Asks once whether an effort that was picked for a session may be lowered. Until a yes comes, the answer is no. */
export async function offerToLower(app: App, { effort }: Setting) {
  const { preferences, learned } = app.session;
  const { band, lowering, mode, routing } = app.settings;
  const couldLower = mode === 'act' && routing === 'on' && lowering !== 'never';
  if (!effort || !couldLower || band === 'off' || !learned.hasScreen || preferences.answers.lowerPickedEffort) return;
  await prefer(app, ({ answers }) => ({ answers: { lowerPickedEffort: 'no', ...answers } }));
  app.update({ offer: { kind: 'picked-effort', effort } });
}

/** After a week of watching, says once what acting would have brought. */
export async function reportOnWatching(app: App, nowMs: number) {
  const { watchedSinceMs = nowMs, sums } = app.history.digest;
  const isDue = app.settings.mode === 'watch only' && nowMs - watchedSinceMs >= WATCH_MS;
  if (!isDue || app.session.offer || !app.session.learned.hasScreen || !(await isFirst(app, 'watched'))) return;
  app.update({ offer: { kind: 'watched', savedUsd: sums.watched.savedUsd } });
}
