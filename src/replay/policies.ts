import { entryToPing } from '../cache/reach';
import { withPingUsd } from '../conversation/conversation';
import { readUsd, rewriteUsd } from '../conversation/estimate';
import type { Target } from '../pricing/models';
import type { Rating } from '../rater/rating';
import { BARS, type Barred, savingOptions } from '../router/choose';
import type { RouteKind } from '../router/decision';
import { modPlayer, type Now, partsFor, type Scenario } from './session';
import { arrive, handedOff, inPlace, ping, readable, type Simulation, send, situationAt } from './simulation';
import type { Turn } from './transcript';

export const POLICIES = ['stay', 'effort-only', 'cache-blind', 'rightsize', 'rightsize+compact', 'hindsight'] as const;
export type Policy = (typeof POLICIES)[number];

export type Player = (simulation: Simulation, turns: readonly Turn[]) => unknown;

/** Before a step on `target`, the ping that the mod would send to keep home in reach. */
function keepInReach(simulation: Simulation, target: Target, atMs: number, size: number) {
  const { home, conversation } = simulation;
  if (!entryToPing(situationAt(simulation, atMs, size), target, conversation.away)) return;
  const { read } = ping(simulation, atMs);
  simulation.conversation = withPingUsd(simulation.conversation, readUsd(home.model, read));
}

type Way = { kind: RouteKind; target: Target };

/** The whole turn on one route. */
function play(simulation: Simulation, turn: Turn, { kind, target }: Way, rating?: Rating, doesPing = false) {
  const isHandedOff = kind === 'hand-off' && rating;
  const ran = isHandedOff ? simulation.home : target;
  for (const request of isHandedOff ? handedOff(simulation, turn, target, rating) : inPlace(simulation, turn)) {
    if (doesPing) keepInReach(simulation, ran, request.atMs, request.size);
    send(simulation, ran, request);
  }
  return simulation;
}

/** The bill so far, and the write that the home cache is owed before the next turn can run there. */
function committedUsd(played: Simulation) {
  const simulation = { ...played };
  const { home, ttl, sentTokens, conversation } = played;
  const nowMs = conversation.lastAtMs ?? 0;
  keepInReach(simulation, home, nowMs, sentTokens);
  return simulation.usd + rewriteUsd(home.model, sentTokens - readable(simulation, home, nowMs, sentTokens), ttl);
}

/** Tries every route on the requests that really followed. A cheaper model has the router's bar to clear here too. */
function playBest(simulation: Simulation, turn: Turn, ways: readonly Way[], rating?: Rating) {
  const beforeUsd = committedUsd(simulation);
  const tried = (way: Way) => {
    const end = play({ ...simulation }, turn, way, rating, true);
    return { way, end, usd: committedUsd(end) - beforeUsd };
  };
  const stayed = tried({ kind: 'stay', target: simulation.home });
  const allowed = ways.map(tried).filter(({ way, usd }) => way.kind === 'lowered' || usd < BARS.usual * stayed.usd);
  Object.assign(simulation, allowed.reduce((best, other) => (other.usd < best.usd ? other : best), stayed).end);
}

const BARRED: Partial<Record<Policy, Barred>> = {
  'effort-only': { cheaper: false, handOff: false },
  'cache-blind': { handOff: false },
};

/** The mod, or a yardstick for it, which picks in its own way among the routes that the mod's router allows. */
export function playerFor(policy: Policy, scenario: Scenario): Player {
  if (policy === 'rightsize' || policy === 'rightsize+compact') return modPlayer(scenario, policy !== 'rightsize');
  const { router } = partsFor(scenario, {} as Now);

  function waysFor(simulation: Simulation, { prompt, requests }: Turn, rating: Rating) {
    const situation = situationAt(simulation, requests[0].atMs, arrive(simulation, requests[0]));
    const job = { rating, isGoAhead: prompt?.local?.kind === 'go-ahead' };
    return savingOptions(router.factsOf(situation, BARRED[policy]), job);
  }

  return (simulation, turns) => {
    for (const turn of turns) {
      const rating = policy !== 'stay' && turn.prompt ? scenario.ratingOf(turn) : undefined;
      const ways = rating && !rating.unsure ? waysFor(simulation, turn, rating) : [];
      const [cheapest] = ways.toSorted((a, b) => a.target.model.rates.output - b.target.model.rates.output);
      if (policy === 'hindsight' && cheapest) playBest(simulation, turn, ways, rating);
      else
        play(simulation, turn, cheapest ?? { kind: 'stay', target: simulation.home }, rating, policy === 'hindsight');
    }
  };
}
