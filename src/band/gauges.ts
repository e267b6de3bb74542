import { isWindowSettled } from '../cache/track';
import { readUsd } from '../pricing/estimate';
import { type App, attempt, learn } from '../session/app';
import { targetOf } from '../session/situation';
import { windowName } from './meters';

// What the two meters show is read here, so that drawing asks the host for nothing.

const TOAST_PERCENTS = [80, 95];
/** Claude Code takes the new conversation into use a moment after it has told the mods. */
const SETTLE_MS = 1000;

/** One toast at each threshold, for each window until it resets. */
export function warnOfUsage(app: App) {
  if (app.session.preferences.usageMeter === false || app.session.preferences.isOff) return;
  for (const { kind, percentUsed } of app.session.learned.rateLimits) {
    const { warnedAt } = app.session.learned;
    const level = TOAST_PERCENTS.findLast((percent) => percentUsed >= percent) ?? 0;
    const warned = warnedAt[kind] ?? 0;
    if (level > warned) app.host.toast(`${Math.floor(percentUsed)}% of your ${windowName(kind)} limit is used.`);
    if (level > warned || (level === 0 && warned > 0)) learn(app, { warnedAt: { ...warnedAt, [kind]: level } });
  }
}

export async function readContext(app: App) {
  if (!app.session.preferences.contextMeter) return;
  const [{ context }, model] = await Promise.all([app.host.usage({ breakdown: 'summary' }), app.host.model()]);
  if (!context.breakdown) return;
  const { categories, totalTokens: tokens } = context.breakdown;
  const maxTokens = isWindowSettled(app) ? context.breakdown.maxTokens : undefined;
  const home = targetOf(app, { model });
  app.update({ context: { categories, tokens, maxTokens, requestUsd: home && readUsd(home.model, tokens) } });
  app.host.redraw();
}

/** For a compact or a `/clear`, which change the conversation without a turn. */
export function rereadContext(app: App) {
  if (!app.session.preferences.contextMeter || !app.session.learned.hasScreen) return;
  app.host.after(SETTLE_MS, () => void attempt(app, () => readContext(app)));
}
