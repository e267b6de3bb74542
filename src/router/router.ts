import { isLight, type Situation } from '../conversation/estimate';
import { isWeaker } from '../pricing/model-id';
import { namesOf, type Target } from '../pricing/models';
import { ttlSchema } from '../pricing/tokens';
import type { Prompt } from '../rater/prompts';
import type { Rating } from '../rater/rating';
import { targetAt } from '../settings/limits';
import type { SettingKey } from '../settings/schema';
import type { Uses } from '../settings/uses';
import { amount, byName } from '../text/shapes';
import type { Choices } from './choices';
import { type Barred, chooseRoute, type Facts, type Job, type Way } from './choose';
import type { Change, Consent, Need } from './consent';
import { type Decision, keptHome, type Reason } from './decision';
import { isStrong } from './floor';
import { researchQuestion, routeQuestion } from './questions';
import { allowedModel, cheaperTarget, fits, mayNeedCredits } from './roster';
import type { Stay } from './stay';
import { pauseOf, type Trials } from './trust';

const RATERS = ['sonnet', 'haiku'];
/** Long enough for an overload or a rate limit to pass. */
const REST_MS = 10 * 60_000;

const CHANGES = {
  lowered: 'lowering',
  cheaper: 'cheaperModel',
  'hand-off': 'cheaperModel',
  stronger: 'strongerModel',
} as const;

type Keys =
  | `${'light' | 'heavy'}Model`
  | 'handOffs'
  | 'cache'
  | 'beforeCold'
  | 'usageGuard'
  | 'minEffort'
  | 'hardWork'
  | 'lightFirst'
  | Change;
type Given = Uses<never, Keys, 'billing'> & {
  /** The settings that the user made. */
  chosen: readonly SettingKey[];
  choices: Choices;
  consent: Consent;
  stay: Stay;
  /** What the user's past turns have taught. */
  learned(): { stepScale: number; trials: Trials };
};

