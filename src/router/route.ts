import { askLeave, consentFor } from '../band/ask';
import { routeQuestion } from '../band/questions';
import type { Situation } from '../pricing/estimate';
import { findModel } from '../pricing/models';
import type { Spend } from '../pricing/spend';
import { rate } from '../rater/rate';
import { unrated, type Verdict } from '../rater/task';
import type { App } from '../session/app';
import { availabilityOf, catalogOf } from '../session/situation';
import type { Prompt } from '../turn/prompts';
import { chooseRoute, type Facts, type Job, type Permits, settingOf } from './choose';
import type { Change, Consent } from './consent';
import { type Decision, type Reason, stay } from './decision';
import { availableModel, fits, targetAt } from './roster';

export type Routing = { decision: Decision; verdict?: Verdict; spend?: Spend[]; decidedAtMs?: number };

const CHANGES: Record<keyof Permits, Change> = {
  lowered: 'lowering',
  cheaper: 'cheaperModel',
  stronger: 'strongerModel',
};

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

function usersDecision(app: App, situation: Situation, { wish }: Prompt): Decision | undefined {
  const { pin } = app.session.preferences;
  const home = settingOf(situation.home);
  if (wish?.kind === 'run-on') return runOn(app, situation, wish.family, { kind: 'override', by: 'prompt' });
  if (wish) return stay(home, { kind: 'override', by: wish.kind === 'ultrathink' ? 'ultrathink' : 'prompt' });
  if (pin === 'heavy' || pin === 'light') return runOn(app, situation, app.settings[`${pin}Model`], { kind: 'pin' });
  return undefined;
}

function factsOf(app: App, situation: Situation, isOpen: (change: Change) => boolean): Facts {
  const availability = availabilityOf(app, situation.nowMs);
  const { lightModel, heavyModel } = app.settings;
  const [light, haiku, heavy] = [lightModel, 'haiku', heavyModel].map((name) => availableModel(availability, name));
  const mayChangeModel = app.session.preferences.pin !== 'off';
  const permits = {
    lowered: isOpen('lowering'),
    cheaper: mayChangeModel && isOpen('cheaperModel'),
    stronger: mayChangeModel && isOpen('strongerModel'),
  };
  return { situation, roster: { light, haiku, heavy }, limits: app.limits, permits };
}

/** Asks where the settings say so. A no, or no answer, gets the best route that needs no question. */
async function confirm(app: App, situation: Situation, job: Job, best: Decision, consent: (change: Change) => Consent) {
  const { kind } = best.route;
  if (kind === 'stay' || kind === 'pinned') return best;
  const change = CHANGES[kind];
  const question = routeQuestion(app, situation.home, job.rating, best);
  if (await askLeave(app, change, consent(change), question)) return best;
  const other = chooseRoute(
    factsOf(app, situation, (each) => consent(each) === 'yes'),
    job,
  );
  return other.route.kind === 'stay' ? { ...other, reason: { kind: 'declined' as const } } : other;
}

/** Decides where a prompt's turn runs. */
export async function routePrompt(
  app: App,
  situation: Situation,
  prompt: Prompt,
  interrupt: AbortSignal,
): Promise<Routing> {
  const usersOwn = usersDecision(app, situation, prompt);
  if (usersOwn) return { decision: usersOwn };

  const consent = consentFor(app);
  const facts = factsOf(app, situation, (change) => consent(change) !== 'no');
  const rated = await rate(app, prompt, facts, interrupt);
  const verdict = interrupt.aborted ? unrated('no-answer') : rated.verdict;
  const routing = { verdict, spend: rated.spend, decidedAtMs: await app.host.now() };
  if (verdict.by === 'nobody')
    return { ...routing, decision: stay(settingOf(situation.home), { kind: 'unrated', why: verdict.why }) };
  return { ...routing, decision: await confirm(app, situation, verdict, chooseRoute(facts, verdict), consent) };
}
