import type { PluginOptions } from 'claude-code';
import { createBand } from '../band/band';
import { createMeters } from '../band/meters';
import { createPanes } from '../band/panes';
import { createCompactor } from '../cache/compact';
import { createLifeAdviser } from '../cache/life';
import { createCacheTimer } from '../cache/timer';
import { researchEndpoint } from '../helpers/research';
import type { Environment } from '../host/environment';
import { createAttempt } from '../host/faults';
import type { Host } from '../host/host';
import { MAIN, recallMemory } from '../host/memory';
import { createPending } from '../host/queue';
import { createScreen } from '../host/screen';
import { catalogFor, createBilling } from '../pricing/billing';
import { readLedger } from '../pricing/ledger';
import { ratingFrom } from '../rater/ask-model';
import { readLimits } from '../settings/limits';
import { loadSettings } from '../settings/load';
import { createPreferences } from '../settings/preferences';
import { type SettingKey, VERSION } from '../settings/schema';
import { openStore } from '../store/store';
import { createParts } from '../turn/parts';
import { isStillOn } from './checks';
import { createFallback } from './fallback';
import type { HomeKeeper } from './home';
import { createInbox } from './inbox';
import { createPriceCheck } from './price-check';

/** The parts of a turn, and those that only a live session has. It holds no state of its own, and no part ever sees it. */
export type Mod = Awaited<ReturnType<typeof createMod>>;

export async function createMod(host: Host, options: PluginOptions, environment: Environment, homeKeeper: HomeKeeper) {
  const { variables, configDir, isOffline } = environment;
  const [{ settings, chosen, complaints, changeSetting }, limits, { memory, remember, wasReloaded }] =
    await Promise.all([loadSettings(host, options), readLimits(host, variables), recallMemory(host, VERSION)]);
  for (const line of complaints) host.log(line);
  const attempt = createAttempt(memory, host.log);
  const store = openStore(host, configDir);
  const preferences = createPreferences(store, memory);
  const billing = createBilling(memory, catalogFor(variables));
  const below = { host, settings, memory, attempt, billing, environment, preferences, screen: createScreen(host) };
  const endpoint = researchEndpoint(below);
  const parts = createParts({ ...below, chosen, endpoint, buyRating: ratingFrom(host, billing), store });
  const { choices, routes, tracker, planner, history } = parts;
  const record = history.keepEvent;
  choices.noteLimits(limits);

  const ledger = () => readLedger(host, () => routes.chats().some((chat) => chat !== MAIN));
  const compactor = createCompactor({ ...below, tracker, configDir, readLedger: ledger, record });
  return {
    ...parts,
    homeKeeper,
    compactor,
    wasReloaded,
    readLedger: ledger,
    remember: () => attempt(remember),
    /** A changed setting reloads the module, so the parts' states are handed over first. */
    changeSetting: (key: SettingKey, typed: string) => attempt(remember).then(() => changeSetting(key, typed)),

    inbox: createInbox(memory, (spend) => host.finishBeforeExit(attempt(() => record({ type: 'rating', spend })))),
    fallback: createFallback(host),
    timer: createCacheTimer({ ...below, tracker, planner }, compactor, () => isStillOn(parts)),
    adviseOnLife: createLifeAdviser(preferences),
    priceCheck: createPriceCheck(below, store, isOffline),
    band: createBand(below),
    meters: createMeters(below),
    panes: createPanes(below),
    /** The reading of a conversation that was there before, and the storing of the turn that ended last. */
    recalling: createPending(),
    closing: createPending(),
  };
}