/** Decides where a turn runs. */
export function createRouter({ memory, settings, chosen, billing, choices, consent, stay, learned }: Given) {
  /** By model key, until when each that failed is passed over. */
  const state = memory.keep('router', 'process', { restingUntilMs: byName(amount) });
  const isGuarded = (nowMs: number) => billing.pace(nowMs, settings.usageGuard) === 'guarded';
  const isPinSetAside = (nowMs: number) => choices.pin() === 'heavy' && isGuarded(nowMs);
  /** At the usage guard, extra spend stops unless the user has set its rule. */
  const isHeldByGuard = (rule: 'strongerModel' | 'raising', nowMs: number) =>
    isGuarded(nowMs) && (!chosen.includes(rule) || settings[rule] === 'ask first');

  const raters = () =>
    RATERS.map((name) => allowedModel(billing.find, choices.limits(), name)).filter((model) => model !== undefined);

  /** The model of that name, if a turn may be sent to it. */
  function available(name: string, nowMs: number) {
    const model = allowedModel(billing.find, choices.limits(), name);
    if (!model || choices.limits().isModelFixed || (state().restingUntilMs[model.key] ?? 0) > nowMs) return undefined;
    return billing.isPerToken() || billing.isCloud || !mayNeedCredits(model) ? model : undefined;
  }

  /** A model that the user named outranks the table and the price, but must still be able to take the turn. */
  function runOn({ home, nowMs, contextTokens }: Situation, name: string, reason: Reason): Decision {
    if (billing.find(name)?.key === home.model.key || name === home.model.family)
      return keptHome(namesOf(home), reason);
    const model = available(name, nowMs);
    if (!model || !fits(model, contextTokens)) return keptHome(namesOf(home), { kind: 'unavailable' });
    return { route: { kind: 'pinned', ...namesOf(targetAt(model, home.effort, choices.limits())) }, reason };
  }

  /** A route is open where its change needs one of `accepted`, unless it is `barred`. */
  function factsOf(
    situation: Situation,
    barred?: Barred,
    accepted: readonly Need[] = ['yes', 'ask', 'ask-once'],
  ): Facts {
    const { home, nowMs } = situation;
    const [light, haiku, heavy] = [settings.lightModel, 'haiku', settings.heavyModel].map((name) =>
      available(name, nowMs),
    );
    const isOpen = (change: Change) => accepted.includes(consent.needFor(change));
    const limits = choices.limitsAt(home);
    const mayChangeModel = choices.pin() !== 'off';
    const mayGoDown = !choices.isEffortPicked(home);
    const cheaper = mayGoDown && mayChangeModel && isOpen('cheaperModel');
    const inPlace = cheaper && (situation.isHelper || !stay.ended());
    const lightTarget = settings.lightFirst === 'on' && inPlace && light && cheaperTarget(light, home, limits);
    const { stepScale, trials } = learned();
    return {
      situation,
      roster: { light, haiku, heavy },
      raters: raters(),
      limits,
      permits: {
        lowered: mayGoDown && isOpen('lowering'),
        cheaper: inPlace,
        handOff: cheaper && settings.handOffs === 'on' && !limits.isSubagentModelFixed,
        stronger: mayChangeModel && isOpen('strongerModel') && !isHeldByGuard('strongerModel', nowMs),
        raised: settings.hardWork === 'high effort',
        ...barred,
      },
      isLightFirst: Boolean(lightTarget && isLight(home, lightTarget)),
      canKeepWarm: settings.cache === 'on' && !['off', 'ask me'].includes(settings.beforeCold),
      pace: billing.pace(nowMs, settings.usageGuard),
      minEffort: settings.minEffort,
      stepScale,
      isPaused: (key) => pauseOf(trials, key) !== undefined,
    };
  }

  /** A mode of Claude Code's, or an effort that the user picked, keeps a turn as it is. From a light model, hard work may still move up. */
  function leftAlone(home: Target) {
    const by = choices.mode() ?? (isStrong(home) && choices.isEffortPicked(home) ? 'effort' : undefined);
    return by && keptHome(namesOf(home), { kind: 'override', by });
  }

  const withoutAsking = (situation: Situation, job: Job, barred?: Barred) =>
    chooseRoute(factsOf(situation, barred, ['yes']), job);
  function asking(situation: Situation) {
    const isKnown = situation.isHelper || billing.seenTtl();
    return { ...factsOf(situation), lives: isKnown ? [situation.ttl] : ttlSchema.options };
  }
  const wayOf = ({ home }: Situation, { route }: Decision): Way => ({
    kind: route.kind,
    target: billing.target(route) ?? home,
  });

  return {
    available,
    raters,
    factsOf,
    withoutAsking,
    /** The conversation is on the light model, or is to go there whenever it may. */
    belongsOnLight: (situation: Situation) => situation.isStaying || factsOf(situation).isLightFirst,
    leftAlone,
    askAboutResearch: (situation: Situation, rating: Rating, reader: Target) =>
      consent.ask('cheaperModel', () => {
        const no = withoutAsking(situation, { rating, isGoAhead: false }, { cheaper: false, handOff: false });
        return researchQuestion(asking(situation), rating, reader, wayOf(situation, no));
      }),
    isPinSetAside,
    isHeldByGuard,
    rest(name: string, nowMs: number) {
      state().restingUntilMs[billing.find(name)?.key ?? name] = nowMs + REST_MS;
    },

    /** The decision, where the user has made it. */
    usersDecision(situation: Situation, { wish }: Prompt): Decision | undefined {
      const { home, nowMs } = situation;
      const isOrder = wish?.kind === 'run-on' && !(wish.onlyMovesUp && isWeaker(wish.family, home.model.family));
      if (isOrder) return runOn(situation, wish.family, { kind: 'override', by: 'prompt' });
      if (choices.mode()) return leftAlone(home);
      if (wish)
        return keptHome(namesOf(home), { kind: 'override', by: wish.kind === 'ultrathink' ? 'ultrathink' : 'prompt' });
      const pin = choices.pin();
      const isPinned = (pin === 'heavy' || pin === 'light') && !isPinSetAside(nowMs);
      return isPinned ? runOn(situation, settings[`${pin}Model`], { kind: 'pin' }) : leftAlone(home);
    },

    /** Chooses, and asks where the settings say so. A no, or no answer, gets the best route that needs no question. */
    async decide(situation: Situation, job: Job, barred?: Barred, isDeclined = false): Promise<Decision> {
      if (!isDeclined) {
        const best = chooseRoute(factsOf(situation, barred), job);
        const { kind } = best.route;
        // The setting `hardWork` is itself the user's yes to a raise.
        if (kind === 'stay' || kind === 'pinned' || kind === 'raised') return best;
        const question = () =>
          routeQuestion(
            asking(situation),
            job.rating,
            wayOf(situation, best),
            wayOf(situation, withoutAsking(situation, job, barred)),
          );
        if (await consent.ask(CHANGES[kind], question)) return best;
      }
      const other = withoutAsking(situation, job, barred);
      return other.route.kind === 'stay' ? { ...other, reason: { kind: 'declined' } } : other;
    },
  };
}
