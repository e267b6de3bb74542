import { estimateUsd, isLight, type Situation, unmadeWritesUsd } from '../conversation/estimate';
import { type HandedOff, HELPER_START_TOKENS, handOffUsd, sparedWritesUsd } from '../conversation/hand-off';
import { type Effort, isBelow } from '../pricing/effort';
import { isWeaker } from '../pricing/model-id';
import type { Model, Target } from '../pricing/models';
import { type Tokens, usdOf } from '../pricing/tokens';
import type { Pace } from '../pricing/windows';
import { type Rating, TRIVIAL, workOf } from '../rater/rating';
import type { Worth } from '../rater/verdict';
import { type Limits, targetAt } from '../settings/limits';
import type { Decision, Reason, RouteKind } from './decision';
import { allowsCheaper, type Floor, floorOf, isStrong } from './floor';
import { atLeast, cheaperTarget, fits } from './roster';
import { trustKey } from './trust';

/** Haiku, and a hand-off, must come in under this share of staying, since it also costs some quality. */
export const BARS: Record<Pace, number> = { usual: 0.7, ahead: 0.85, guarded: 1 };
/** One turn in ten ends within about a third of its rated steps, and a write of the conversation must pay on those too. */
const SHORT_TURN_SHARE = 1 / 3;
/** A hand-off keeps the user waiting, so it must beat every other route by this much. */
const HAND_OFF_MARGIN_USD = 0.1;

type Permits = Record<'lowered' | 'cheaper' | 'handOff' | 'stronger' | 'raised', boolean>;
export type Barred = Partial<Record<keyof Permits, false>>;

export type Facts = {
  situation: Situation;
  /** The models that are available for each role. */
  roster: { light?: Model; haiku?: Model; heavy?: Model };
  /** The models that may rate, the first choice first. */
  raters: readonly Model[];
  limits: Limits;
  permits: Permits;
  /** The setting `lightFirst` is on, and the light model could take a turn. */
  isLightFirst?: boolean;
  /** Whether the home cache is pinged while a helper works. */
  canKeepWarm: boolean;
  pace: Pace;
  /** Lowering stops here. */
  minEffort: Effort;
  /** How much longer the user's turns run than they are rated. */
  stepScale: number;
  isPaused(trustKey: string): boolean;
};

export type Job = { rating: Rating; isGoAhead: boolean; isSecondCorrection?: boolean };
/** One of the ways in which a turn can run. */
export type Way = { kind: RouteKind; target: Target };
/** `sparedUsd` is what staying would pay on top of its estimate and this route would not. */
type Option = Way & { usd: number; sparedUsd: number };

const rankUsd = ({ kind, usd, sparedUsd }: Option) => usd - sparedUsd + (kind === 'hand-off' ? HAND_OFF_MARGIN_USD : 0);

export function priceOption(
  { situation, canKeepWarm }: Facts,
  kind: RouteKind,
  target: Target,
  rating: HandedOff,
): Option {
  if (kind !== 'hand-off') {
    const sparedUsd = kind === 'cheaper' ? unmadeWritesUsd(situation, target, rating.steps) : 0;
    return { kind, target, usd: estimateUsd(situation, target, rating.steps), sparedUsd };
  }
  const usd = handOffUsd({ ...situation, canPing: situation.canPing && canKeepWarm }, target, rating);
  return { kind, target, usd, sparedUsd: sparedWritesUsd(situation, rating.steps) };
}

/** Whether the model's window can hold the turn. */
function hasRoom({ situation }: Facts, { kind, target }: Way, { steps }: Rating) {
  const startTokens = kind === 'hand-off' ? HELPER_START_TOKENS : situation.contextTokens;
  return fits(target.model, startTokens + steps * situation.step.growthTokens);
}

export const isOnLight = (home: Target, { kind, target }: Way) => kind === 'cheaper' && isLight(home, target);

