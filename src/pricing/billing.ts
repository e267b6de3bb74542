import * as z from 'zod/mini';
import { isOn } from '../host/environment';
import type { CallResult, Variables } from '../host/host';
import type { Memory } from '../host/memory';
import { amount, byName, flag, listOf } from '../text/shapes';
import { type Charge, driftAfter, driftSchema } from './ledger';
import { FAMILIES, parseModelId } from './model-id';
import { CATALOG, type Catalog, findModel, type Model, type ModelEffort, type Row, type Target } from './models';
import { priceRequest, type Spend } from './spend';
import { type Tokens, type Ttl, tokensOf, total, ttlSchema, usdOf } from './tokens';
import { isOfPlan, paceOf, type UsageWindow, windowSchema } from './windows';

/** A loopback address may be a logging proxy or a gateway. It counts as direct until a change of effort shows otherwise. */
const DIRECT_URL = /^https?:\/\/(?:api\.anthropic\.com|localhost|127\.0\.0\.1|\[::1\])(?:[:/]|$)/i;

export function catalogFor({ providers, baseUrl, noBetas, aliases, noCaching }: Variables): Catalog {
  const isCloud = providers.some(isOn);
  const isGateway = Boolean(baseUrl?.trim()) && !DIRECT_URL.test(baseUrl?.trim() ?? '');
  const ids = Object.fromEntries(Object.entries(aliases).flatMap(([alias, id]) => (id?.trim() ? [[alias, id]] : [])));
  const uncached = FAMILIES.filter((family) => isOn(noCaching.all) || isOn(noCaching[family]));
  return { ...CATALOG, ids, isCloud, uncached, doesEffortRewriteCache: isCloud || isGateway || isOn(noBetas) };
}

export type Billing = ReturnType<typeof createBilling>;

/** How requests are billed here: each model's price, the cache's life and the usage windows, as responses have shown them. */
export function createBilling(memory: Memory, given: Catalog) {
  const state = memory.keep('billing', 'process', {
    ttl: z.optional(ttlSchema),
    windows: listOf(windowSchema),
    budget: z.optional(windowSchema),
    isPerToken: flag,
    /** The ids that aliases turned out to stand for. */
    ids: byName(z.string()),
    drifts: byName(driftSchema),
    /** By model key, Claude Code's price divided by ours, for the models whose price it says it guessed. */
    guesses: byName(amount),
    doesEffortRewriteCache: flag,
  });
  let listed = given;
  const found = new Map<string, Model | undefined>();

  function catalog(): Catalog {
    const { ids, drifts, doesEffortRewriteCache = listed.doesEffortRewriteCache } = state();
    return { ...listed, drifts, ids: { ...listed.ids, ...ids }, doesEffortRewriteCache };
  }

  function find(name: string) {
    if (!found.has(name)) found.set(name, findModel(catalog(), name));
    return found.get(name);
  }

  /** An alias or a provider's own name says nothing of the version, until a response does. */
  function noteAnswer(name: string, answeredBy: string) {
    if (name === answeredBy || state().ids[name] === answeredBy) return;
    const [named, answered] = [parseModelId(name), parseModelId(answeredBy)];
    if (!answered?.version || named?.version || (named && named.family !== answered.family)) return;
    state().ids[name] = answeredBy;
    found.clear();
  }

  /** Assumes the dearer life until a response shows the real one, since a route that pays then pays on either. */
  const ttl = () => state().ttl ?? '1h';
  /** The usage windows and the budget, unless they have reset since they were noted. */
  function windows(nowMs: number) {
    const { windows: reported, budget } = state();
    return (budget ? [...reported, budget] : reported).filter(
      ({ resetsAt }) => !resetsAt || Date.parse(resetsAt) > nowMs,
    );
  }

  return {
    catalog,
    find,
    noteAnswer,
    ttl,
    windows,
    seenTtl: () => state().ttl,
    pace: (nowMs: number, guardPercent: number) => paceOf(windows(nowMs), nowMs, guardPercent),
    reportedWindows: (): readonly UsageWindow[] => state().windows,
    noteBudget: (budget: UsageWindow | undefined) => state.set({ budget }),
    isSubscription: () => state().windows.some(isOfPlan),
    isPerToken: () => state().isPerToken === true,
    isCloud: given.isCloud,

    target({ model: name, effort }: ModelEffort): Target | undefined {
      const model = find(name);
      return model && { model, effort };
    },

    /** What a call of rightsize's own cost, or undefined if it reached no model. */
    priceCall(purpose: Spend['purpose'], name: string, { model = name, usage }: CallResult) {
      const tokens = tokensOf(usage, ttl());
      noteAnswer(name, model);
      return total(tokens) > 0 ? priceRequest(find(model), { purpose, model, tokens }) : undefined;
    },

    noteUsage: ({ promptCache, rateLimits }: { promptCache?: { ttl?: Ttl }; rateLimits: UsageWindow[] }) =>
      state.set({ ttl: promptCache?.ttl ?? state().ttl, windows: rateLimits }),

    /** Checks a step's charge against the shipped prices, since Claude Code's table is no newer than those. */
    noteCharge(name: string, tokens: Tokens, { usd, usage }: Charge, hasTools: boolean) {
      // Only the answer to a step shows that there are no windows.
      state.set({ isPerToken: !usage.rateLimits.some(isOfPlan) });
      const shipped = findModel(CATALOG, name);
      const model = shipped?.priceSource === 'listed' ? shipped : findModel(listed, name);
      const isGuess = usage.cost?.hasUnknownPrice && shipped?.priceSource !== 'listed';
      const listedUsd = model ? usdOf(model, tokens) : 0;
      if (!model || !usd || !listedUsd) return;
      const { drifts, guesses } = state();
      if (!isGuess) drifts[model.key] = driftAfter(drifts[model.key], usd / listedUsd, hasTools);
      else if (!hasTools || !guesses[model.key]) guesses[model.key] = usd / listedUsd;
      found.clear();
    },

    /** A request's cost in Claude Code's ledger. It differs from ours only if we have a newer price, or it has none. */
    inLedger({ model: name, tokens, usd, priceSource }: Spend) {
      if (priceSource === 'estimate') return 0;
      const [model, ownUsd] = [name ? find(name) : undefined, total(usd)];
      const guess = model && state().guesses[model.key];
      if (!model || guess || listed.rows === CATALOG.rows) return ownUsd * (guess ?? 1);
      const shipped = findModel({ ...catalog(), rows: CATALOG.rows }, name) ?? model;
      return ownUsd && (ownUsd * usdOf(shipped, tokens)) / usdOf(model, tokens);
    },

    noteEffortRewrite() {
      state().doesEffortRewriteCache = true;
      found.clear();
    },

    useRows(rows: readonly Row[]) {
      listed = { ...listed, rows };
      found.clear();
    },
  };
}
