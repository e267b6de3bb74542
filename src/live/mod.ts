import type { PluginOptions } from 'claude-code';
import { BY_TOTALS } from '../account/totals';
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
import { dayReader } from '../store/days';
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
  const { variables, configDir, hasOwnEndpoint } = environment;
  const [{ settings, chosen, complaints, changeSetting }, limits, { memory, remember, wasReloaded }] =
    await Promise.all([loadSettings(host, options), readLimits(host, variables), recallMemory(host, VERSION)]);
  for (const line of complaints) host.log(line);
  const attempt = createAttempt(memory, host.log);
  const store = openStore(host, configDir);
  const preferences = createPreferences(store, memory);
  const screen = createScreen(host);
  const billing = createBilling(memory, catalogFor(variables));
  const parts = createParts({
    ...{ host, memory, attempt, screen, billing, settings, chosen, preferences, hasOwnEndpoint },
    buyRating: ratingFrom(host, billing),
    endpoint: researchEndpoint(host, settings, environment),
    save: store.save,
  });
  const { choices, routes, tracker, planner, history } = parts;
  choices.noteLimits(limits);

  const ledger = () => readLedger(host, () => routes.chats().some((chat) => chat !== MAIN));
  const compactor = createCompactor({
    host,
    configDir,
    preferences,
    billing,
    tracker,
    attempt,
    readLedger: ledger,
    record: history.keepEvent,
  });
  return {
    ...parts,
    ...{ host, environment, store, preferences, screen, homeKeeper, compactor, wasReloaded },
    remember: () => attempt(remember),
    /** A changed setting reloads the module, so the parts' states are handed over first. */
    changeSetting: (key: SettingKey, typed: string) => attempt(remember).then(() => changeSetting(key, typed)),
    readLedger: ledger,
    days: dayReader(store, BY_TOTALS),
    inbox: createInbox(memory, (spend) =>
      host.finishBeforeExit(attempt(() => history.keepEvent({ type: 'rating', spend }))),
    ),
    fallback: createFallback(host),
    timer: createCacheTimer({
      host,
      tracker,
      planner,
      compactor,
      attempt,
      isStillOn: () => isStillOn({ ...parts, preferences }),
    }),
    adviseOnLife: createLifeAdviser(preferences),
    priceCheck: createPriceCheck({ host, store, settings, preferences, billing, isOffline: environment.isOffline }),
    band: createBand({ host, memory, settings, preferences, screen }),
    meters: createMeters(host, memory, preferences),
    panes: createPanes({ host, memory, settings, screen }),
    /** The reading of a conversation that was there before, and the storing of the turn that ended last. */
    recalling: createPending(),
    closing: createPending(),
  };
}
