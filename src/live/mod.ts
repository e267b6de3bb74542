import type { PluginOptions } from 'claude-code';
import { createArchive } from '../account/archive';
import { createCompactBooks } from '../account/compacts';
import { createLedger } from '../account/ledger';
import { createLimitRates } from '../account/limit-rates';
import { createPrefixCosts } from '../account/prefix-costs';
import { createBand } from '../band/band';
import { createBudget } from '../band/budget';
import { createGuardNotice } from '../band/guard-notice';
import { createMeters } from '../band/meters';
import { createPanes } from '../band/panes';
import { createPauseNotice } from '../band/pause-notice';
import { questionFor } from '../band/question';
import { createCompactor } from '../cache/compactor';
import { createCacheLife } from '../cache/life';
import { createCacheTimer } from '../cache/timer';
import { createWrapUps } from '../cache/wrap-up';
import { researchEndpoint } from '../helpers/research';
import { createCallCounter, createPending } from '../host/async';
import type { Environment } from '../host/environment';
import { createAttempt } from '../host/faults';
import type { Host } from '../host/host';
import { recallMemory } from '../host/memory';
import { createScreen } from '../host/screen';
import { createSignature } from '../playbooks/signature';
import { catalogFor, createBilling } from '../pricing/billing';
import { ratingFrom } from '../rater/ask-model';
import { createAdviser } from '../report/adviser';
import type { Standing } from '../router/consent';
import { readLimits } from '../settings/limits';
import { loadSettings } from '../settings/load';
import { createPreferences } from '../settings/preferences';
import { isActiveIn, type SettingKey, VERSION } from '../settings/schema';
import { openStore } from '../store/store';
import { createParts } from '../turn/parts';
import { createCarrier } from './carry';
import { isStillOn } from './checks';
import { createFallback } from './fallback';
import type { HomeKeeper } from './home';
import { createInbox } from './inbox';
import { createLists } from './lists';
import { createOutlook } from './outlook';
import { createPriceCheck } from './price-check';
import { createSideCalls } from './side-calls';

/** The parts of a turn, and those that only a live session has. It holds no state of its own, and no part ever sees it. */
export type Mod = Awaited<ReturnType<typeof createMod>>;

/** For code that needs only a few of them. */
export type Takes<Names extends keyof Mod> = Pick<Mod, Names>;

export async function createMod(real: Host, options: PluginOptions, environment: Environment, homeKeeper: HomeKeeper) {
  // The parts take the session to be at home, on whichever model a resume has left it.
  const host: Host = { ...real, model: homeKeeper.homeModel, configRows: homeKeeper.homeRows };
  const { variables, configDir, isOffline } = environment;
  const store = openStore(host, configDir);
  const [{ settings, chosen, complaints, changeSetting }, limits, { memory, remember, wasReloaded }] =
    await Promise.all([loadSettings(host, options, store), readLimits(host, variables), recallMemory(host, VERSION)]);
  for (const line of complaints) host.log(line);
  const [attempt, archive] = [createAttempt(memory, host.log), createArchive(host, store)];
  const [preferences, billing] = [createPreferences(store, memory), createBilling(memory, catalogFor(variables))];
  const screen = createScreen(host, billing.isSubscription, () => settings.band !== 'off');
  const services = {
    host,
    settings,
    memory,
    attempt,
    billing,
    environment,
    preferences,
    screen,
    isActive: isActiveIn(settings),
  };
  const [endpoint, buyRating] = [researchEndpoint(services), ratingFrom(host, billing)];
  const outlook = createOutlook(services, store, variables);
  function onStanding(standing: Standing): void {
    const announce = () => screen.announce(questionFor(standing, outlook.shares(), settings, billing.seenTtl()));
    if (!standing.isFirst) return void announce();
    void attempt(() => outlook.load().then(announce));
  }
  const parts = createParts({
    ...services,
    chosen,
    endpoint,
    buyRating,
    store,
    archive,
    isOffHome: homeKeeper.isOffHome,
    onStanding,
  });
  const { choices, tracker, events } = parts;
  choices.noteLimits(limits);

  const sideCalls = createSideCalls(parts);
  const [ledger, carrier, wrapUps] = [
    createLedger(parts, sideCalls.noteUnseen),
    createCarrier(parts),
    createWrapUps(parts, configDir),
  ];
  // A compact runs on the session's real model.
  const compactBooks = createCompactBooks({ ...parts, host: real, ledger }, carrier.leave);
  const compactor = createCompactor({
    ...parts,
    wrapUps,
    compactBooks,
    hasCompactHook: () => choices.limits().hasCompactHook === true,
  });
  return {
    ...parts,
    homeKeeper,
    wrapUps,
    compactor,
    wasReloaded,
    outlook,
    sideCalls,
    announcePauses: createPauseNotice(parts, () => parts.history.totals().trials),
    ledger,
    carrier,
    remember: () => attempt(remember),
    /** A changed setting reloads the module, so the parts' states are handed over first. */
    changeSetting: (key: SettingKey, typed: string) => attempt(remember).then(() => changeSetting(key, typed)),

    inbox: createInbox(memory, (spend) => host.finishBeforeExit(attempt(() => events.keep({ type: 'rating', spend })))),
    fallback: createFallback(host),
    signature: createSignature(memory),
    timer: createCacheTimer({ ...parts, wrapUps, compactor }, () => isStillOn(parts), carrier.leave),
    cacheLife: createCacheLife(parts, variables, choices.limits, tracker.conversation),
    prefixCosts: createPrefixCosts(parts, configDir),
    countCall: createCallCounter(),
    priceCheck: createPriceCheck(parts, store, isOffline),
    band: createBand(parts),
    meters: createMeters(parts),
    budget: createBudget(parts),
    limitRates: createLimitRates(parts, archive),
    lists: createLists(parts, store, configDir),
    adviser: createAdviser(host, store),
    noteGuard: createGuardNotice(parts),
    panes: createPanes(parts),
    /** The reading of a conversation that was there before, and the storing of the turn that ended last. */
    recalling: createPending(),
    closing: createPending(),
  };
}
