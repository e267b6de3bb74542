import type { Situation } from '../pricing/estimate';
import { isWeaker } from '../pricing/model-id';
import { findModel } from '../pricing/models';
import type { Prompt } from '../rater/prompts';
import { rate } from '../rater/rate';
import { type Before, type Rated, unrated } from '../rater/verdict';
import { stepScale } from '../report/calibration';
import type { App } from '../session/app';
import { historyOrNot } from '../session/history';
import {
  availabilityOf,
  catalogOf,
  hostModeOf,
  isAtUsageGuard,
  isEffortPicked,
  isHeldByGuard,
  limitsOf,
  paceAt,
} from '../session/situation';
import { askLeave, consentFor } from './ask';
import { chooseRoute, type Facts, type Job, type Permits, settingOf } from './choose';
import type { Change, Consent } from './consent';
import { type Decision, type Reason, stay } from './decision';
import { isStrong } from './floor';
import { routeQuestion } from './questions';
import { allowedModel, availableModel, fits, targetAt } from './roster';
import { standingOf } from './trust';

export type Routing = Partial<Rated> & { decision: Decision; waitMs?: number };

const RATERS = ['sonnet', 'haiku'];

const CHANGES = {
  lowered: 'lowering',
  cheaper: 'cheaperModel',
  'hand-off': 'cheaperModel',
  stronger: 'strongerModel',
} as const;

/** A model that the user named outranks the table and the price, but must still be able to take the turn. */
function runOn(app: App, situation: Situation, name: string, reason: Reason): Decision {
  const { home } = situation;
  const named = findModel(catalogOf(app), name);
  const isHome = named?.key === home.model.key || name === home.model.family;
  if (isHome) return stay(settingOf(home), reason);
  const model = availableModel(availabilityOf(app, situation.nowMs), name);
  if (!model || !fits(model, situation.contextTokens)) return stay(settingOf(home), { kind: 'unavailable' });
  return { route: { kind: 'pinned', ...settingOf(targetAt(model, home.effort, app.limits)) }, reason };
}

export const isPinSetAside = (app: App, nowMs: number) =>
  app.session.preferences.pin === 'heavy' && isAtUsageGuard(app, nowMs);

export function usersDecision(app: App, situation: Situation, { wish }: Prompt): Decision | undefined {
  const { pin } = app.session.preferences;
  const home = settingOf(situation.home);
  const isOrder = wish?.kind === 'run-on' && !(wish.onlyMovesUp && isWeaker(wish.family, situation.home.model.family));
  if (isOrder) return runOn(app, situation, wish.family, { kind: 'override', by: 'prompt' });
  const mode = hostModeOf(app);
  if (mode) return stay(home, { kind: 'override', by: mode });
  if (wish) return stay(home, { kind: 'override', by: wish.kind === 'ultrathink' ? 'ultrathink' : 'prompt' });
  if ((pin === 'heavy' || pin === 'light') && !isPinSetAside(app, situation.nowMs))
    return runOn(app, situation, app.settings[`${pin}Model`], { kind: 'pin' });
  // From a light model, hard work may still move up, at the effort that was picked.
  const isHeld = isStrong(situation.home) && isEffortPicked(app, situation.home);
  return isHeld ? stay(home, { kind: 'override', by: 'effort' }) : undefined;
}

/** The router's facts. A route is open where its consent is one of `accepted`, unless it is `barred`. */
export function factsOf(
  app: App,
  situation: Situation,
  barred: Partial<Permits> = {},
  accepted: readonly Consent[] = ['yes', 'ask', 'ask-once'],
): Facts {
  const availability = availabilityOf(app, situation.nowMs);
  const { lightModel, heavyModel, handOffs, cache } = app.settings;
  const [light, haiku, heavy] = [lightModel, 'haiku', heavyModel].map((name) => availableModel(availability, name));
  const consent = consentFor(app);
  const isOpen = (change: Change) => accepted.includes(consent(change));
  const mayChangeModel = app.session.preferences.pin !== 'off';
  const mayGoDown = !isEffortPicked(app, situation.home);
  const cheaper = mayGoDown && mayChangeModel && isOpen('cheaperModel');
  const permits = {
    lowered: mayGoDown && isOpen('lowering'),
    cheaper,
    handOff: cheaper && handOffs === 'on' && !app.limits.isSubagentModelFixed,
    stronger: mayChangeModel && isOpen('strongerModel') && !isHeldByGuard(app, 'strongerModel', situation.nowMs),
    ...barred,
  };
  const canKeepWarm = cache === 'on' && !['off', 'ask me'].includes(app.settings.beforeCold);
  const { sums, trials } = app.history.digest;
  return {
    situation,
    roster: { light, haiku, heavy },
    raters: RATERS.flatMap((name) => allowedModel(availability.catalog, app.limits, name) ?? []),
    limits: limitsOf(app, situation.home),
    permits,
    canKeepWarm,
    pace: paceAt(app, situation.nowMs),
    stepScale: stepScale(sums.calibration),
    isPaused: (key) => standingOf(trials[key]) === 'paused',
  };
}

/** Chooses, and asks where the settings say so. A no, or no answer, gets the best route that needs no question. */
export async function confirmRoute(
  app: App,
  situation: Situation,
  job: Job,
  barred: Partial<Permits> = {},
  isDeclined = false,
) {
  await historyOrNot(app);
  if (!isDeclined) {
    const best = chooseRoute(factsOf(app, situation, barred), job);
    const { kind } = best.route;
    if (kind === 'stay' || kind === 'pinned') return best;
    if (await askLeave(app, CHANGES[kind], routeQuestion(app, situation, job.rating, best))) return best;
  }
  const other = chooseRoute(factsOf(app, situation, barred, ['yes']), job);
  return other.route.kind === 'stay' ? { ...other, reason: { kind: 'declined' as const } } : other;
}

/** Decides where a prompt's turn runs, at its first request. It is too late there for a note, and so for a hand-off. */
export async function routePrompt(
  app: App,
  situation: Situation,
  prompt: Prompt,
  before: Before,
  interrupt: AbortSignal,
): Promise<Routing> {
  const { prepared } = prompt;
  const usersOwn = usersDecision(app, situation, prompt);
  if (usersOwn) return { decision: usersOwn };

  // Claude weighs what research brings back, so that stays on the user's model.
  const barred = prepared?.research ? { handOff: false, cheaper: false } : { handOff: false };
  const rated = prepared ?? (await rate(app, prompt, factsOf(app, situation, barred), interrupt, before));
  const verdict = interrupt.aborted ? unrated('no-answer') : rated.verdict;
  const routing = {
    verdict,
    task: rated.task,
    spend: prepared ? [] : rated.spend,
    waitMs: prepared || verdict.by === 'local' ? 0 : (await app.host.now()) - situation.nowMs,
  };
  if (verdict.by === 'nobody') {
    return { ...routing, decision: stay(settingOf(situation.home), { kind: 'unrated', why: verdict.why }) };
  }
  const handOff = isEffortPicked(app, situation.home) ? undefined : prepared?.handOff;
  const decision = handOff ?? (await confirmRoute(app, situation, verdict, barred, prepared?.isDeclined));
  return { ...routing, decision };
}
