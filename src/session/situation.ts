import { type Situation, USUAL_STEP } from '../pricing/estimate';
import { type Catalog, findModel, type Target } from '../pricing/models';
import type { Ttl } from '../pricing/tokens';
import type { Setting } from '../router/decision';
import { paceOf } from '../router/pacing';
import { type Availability, isPicked, type Limits } from '../router/roster';
import type { App } from './app';

// Views of the session that the pure rules take as their facts.

export function catalogOf({ catalog, session: { learned } }: App): Catalog {
  return {
    ...catalog,
    drifts: learned.drifts,
    ids: { ...catalog.ids, ...learned.ids },
    doesEffortRewriteCache: catalog.doesEffortRewriteCache || learned.doesEffortRewriteCache,
  };
}

export function targetOf(app: App, { model: name, effort }: Setting): Target | undefined {
  const model = findModel(catalogOf(app), name);
  return model && { model, effort };
}

/** Until a response has shown it, the dearer life: a route that pays then pays on either. */
export const ttlOf = (app: App): Ttl => app.session.learned.ttl ?? '1h';

export function availabilityOf(app: App, nowMs: number): Availability {
  const { restingUntilMs, isPerToken } = app.session.learned;
  const resting = Object.entries(restingUntilMs).flatMap(([key, untilMs]) => (untilMs > nowMs ? [key] : []));
  return { catalog: catalogOf(app), limits: app.limits, resting, isPerToken: isPerToken || app.catalog.isCloud };
}

export function situationOf(app: App, home: Target, nowMs: number, position: number): Situation {
  const { conversation, learned } = app.session;
  const { tokens: contextTokens, warmth } = conversation;
  const canPing = learned.canPing && app.settings.cache === 'on';
  const { helperTtl } = app.limits;
  return { home, nowMs, position, ttl: ttlOf(app), helperTtl, contextTokens, warmth, step: USUAL_STEP, canPing };
}

/** Whether the effort is one that the user picked for this session, and has not told rightsize to lower anyway. */
export function isEffortPicked({ limits, session: { learned, preferences } }: App, home: Target) {
  if (limits.isEffortFixed || preferences.answers.lowerPickedEffort === 'yes') return false;
  return learned.savedEfforts.some((saved) => isPicked(home, saved));
}

export const limitsOf = (app: App, home: Target): Limits =>
  isEffortPicked(app, home) ? { ...app.limits, isEffortFixed: true } : app.limits;

/** A mode of Claude Code's in which the user has settled how turns run. */
export const hostModeOf = ({ session }: App) => (session.conversation.isPlanning ? 'plan' : session.hostMode);

/** The usage windows that have not reset since they were reported. */
export const windowsOf = (app: App, nowMs: number) =>
  app.session.learned.rateLimits.filter(({ resetsAt }) => !resetsAt || Date.parse(resetsAt) > nowMs);

export const isSubscription = (app: App) => app.session.learned.rateLimits.some(({ kind }) => kind !== 'spend_limit');

export const paceAt = (app: App, nowMs: number) => paceOf(windowsOf(app, nowMs), nowMs, app.settings.usageGuard);
export const isAtUsageGuard = (app: App, nowMs: number) => paceAt(app, nowMs) === 'guarded';

/** At the usage guard, extra spend stops unless the user has set its rule. */
export const isHeldByGuard = (app: App, rule: 'strongerModel' | 'raising', nowMs: number) =>
  isAtUsageGuard(app, nowMs) && (!app.chosen.includes(rule) || app.settings[rule] === 'ask first');
