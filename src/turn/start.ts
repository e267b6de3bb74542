import type { PluginOptions } from 'claude-code';
import { greet } from '../band/first-run';
import { readContext, rereadContext } from '../band/gauges';
import { showStatus } from '../band/status-line';
import { endBreak } from '../cache/between-turns';
import { replan } from '../cache/scheduler';
import { compareVersions } from '../pricing/model-id';
import { EMPTY_DIGEST } from '../report/digest';
import { type App, attempt } from '../session/app';
import { keep, loadHistory } from '../session/history';
import type { Host } from '../session/host';
import { loadPrices } from '../session/price-check';
import { NEW_SESSION, type Session } from '../session/state';
import { readSurroundings } from '../session/surroundings';
import { loadSettings } from '../settings/load';
import { VERSION } from '../settings/schema';
import { createQueue } from '../store/queue';
import { openStore } from '../store/store';
import { refresh } from './open';

/** The first Claude Code with everything that rightsize calls. */
const OLDEST_HOST = '2.1.340';

const COMMAND = {
  name: 'rightsize',
  description: 'See and steer what this session costs',
  argumentHint: '[status | report | help]',
};

/** A setting change reloads the module, so the session is handed to the host first, and soon after any change. */
const REMEMBER_AFTER_MS = 500;

/** What another version of rightsize left behind may have another shape. */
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
  if (compareVersions(version, OLDEST_HOST) < 0) {
    host.log(`Needs Claude Code ${OLDEST_HOST} or later, and this is ${version}, so it changes nothing.`);
    return undefined;
  }
  const [variables, { settings, chosen, complaints }, recalled] = await Promise.all([
    host.variables(),
    loadSettings(host, options),
    recallSession(host),
    host.addCommand(COMMAND),
  ]);
  if (/^(?:off|0|false|no)$/i.test(variables.RIGHTSIZE?.trim() ?? '')) return undefined;

  const surroundings = await readSurroundings(host, variables);
  for (const line of complaints) host.log(line);
  let session = recalled;
  let isRemembering = false;
  const app: App = {
    ...surroundings,
    host,
    settings,
    chosen,
    store: openStore(host.files, surroundings.configDir),
    get session() {
      return session;
    },
    update(change, base = session) {
      session = { ...base, ...change };
      if (isRemembering) return;
      isRemembering = true;
      host.after(REMEMBER_AFTER_MS, () => void app.remember());
    },
    async remember() {
      isRemembering = false;
      await attempt(app, () => host.remember({ version: VERSION, session }));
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
  app.update({ learned, preferences, hold }, NEW_SESSION);
  showStatus(app);
  rereadContext(app);
  await attempt(app, () => app.host.rememberPrompt(''));
}