function loweredOptions(facts: Facts, floor: Floor): Way[] {
  const { home } = facts.situation;
  const isOpen = facts.permits.lowered && !facts.limits.isEffortFixed;
  const effort = floor.effort && atLeast(floor.effort, facts.minEffort);
  if (!isOpen || !effort || !home.effort || !isBelow(effort, home.effort)) return [];
  return [{ kind: 'lowered', target: { model: home.model, effort } }];
}

function cheaperOptions(facts: Facts, floor: Floor, { rating, isGoAhead, isSecondCorrection }: Job): Way[] {
  const { situation, roster, permits, limits } = facts;
  const { home } = situation;
  const inPlace = facts.isLightFirst && !isSecondCorrection ? floorOf(rating, home, true) : floor;
  const all: Way[] = [];
  for (const model of [roster.light, roster.haiku]) {
    const target = model && isWeaker(model.family, home.model.family) && cheaperTarget(model, home, limits);
    if (!target) continue;
    if (permits.cheaper && allowsCheaper(inPlace, model)) all.push({ kind: 'cheaper', target });
    if (permits.handOff && isStrong(home) && rating.risk < 2 && allowsCheaper(floor, model))
      all.push({ kind: 'hand-off', target });
  }
  const options = all.filter((option) => hasRoom(facts, option, rating));
  // A go-ahead may follow its task onto the light model and no other. Nor does a stay make side trips.
  const onLight = options.filter((option) => isOnLight(home, option));
  return isGoAhead || (situation.isStaying && onLight.length > 0) ? onLight : options;
}

/** Every way to spend less that the floor and the user allow, whatever its price. */
export function openRoutes(facts: Facts, job: Job): Way[] {
  const floor = floorOf(job.rating, facts.situation.home);
  return [...loweredOptions(facts, floor), ...cheaperOptions(facts, floor, job)];
}

const savingOptions = (facts: Facts, { isGoAhead, isSecondCorrection }: Job, rating: Rating) =>
  openRoutes(facts, { rating, isGoAhead, isSecondCorrection }).map(({ kind, target }) =>
    priceOption(facts, kind, target, rating),
  );

function strongerOption(facts: Facts, effort: Effort, rating: Rating) {
  const { heavy } = facts.roster;
  if (!heavy || !isWeaker(facts.situation.home.model.family, heavy.family)) return undefined;
  const target = targetAt(heavy, facts.limits.isEffortFixed ? facts.situation.home.effort : effort, facts.limits);
  return hasRoom(facts, { kind: 'stronger', target }, rating)
    ? priceOption(facts, 'stronger', target, rating)
    : undefined;
}

/** A review, the highest risk, or a cause that is not known. */
const isForHighEffort = ({ kind, risk, depth }: Rating) => kind === 'review' || risk === 3 || depth === 3;

function raisedOption(facts: Facts, rating: Rating) {
  const {
    situation: { home },
    limits,
  } = facts;
  const target = targetAt(home.model, 'high', limits);
  const isHigher = home.effort && target.effort && isBelow(home.effort, target.effort);
  return isHigher && !limits.isEffortFixed ? priceOption(facts, 'raised', target, rating) : undefined;
}

function pays(facts: Facts, option: Option, stayUsd: number, rating: Rating) {
  const { kind, target, usd, sparedUsd } = option;
  if (isOnLight(facts.situation.home, option)) return rankUsd(option) < stayUsd;
  const isCheap =
    usd < (stayUsd + sparedUsd) * (kind === 'lowered' ? 1 : BARS[facts.pace]) && rankUsd(option) < stayUsd;
  if (!isCheap || kind === 'hand-off') return isCheap;
  const { steps, needsContext, checkable } = rating;
  const short = { steps: Math.ceil(steps * SHORT_TURN_SHARE), needsContext, checkable };
  const onRoute = priceOption(facts, kind, target, short);
  return onRoute.usd - onRoute.sparedUsd <= priceOption(facts, 'stay', facts.situation.home, short).usd;
}

export const calibrated = ({ stepScale }: Facts, rating: Rating): Rating => ({
  ...rating,
  steps: Math.max(1, Math.round(rating.steps * stepScale)),
});

