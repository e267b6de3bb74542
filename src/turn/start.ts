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
import { createHomeKeeper, type HomeKeeper } from '../session/home';
import type { Host } from '../session/host';
import { loadPrices } from '../session/price-check';
import { adoptLimits, readPreferences } from '../session/refresh';
import { MAIN, NEW_SESSION, type Session } from '../session/state';
import { isOn, readLimits, type Surroundings, surroundingsOf } from '../session/surroundings';
import { loadSettings } from '../settings/load';
import { VERSION } from '../settings/schema';
import { createQueue } from '../store/queue';
import { openStore } from '../store/store';
import { recallConversation } from './reply';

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
  return kept?.version === VERSION ? kept.session : undefined;
}

/** What the first prompt need not wait for. */
async function settleIn(app: App) {
  await readPreferences(app);
  if (app.session.pause) await replan(app);
  if (app.session.learned.hasScreen) await Promise.all([greet(app), readContext(app)]);
}

async function assemble(host: Host, options: PluginOptions, surroundings: Surroundings, homeKeeper: HomeKeeper) {
  const [{ settings, chosen, complaints }, limits, recalled] = await Promise.all([
    loadSettings(host, options),
    readLimits(host, surroundings.variables),
    recallSession(host),
  ]);
  for (const line of complaints) host.log(line);
  let session = recalled ?? NEW_SESSION;
  let isRemembering = false;
  const app: App = {
    ...surroundings,
    host,
    limits,
    homeKeeper,
    settings,
    chosen,
    store: openStore(host, surroundings.configDir),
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
  adoptLimits(app, limits);
  if (!recalled) recallConversation(app);
  app.history.loading = attempt(app, () => Promise.all([loadHistory(app), loadPrices(app)])).then(() => {
    app.history.loading = undefined;
  });
  void attempt(app, () => settleIn(app));
  return app;
}

/** There is no `app` where rightsize is switched off for the process or cannot run. */
export type Started = { app?: App; homeKeeper?: HomeKeeper };

/** `firstModel` is the session's model before any resume, where that is known. */
export async function start(host: Host, options: PluginOptions, firstModel?: string): Promise<Started> {
  let homeKeeper: HomeKeeper | undefined;
  try {
    const version = await host.version();
    if (compareVersions(version, OLDEST_HOST) < 0) {
      host.log(`Needs Claude Code ${OLDEST_HOST} or later, and this is ${version}, so it changes nothing.`);
      return {};
    }
    const [variables] = await Promise.all([host.variables(), host.addCommand(COMMAND)]);
    const surroundings = surroundingsOf(variables);
    homeKeeper = createHomeKeeper(host, surroundings);
    const isOff = variables.RIGHTSIZE?.trim() && !isOn(variables.RIGHTSIZE);
    const assembling = isOff ? undefined : assemble(host, options, surroundings, homeKeeper);
    const [app] = await Promise.all([assembling, homeKeeper.start(firstModel)]);
    return { homeKeeper, app };
  } catch (error) {
    host.log(`Could not start (${String(error)}), so it changes nothing.`);
    return { homeKeeper };
  }
}

/** On `/clear`, a resume or an exit. What was spent on turns that are still open is stored first. Helpers run on. */
export async function endConversation(app: App) {
  const { [MAIN]: main, ...helpers } = app.session.loops;
  await attempt(app, async () => {
    await Promise.all([
      main && keep(app, main.record),
      ...Object.values(helpers).map(({ record }) => app.store.save(record)),
    ]);
    await endBreak(app, await app.host.now(), false);
  });
  const { [MAIN]: _ended, ...loops } = app.session.loops;
  const { learned, preferences, hold, spawns, jobs } = app.session;
  app.update({ learned, preferences, hold, loops, spawns, jobs }, NEW_SESSION);
  showStatus(app);
  rereadContext(app);
  await attempt(app, () => app.host.rememberPrompt(''));
}
