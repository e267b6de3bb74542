import type { PluginOptions } from 'claude-code';
import { createPrefixCosts } from '../account/prefix-costs';
import { createBand } from '../band/band';
import { createGuardNotice } from '../band/guard-notice';
import { createMeters } from '../band/meters';
import { createPanes } from '../band/panes';
import { createCompactor } from '../cache/compact';
import { createCompactBooks } from '../cache/compact-books';
import { createCacheLife } from '../cache/life';
import { createCacheTimer } from '../cache/timer';
import { createWrapUps } from '../cache/wrap-up';
import { researchEndpoint } from '../helpers/research';
import type { Environment } from '../host/environment';
import { createAttempt } from '../host/faults';
import type { Host } from '../host/host';
import { recallMemory } from '../host/memory';
import { createPending } from '../host/queue';
import { createScreen } from '../host/screen';
import { createSignature } from '../playbooks/signature';
import { catalogFor, createBilling } from '../pricing/billing';
import { ratingFrom } from '../rater/ask-model';
import { readLimits } from '../settings/limits';
import { loadSettings } from '../settings/load';
import { createPreferences } from '../settings/preferences';
import { type SettingKey, VERSION } from '../settings/schema';
import { openStore } from '../store/store';
import { createParts } from '../turn/parts';
import { bookHelperCompact } from '../turn/step';
import { createCarrier } from './carry';
import { isStillOn } from './checks';
import { createFallback } from './fallback';
import type { HomeKeeper } from './home';
import { createInbox } from './inbox';
import { createLedgerReader } from './ledger';
import { createPriceCheck } from './price-check';
import { createToolCalls } from './tool-calls';

/** The parts of a turn, and those that only a live session has. It holds no state of its own, and no part ever sees it. */
export type Mod = Awaited<ReturnType<typeof createMod>>;

export async function createMod(real: Host, options: PluginOptions, environment: Environment, homeKeeper: HomeKeeper) {
  // The parts take the session to be at home, on whichever model a resume has left it.
  const host: Host = { ...real, model: homeKeeper.homeModel, configRows: homeKeeper.homeRows };
  const { variables, configDir, isOffline } = environment;
  const [{ settings, chosen, complaints, changeSetting }, limits, { memory, remember, wasReloaded }] =
    await Promise.all([loadSettings(host, options), readLimits(host, variables), recallMemory(host, VERSION)]);
  for (const line of complaints) host.log(line);
  const attempt = createAttempt(memory, host.log);
  const store = openStore(host, configDir);
  const preferences = createPreferences(store, memory);
  const billing = createBilling(memory, catalogFor(variables));
  const below = {
    host,
    settings,
    memory,
    attempt,
    billing,
    environment,
    preferences,
    screen: createScreen(host, billing.isSubscription, () => settings.band !== 'off'),
  };
  const endpoint = researchEndpoint(below);
  const parts = createParts({
    ...below,
    chosen,
    endpoint,
    isAstray: homeKeeper.isAstray,
    buyRating: ratingFrom(host, billing),
    store,
  });
  const { choices, tracker, planner, books } = parts;
  choices.noteLimits(limits);

  const ledger = createLedgerReader(parts);
  const carrier = createCarrier(parts);
  const wrapUps = createWrapUps(host, configDir, tracker);
  const compactBooks = createCompactBooks({
    ...below,
    host: real,
    tracker,
    results: parts.compactResults,
    record: (event) => books.keepEvent(event).finally(carrier.leave),
    recordForHelper: (chat, usage, nowMs) => bookHelperCompact(parts, chat, usage, nowMs),
  });
  const compactor = createCompactor({
    ...below,
    tracker,
    wrapUps,
    compactBooks,
    readLedger: ledger.beforeRequest,
    hasCompactHook: () => choices.limits().hasCompactHook === true,
  });
  return {
    ...parts,
    homeKeeper,
    wrapUps,
    compactor,
    wasReloaded,
    ledger,
    carrier,
    remember: () => attempt(remember),
    /** A changed setting reloads the module, so the parts' states are handed over first. */
    changeSetting: (key: SettingKey, typed: string) => attempt(remember).then(() => changeSetting(key, typed)),

    inbox: createInbox(memory, (spend) =>
      host.finishBeforeExit(attempt(() => books.keepEvent({ type: 'rating', spend }))),
    ),
    fallback: createFallback(host),
    signature: createSignature(memory),
    timer: createCacheTimer({ ...below, tracker, planner, wrapUps }, compactor, () => isStillOn(parts), carrier.leave),
    cacheLife: createCacheLife(below, variables, choices.limits, tracker.conversation),
    prefixCosts: createPrefixCosts(below, configDir),
    toolCalls: createToolCalls(),
    priceCheck: createPriceCheck(below, store, isOffline),
    band: createBand(below, () => parts.consent.standing() !== undefined),
    meters: createMeters(below),
    noteGuard: createGuardNotice(below),
    panes: createPanes(below),
    /** The reading of a conversation that was there before, and the storing of the turn that ended last. */
    recalling: createPending(),
    closing: createPending(),
  };
}
