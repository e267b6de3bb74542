import type { CommandSpec, PluginOptions } from 'claude-code';
import { environmentOf, isOn } from '../host/environment';
import type { Host } from '../host/host';
import { compareVersions } from '../pricing/model-id';
import { isSwitchHidden } from '../settings/project';
import { greet } from './between-turns';
import { createHomeKeeper, type HomeKeeper } from './home';
import { createMod, type Mod } from './mod';
import { recallConversation } from './prompt';
import { readContext } from './show';

/** The first Claude Code with everything that rightsize calls. */
const OLDEST_HOST = '2.1.340';

const COMMAND: CommandSpec = {
  name: 'rightsize',
  description: 'See and steer what this session costs',
  argumentHint: '[report today | log | status | help]',
  // A helper's question would lapse before the turn had ended.
  immediate: true,
};

/** Begins what the first prompt need not wait for. */
function loadInBackground(mod: Mod) {
  const { host, attempt, preferences, screen, planner, timer, history, priceCheck } = mod;
  if (!mod.wasReloaded) recallConversation(mod);
  if (mod.wasReloaded) void attempt(mod.compactor.callOff);
  void attempt(priceCheck.load);
  void attempt(history.load);
  void attempt(mod.limitRates.load);
  void attempt(async () => {
    await Promise.all([preferences.read(), screen.look()]);
    if (planner.pause()) await timer.replan();
    mod.lists.prepare();
    await mod.budget.check();
    if (screen.isThere()) await Promise.all([greet(mod), readContext(mod)]).finally(host.redraw);
  });
  return mod;
}

async function isSwitchedOff(host: Host, value: string | undefined) {
  if (value === undefined) return false;
  if (value.trim() && !isOn(value)) return true;
  if (!(await isSwitchHidden(host))) return false;
  host.log("This project's settings set RIGHTSIZE, which would hide an off of yours, so it changes nothing here.");
  return true;
}

/** There is no `mod` where rightsize is switched off for the process or cannot run. */
export type Started = { mod?: Mod; homeKeeper?: HomeKeeper };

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
    const environment = environmentOf(variables);
    homeKeeper = createHomeKeeper(host, environment);
    const isOff = await isSwitchedOff(host, variables.RIGHTSIZE);
    const making = isOff ? undefined : createMod(host, options, environment, homeKeeper).then(loadInBackground);
    const [mod] = await Promise.all([making, homeKeeper.start(firstModel)]);
    return { homeKeeper, mod };
  } catch (error) {
    host.log(`Could not start (${String(error)}), so it changes nothing.`);
    return { homeKeeper };
  }
}