/** Quality sets the floor, and price picks above it. */
export function chooseRoute(facts: Facts, job: Job): Decision {
  const rating = calibrated(facts, job.rating);
  const { home } = facts.situation;
  const staying = priceOption(facts, 'stay', home, rating);
  const byTable: Reason = { kind: 'work', work: workOf(rating) };
  const decide = (
    { kind, target, usd, sparedUsd }: Option,
    reason: Reason,
    pausedKeys?: string[],
    trustKey?: string,
  ): Decision => ({
    route: {
      kind,
      model: target.model.name,
      effort: target.effort,
      isStay: (!facts.situation.isHelper && isOnLight(home, { kind, target })) || undefined,
    },
    reason,
    trustKey,
    pausedKeys,
    estimate: {
      stayUsd: staying.usd + sparedUsd,
      routeUsd: usd,
      raw: {
        stayUsd: priceOption(facts, 'stay', home, job.rating).usd,
        routeUsd: priceOption(facts, kind, target, job.rating).usd,
      },
    },
  });

  const { stronger } = floorOf(rating, home);
  const wantsHigh = facts.permits.raised && isForHighEffort(rating);
  const moved = stronger && facts.permits.stronger && strongerOption(facts, wantsHigh ? 'high' : stronger, rating);
  const up = moved || (wantsHigh && raisedOption(facts, rating));
  if (up) return decide(up, byTable);
  if (stronger) return decide(staying, { kind: facts.permits.stronger ? 'unavailable' : 'declined' });

  const options = savingOptions(facts, job, rating);
  const paying = options
    .filter((option) => pays(facts, option, staying.usd, rating))
    .sort((a, b) => rankUsd(a) - rankUsd(b));
  const keys = paying.map(({ kind, target }) => trustKey(rating.kind, target.model.key, kind === 'lowered'));
  const at = keys.findIndex((key) => !facts.isPaused(key));
  const best = paying[at];
  const pausedKeys = [...new Set(best ? keys.slice(0, at) : keys)];
  if (best) return decide(best, byTable, pausedKeys, keys[at]);
  const reason: Reason = paying.length > 0 ? { kind: 'paused' } : options.length > 0 ? { kind: 'price' } : byTable;
  return decide(staying, reason, pausedKeys);
}

const HARDEST: Rating = { ...TRIVIAL, kind: 'review' };
/** The length at which a rating most often pays comes first. */
const EASIEST: Rating[] = [10, 30, 100, 3, 1].map((steps) => ({ ...TRIVIAL, checkable: true, steps }));

function couldSaveMore(facts: Facts, rating: Rating, usd: number) {
  const stayUsd = priceOption(facts, 'stay', facts.situation.home, rating).usd;
  return openRoutes(facts, { rating, isGoAhead: false }).some(({ kind, target }) => {
    const option = priceOption(facts, kind, target, rating);
    return stayUsd + option.sparedUsd - option.usd > usd && pays(facts, option, stayUsd, rating);
  });
}

/** What a rating could bring. `isWanted` where something other than the route depends on it. */
export function worthOfRating(facts: Facts, isWanted = false): Worth {
  const { raters, situation } = facts;
  const [rater] = raters;
  // A rater that is dearer than home costs more than most turns there do, so only a rare long one could pay for it.
  const couldSave = (tokens: Tokens) =>
    rater !== undefined &&
    !isWeaker(situation.home.model.family, rater.family) &&
    EASIEST.some((rating) => couldSaveMore(facts, rating, usdOf(rater, tokens)));
  return {
    raters,
    isLightFirst: facts.isLightFirst === true,
    couldMoveUp:
      (facts.permits.raised || !isStrong(situation.home)) &&
      chooseRoute(facts, { rating: HARDEST, isGoAhead: false }).route.kind !== 'stay',
    couldPayFor: (tokens) => isWanted || couldSave(tokens),
  };
}

/** Whether a turn that is on a cheaper model should do its next steps there, from what it has shown so far. */
export function isStillCheaper(situation: Situation, target: Target, steps: number) {
  return (
    estimateUsd(situation, target, steps) <
    estimateUsd(situation, situation.home, steps) + unmadeWritesUsd(situation, target, steps)
  );
}
