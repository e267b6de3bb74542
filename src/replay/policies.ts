import { needsPing } from '../cache/absence';
import { compactAdvice } from '../cache/advice';
import { type Habits, MIN_BREAK_MS } from '../cache/habits';
import { isCompactCheaper } from '../cache/keep-warm';
import { COMPACT, compactPrice, stakesOf } from '../cache/prices';
import { rewriteUsd } from '../pricing/estimate';
import { type Catalog, findModel, type Model, type Target } from '../pricing/models';
import { NO_TOKENS, type Ttl, total, usdByBucket } from '../pricing/tokens';
import { cachedTokens, cacheKeyOf } from '../pricing/warmth';
import type { Rating } from '../rater/rating';
import { modelVerdict, type Task, taskAfter, unrated, verdictWithoutCall } from '../rater/task';
import { stepScale } from '../report/calibration';
import { NO_SUMS } from '../report/sums';
import { chooseRoute, type Facts, type Option, savingOptions } from '../router/choose';
import { BARS } from '../router/pacing';
import { sum } from '../store/sum';
import { charge, compact, type Meter, newMeter, ping, situationAt } from './meter';
import { arrive, NO_LIMITS, type Played, playTurn, type Rules, type Way, wait } from './play';
import type { Transcript, Turn } from './transcript';

export const POLICIES = ['stay', 'effort-only', 'cache-blind', 'rightsize', 'rightsize+compact', 'hindsight'] as const;
export type Policy = (typeof POLICIES)[number];

export type Scenario = {
  catalog: Catalog;
  home: Target;
  ttl: Ttl;
  /** What the model would have rated the prompt. */
  ratingOf(turn: Turn): Rating | undefined;
};

/** A rating call's tokens, apart from the prompt's. */
export const RATING_TOKENS = { input: 900, prompt: 900, output: 80 };
const COMPACT_AT_TOKENS = 367_000;
/** How long a session is taken to stay open after its last turn. */
const LAST_BREAK_MS = 24 * 3_600_000;
const MAX_BREAKS = 200;

