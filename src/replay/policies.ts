import { needsPing } from '../cache/absence';
import { compactAdvice } from '../cache/advice';
import { type Habits, MIN_BREAK_MS } from '../cache/habits';
import { isCompactCheaper } from '../cache/keep-warm';
import { COMPACT, stakesOf } from '../cache/prices';
import { rewriteUsd } from '../pricing/estimate';
import { type Catalog, findModel, type Model, type Target } from '../pricing/models';
import { addTokens, type Ttl, total, usdByBucket } from '../pricing/tokens';
import { cachedTokens, cacheKeyOf } from '../pricing/warmth';
import type { Rating } from '../rater/rating';
import { NO_REPLY, ratingTokens } from '../rater/request';
import { type Task, taskAfter, unratedAfter } from '../rater/task';
import { unrated, verdictOf, verdictWithoutCall } from '../rater/verdict';
import { stepScale } from '../report/calibration';
import { NO_SUMS } from '../report/sums';
import { chooseRoute, type Facts, savingOptions } from '../router/choose';
import { BARS } from '../router/pacing';
import { NO_LIMITS } from '../router/roster';
import { sum } from '../store/sum';
import { arrive, compact, copyOf, type Meter, newMeter, ping, situationAt } from './meter';
import { playTurn, type Rules, type Way, wait } from './play';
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

/** No reply is kept from a transcript, so each is taken to be as long as this and to ask a question. */
const USUAL_REPLY = { text: '?'.padStart(2000), isCut: false };
const COMPACT_AT_TOKENS = 367_000;
/** How long a session is taken to stay open after its last turn. */
const LAST_BREAK_MS = 24 * 3_600_000;
const MAX_BREAKS = 200;

/** The bill so far, and the write that the home cache is owed before the next turn can run there. */
function committedUsd(played: Meter) {
  const { home, ttl, nowMs, tokens } = played;
  const situation = situationAt(played, nowMs, tokens);
  const meter = played.absence && needsPing(situation, home, played.absence) ? copyOf(played) : played;
  if (meter !== played) ping(meter, nowMs);
  const cached = Math.max(cachedTokens(meter.warmth, home, situation), meter.prefixTokens);
  return total(meter.usd) + rewriteUsd(home.model, Math.max(0, tokens - cached), ttl);
}

/** Tries every route on the requests that really followed. A cheaper model has the router's bar to clear here too. */
function playBest(meter: Meter, { requests }: Turn, ways: readonly Way[]) {
  const beforeUsd = committedUsd(meter);
  const attempt = (way: Way) => {
    const end = playTurn(copyOf(meter), requests, way, { keepsHomeInReach: true });
    return { way, end, usd: committedUsd(end) - beforeUsd };
  };
  const stayed = attempt({ kind: 'stay', target: meter.home });
  const allowed = ways.map(attempt).filter(({ way, usd }) => way.kind === 'lowered' || usd < BARS.usual * stayed.usd);
  return allowed.reduce((best, other) => (other.usd < best.usd ? other : best), stayed).end;
}

function takeAdvice(meter: Meter, requests: number, habits: Habits) {
  const { home, ttl, tokens } = meter;
  const stakes = stakesOf(home.model, tokens, meter.warmth[cacheKeyOf(home)]?.tokens ?? 0, ttl);
  const isCheaperThanWarming = isCompactCheaper({ habits, ttl, stakes });
  const facts = {
    price: stakes.compact,
    tokens,
    compactAtTokens: COMPACT_AT_TOKENS,
    requests,
    isWarm: true,
    isCheaperThanWarming,
  };
  if (compactAdvice(facts)) compact(meter);
}

