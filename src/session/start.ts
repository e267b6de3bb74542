import type { PluginOptions } from 'claude-code';
import { greet } from '../band/first-run';
import { readContext } from '../band/gauges';
import { showStatus } from '../band/status-line';
import { endBreak } from '../cache/between-turns';
import { replan } from '../cache/scheduler';
import { loadPrices } from '../pricing/refresh';
import { EMPTY_DIGEST } from '../report/digest';
import { loadSettings } from '../settings/load';
import { VERSION } from '../settings/schema';
import { openStore } from '../store/store';
import { refresh } from '../turn/open';
import { type App, attempt } from './app';
import { keep, loadHistory } from './history';
import type { Host } from './host';
import { createQueue } from './queue';
import { NEW_SESSION, type Session } from './state';
import { readSurroundings } from './surroundings';

/** The first Claude Code with everything that rightsize calls. */
export const OLDEST_HOST = '2.1.340';

const COMMAND = {
  name: 'rightsize',
  description: 'See and steer what this session costs',
  argumentHint: '[status | report | help]',
};

export const isTooOld = (version: string) => version.localeCompare(OLDEST_HOST, 'en', { numeric: true }) < 0;

/** A setting change reloads the module. What another version of rightsize left behind may have another shape. */
async function recallSession(host: Host) {
  const kept = (await host.recall()) as { version: string; session: Session } | undefined;
  return kept?.version === VERSION ? kept.session : NEW_SESSION;
}

/** What the first prompt need not wait for. */
async function settleIn(app: App) {
  await refresh(app);
  if (app.session.pause) await replan(app);
  if (app.session.learned.hasScreen) await Promise.all([greet(app), readContext(app)]);
}

async function assemble(host: Host, options: PluginOptions): Promise<App | undefined> {
  const version = await host.version();
  if (isTooOld(version)) {
    host.log(`Needs Claude Code ${OLDEST_HOST} or later, and this is ${version}, so it changes nothing.`);
    return undefined;
  }
  const [variables] = await Promise.all([host.variables(), host.addCommand(COMMAND)]);
  if (/^(?:off|0|false|no)$/i.test(variables.RIGHTSIZE?.trim() ?? '')) return undefined;

  const loading = [loadSettings(host, options), readSurroundings(host, variables), recallSession(host)] as const;
  const [settings, surroundings, recalled] = await Promise.all(loading);
  let session = recalled;
  let isRemembering = false;
  const app: App = {
    ...surroundings,
    host,
    ...settings,
    store: openStore(host.files, surroundings.configDir),
    get session() {
      return session;
    },
    update(change, base = session) {
      session = { ...base, ...change };
      if (isRemembering) return;
      isRemembering = true;
      void attempt(app, async () => {
        await undefined; // so that a run of updates is handed over once
        isRemembering = false;
        await host.remember({ version: VERSION, session });
      });
    },
    history: { digest: EMPTY_DIGEST },
    live: { onRetry: new Map(), oneAtATime: createQueue() },
  };
  app.history.loading = attempt(app, () => Promise.all([loadHistory(app), loadPrices(app)])).then(() => {
    app.history.loading = undefined;
  });
  void attempt(app, () => settleIn(app));
  return app;
}

export function start(host: Host, options: PluginOptions) {
  return assemble(host, options).catch((error) => {
    host.log(`Could not start (${String(error)}), so it changes nothing.`);
    return undefined;
  });
}

/** On `/clear`, a resume or an exit. What was spent on turns that are still open is stored first. */
export async function endConversation(app: App) {
  await attempt(app, async () => {
    await Promise.all(Object.values(app.session.loops).map((loop) => keep(app, loop.record)));
    await endBreak(app, await app.host.now(), false);
  });
  const { learned, preferences, hold } = app.session;
  app.live.timer?.cancel();
  app.update({ learned, preferences, hold }, NEW_SESSION);
  showStatus(app);
  await attempt(app, () => app.host.rememberPrompt(''));
}