/** Plays sessions under one policy, oldest first, learning from each what rightsize would have learned. */
export function createPlayer(policy: Policy, { catalog, home, ttl, ratingOf }: Scenario) {
  const [light, haiku, heavy] = ['sonnet', 'haiku', 'opus'].map((name) => findModel(catalog, name) as Model);
  const isRightsize = policy === 'rightsize' || policy === 'rightsize+compact';
  let { calibration } = NO_SUMS;
  let habits: Habits = { breaks: [], startMinutes: [] };

  function factsAt(played: Played, turn: Turn): Facts {
    const [first] = turn.requests as [Turn['requests'][number]];
    const { meter, tokens } = arrive(played, first);
    const mayMove = policy !== 'effort-only';
    return {
      situation: situationAt(meter, first.atMs, tokens),
      roster: { light, haiku, heavy },
      limits: NO_LIMITS,
      permits: { lowered: true, cheaper: mayMove, handOff: mayMove && policy !== 'cache-blind', stronger: isRightsize },
      canKeepWarm: true,
      pace: 'usual',
      stepScale: stepScale(calibration),
      isPaused: () => false,
    };
  }

  /** The bill so far, and the write that the home cache is owed before the next turn can run there. */
  function committedUsd({ meter }: Played) {
    const situation = situationAt(meter, meter.lastAtMs, meter.tokens);
    const ready = needsPing(situation, home, meter.absence) ? ping(meter, meter.lastAtMs) : meter;
    const cached = Math.max(cachedTokens(ready.warmth, home, situation), meter.prefixTokens);
    return total(ready.usd) + rewriteUsd(home.model, Math.max(0, meter.tokens - cached), ttl);
  }

  /** Tries every route on the requests that really followed. A cheaper model has the router's bar to clear here too. */
  function playBest(played: Played, { requests }: Turn, ways: readonly Way[]) {
    const play = (way: Way) => playTurn(played, requests, way, { keepsHomeInReach: true });
    const stayed = play({ kind: 'stay', target: home });
    const usdOf = (end: Played) => committedUsd(end) - committedUsd(played);
    const allowed = ways.flatMap((way) => {
      const end = play(way);
      return way.kind === 'lowered' || usdOf(end) < BARS.usual * usdOf(stayed) ? [end] : [];
    });
    return allowed.reduce((best, end) => (usdOf(end) < usdOf(best) ? end : best), stayed);
  }

  function playBaseline(played: Played, turn: Turn): Played {
    const staying: Way = { kind: 'stay', target: home };
    const rating = policy === 'stay' || !turn.prompt ? undefined : ratingOf(turn);
    const options =
      rating && !rating.unsure
        ? savingOptions(factsAt(played, turn), { rating, isGoAhead: turn.prompt?.local?.kind === 'go-ahead' })
        : [];
    if (policy === 'hindsight')
      return playBest(
        played,
        turn,
        options.map((option) => ({ ...option, rating })),
      );
    const byListPrice = (a: Option, b: Option) => a.target.model.rates.output - b.target.model.rates.output;
    return playTurn(played, turn.requests, options.toSorted(byListPrice)[0] ?? staying, {});
  }

  function playRightsize(played: Played, turn: Turn, task: Task | undefined) {
    const rules: Rules = { keepsHomeInReach: true, steers: true, habits };
    const { prompt, requests } = turn;
    if (!prompt || prompt.wish) return { played: playTurn(played, requests, { kind: 'stay', target: home }, rules) };
    const facts = factsAt(played, turn);
    const known = verdictWithoutCall(prompt, facts, task, '');
    const rating = ratingOf(turn);
    const verdict = known ?? (rating ? modelVerdict(rating, task) : unrated('no-answer'));
    const call = {
      ...NO_TOKENS,
      input: RATING_TOKENS.input + Math.min(RATING_TOKENS.prompt, prompt.tokens),
      output: RATING_TOKENS.output,
    };
    const meter = known ? played.meter : charge(played.meter, usdByBucket(light as Model, call));
    const { route, estimate } = (verdict.rating && chooseRoute(facts, verdict)) ?? {};
    const target =
      route && route.kind !== 'stay' ? { model: findModel(catalog, route.model) as Model, effort: route.effort } : home;
    const way = { kind: route?.kind ?? 'stay', target, rating: verdict.rating };
    const after = playTurn({ ...played, meter }, requests, way, rules);
    if (estimate && (way.kind === 'stay' || way.kind === 'lowered')) {
      const [read, output] = [after.meter.usd.read - meter.usd.read, after.meter.usd.output - meter.usd.output];
      calibration = sum(calibration, { turns: 1, estimate: estimate.raw.routeUsd, actual: read + output });
    }
    return { played: after, task: taskAfter(task, '', verdict) };
  }

  function takeAdvice(played: Played, requests: number): Played {
    const { meter, recordedTokens } = played;
    const cached = meter.warmth[cacheKeyOf(home)]?.tokens ?? 0;
    const advice = compactAdvice({
      price: compactPrice(home.model, meter.tokens, cached, ttl),
      tokens: meter.tokens,
      compactAtTokens: COMPACT_AT_TOKENS,
      requests,
      isWarm: true,
      isCheaperThanWarming: isCompactCheaper({ habits, ttl, stakes: stakesOf(home.model, meter.tokens, cached, ttl) }),
    });
    return advice
      ? { meter: compact(meter, meter.lastAtMs), recordedTokens, cutTokens: recordedTokens - COMPACT.leftTokens }
      : played;
  }

  function takeBreak(meter: Meter, untilMs: number, didReturn: boolean) {
    const after = wait(meter, untilMs, habits, false);
    const ms = untilMs - meter.lastAtMs;
    if (ms >= MIN_BREAK_MS) habits = { ...habits, breaks: [...habits.breaks, { ms, didReturn }].slice(-MAX_BREAKS) };
    return after;
  }

  return function playSession({ turns }: Transcript): Meter {
    const prefixTokens = Math.min(COMPACT.prefixTokens, turns[0]?.requests[0]?.tokens.read ?? 0);
    let played: Played = { meter: newMeter(home, ttl, prefixTokens), cutTokens: 0, recordedTokens: 0 };
    let task: Task | undefined;
    let requests = 0;
    for (const [at, turn] of turns.entries()) {
      if (!isRightsize) {
        played = playBaseline(played, turn);
        continue;
      }
      ({ played, task } = { task: undefined, ...playRightsize(played, turn, task) });
      requests += turn.requests.length;
      if (policy === 'rightsize+compact') played = takeAdvice(played, requests);
      const nextMs = turns[at + 1]?.requests[0]?.atMs;
      played = {
        ...played,
        meter: takeBreak(played.meter, nextMs ?? played.meter.lastAtMs + LAST_BREAK_MS, nextMs !== undefined),
      };
    }
    return played.meter;
  };
}