/** Plays sessions under one policy, oldest first, learning from each what rightsize would have learned. */
export function createPlayer(policy: Policy, { catalog, home, ttl, ratingOf }: Scenario) {
  const [light, haiku, heavy] = ['sonnet', 'haiku', 'opus'].map((name) => findModel(catalog, name)) as [
    Model,
    Model,
    Model,
  ];
  const roster = { light, haiku, heavy };
  const isRightsize = policy === 'rightsize' || policy === 'rightsize+compact';
  const mayMove = policy !== 'effort-only';
  const permits = {
    lowered: true,
    cheaper: mayMove,
    handOff: mayMove && policy !== 'cache-blind',
    stronger: isRightsize,
  };
  const staying: Way = { kind: 'stay', target: home };
  let { calibration } = NO_SUMS;
  let habits: Habits = { breaks: [], startMinutes: [] };

  function factsAt(meter: Meter, { requests: [first] }: Turn): Facts {
    const situation = situationAt(meter, first?.atMs ?? 0, first ? arrive(meter, first) : 0);
    const scale = stepScale(calibration);
    return {
      situation,
      roster,
      raters: [light],
      limits: NO_LIMITS,
      permits,
      canKeepWarm: true,
      pace: 'usual',
      stepScale: scale,
      isPaused: () => false,
    };
  }

  function playBaseline(meter: Meter, turn: Turn) {
    const rating = policy === 'stay' || !turn.prompt ? undefined : ratingOf(turn);
    if (!rating || rating.unsure)
      return playTurn(meter, turn.requests, staying, { keepsHomeInReach: policy === 'hindsight' });
    const options = savingOptions(factsAt(meter, turn), { rating, isGoAhead: turn.prompt?.local?.kind === 'go-ahead' });
    if (policy === 'hindsight')
      return playBest(
        meter,
        turn,
        options.map(({ kind, target }) => ({ kind, target, rating })),
      );
    const [cheapest = staying] = options.sort((a, b) => a.target.model.rates.output - b.target.model.rates.output);
    return playTurn(meter, turn.requests, cheapest, {});
  }

  /** Gives the task after the turn. */
  function playRightsize(meter: Meter, turn: Turn, task: Task | undefined, isFirst: boolean) {
    const rules: Rules = { keepsHomeInReach: true, steers: true, habits };
    const { prompt, requests } = turn;
    if (!prompt || prompt.wish) {
      playTurn(meter, requests, staying, rules);
      return !prompt && turn.isNotification ? task : unratedAfter(task);
    }
    const facts = factsAt(meter, turn);
    const before = { task, reply: isFirst ? NO_REPLY : USUAL_REPLY };
    const known = verdictWithoutCall(prompt, facts, before);
    const rating = ratingOf(turn);
    const verdict = known ?? (rating ? verdictOf('model', rating, prompt, before) : unrated('no-answer'));
    if (!known) meter.usd = addTokens(meter.usd, usdByBucket(light, ratingTokens(prompt.tokens, before.reply)));

    const { route, estimate } = (verdict.rating && chooseRoute(facts, verdict)) ?? {};
    const kind = route?.kind ?? 'stay';
    const isAtHome = kind === 'stay' || kind === 'lowered';
    const model = (!isAtHome && [light, haiku, heavy].find(({ name }) => name === route?.model)) || home.model;
    const unsharedUsd = meter.usd.read + meter.usd.output;
    playTurn(
      meter,
      requests,
      { kind, target: route ? { model, effort: route.effort } : home, rating: verdict.rating },
      rules,
    );
    if (estimate && isAtHome) {
      calibration = sum(calibration, {
        turns: 1,
        estimate: estimate.raw.routeUsd,
        actual: meter.usd.read + meter.usd.output - unsharedUsd,
      });
    }
    return taskAfter(task, '', verdict.rating);
  }

  function takeBreak(meter: Meter, returnMs: number | undefined) {
    const ms = returnMs === undefined ? LAST_BREAK_MS : returnMs - meter.nowMs;
    wait(meter, meter.nowMs + ms, habits, false);
    if (ms >= MIN_BREAK_MS)
      habits = { ...habits, breaks: [...habits.breaks, { ms, didReturn: returnMs !== undefined }].slice(-MAX_BREAKS) };
  }

  return function playSession({ turns }: Transcript): Meter {
    const meter = newMeter(home, ttl, Math.min(COMPACT.prefixTokens, turns[0]?.requests[0]?.tokens.read ?? 0));
    if (!isRightsize) return turns.reduce(playBaseline, meter);
    let task: Task | undefined;
    let requests = 0;
    for (const [at, turn] of turns.entries()) {
      task = playRightsize(meter, turn, task, at === 0);
      requests += turn.requests.length;
      if (policy === 'rightsize+compact') takeAdvice(meter, requests, habits);
      takeBreak(meter, turns[at + 1]?.requests[0]?.atMs);
    }
    return meter;
  };
}
