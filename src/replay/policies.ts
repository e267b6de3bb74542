import { pingDue } from '../cache/pings';
import { isAway, readUsd, rewriteUsd } from '../conversation/caches';
import type { Conversation } from '../conversation/conversation';
import type { Target } from '../pricing/models';
import { writtenTokens } from '../pricing/tokens';
import type { Rating } from '../rater/rating';
import { BARS, type Barred, isOnLight, openRoutes, type Way } from '../router/choose';
import { type Now, partsFor, type Scenario } from './session';
import type { Session } from './sessions';
import {
  arrive,
  beginning,
  copyOf,
  handedOff,
  inPlace,
  type Planned,
  ping,
  type Simulation,
  send,
  served,
  situationAt,
} from './simulation';
import type { RecordedTurn } from './transcript';

export const POLICIES = [
  'stay',
  'effort-only',
  'cache-blind',
  'rightsize',
  'rightsize+compact',
  'light-first',
  'hindsight',
] as const;
export type Policy = (typeof POLICIES)[number];

/** A simulation, and what its pings have cost since it was last at home. */
type Yardstick = { simulation: Simulation; away: Conversation['away'] };

/** Before a step on `target`, the ping that the mod would send to keep home in reach. */
function keepInReach(played: Yardstick, target: Target, atMs: number, size: number) {
  const { simulation, away } = played;
  if (
    (!away && !isAway(simulation.home, target)) ||
    !pingDue(situationAt(simulation, atMs, size), target, away)?.doesPay
  )
    return;
  const { read } = ping(simulation, simulation.home, atMs);
  played.away = { isUsersChoice: false, pingsUsd: (away?.pingsUsd ?? 0) + readUsd(simulation.home.model, read) };
}

/** The whole turn on one route. */
function play(played: Yardstick, turn: RecordedTurn, { kind, target }: Way, rating?: Rating, doesPing = false) {
  const { simulation } = played;
  const isHandedOff = kind === 'hand-off' && rating;
  const ran = isHandedOff ? simulation.home : target;
  const step = (request: Planned) => {
    if (doesPing) keepInReach(played, ran, request.atMs, request.size);
    send(simulation, ran, request);
    played.away = isAway(simulation.home, ran) ? (played.away ?? { isUsersChoice: false, pingsUsd: 0 }) : undefined;
  };
  if (isHandedOff) for (const request of handedOff(simulation, turn, target, rating)) step(request);
  else for (const request of turn.requests) step(inPlace(simulation, turn, request));
  return played;
}

const fork = ({ simulation, away }: Yardstick): Yardstick => ({ simulation: copyOf(simulation), away });

/** The bill so far, and the write that the home cache is owed before the next turn can run there. */
function committedUsd(played: Yardstick) {
  const next = played.away ? fork(played) : played;
  const { simulation } = next;
  const { home, ttl, sentTokens, lastAtMs } = simulation;
  keepInReach(next, home, lastAtMs, sentTokens);
  return (
    simulation.usd + rewriteUsd(home.model, writtenTokens(served(simulation, home, lastAtMs, sentTokens).tokens), ttl)
  );
}

/** Tries every route on the requests that really followed. Haiku and a hand-off have the router's bar to clear here too. */
function playBest(played: Yardstick, turn: RecordedTurn, ways: readonly Way[], rating?: Rating) {
  const beforeUsd = committedUsd(played);
  const tried = (way: Way) => {
    const end = play(fork(played), turn, way, rating, true);
    return { way, end, usd: committedUsd(end) - beforeUsd };
  };
  const atHome = tried({ kind: 'stay', target: played.simulation.home });
  const allowed = ways
    .map(tried)
    .filter(
      ({ way, usd }) =>
        way.kind === 'lowered' || isOnLight(played.simulation.home, way) || usd < BARS.usual * atHome.usd,
    );
  return allowed.reduce((best, other) => (other.usd < best.usd ? other : best), atHome).end;
}

const BARRED: Partial<Record<Policy, Barred>> = {
  'effort-only': { cheaper: false, handOff: false },
  'cache-blind': { handOff: false },
};

/** The mod's yardsticks, each of which picks in its own way among the routes that the mod's router allows. Gives a session's bill. */
export function yardstickPlayer(scenario: Scenario) {
  const { router } = partsFor(scenario, {} as Now);

  function waysFor(policy: Policy, simulation: Simulation, { prompt, requests }: RecordedTurn, rating: Rating) {
    const situation = situationAt(simulation, requests[0].atMs, arrive(simulation, requests[0]));
    const job = { rating, isGoAhead: prompt?.local?.kind === 'go-ahead' };
    return openRoutes(router.factsOf(situation, BARRED[policy]), job);
  }

  return (policy: Policy, session: Session) => {
    let played: Yardstick = { simulation: beginning(session), away: undefined };
    for (const turn of session.turns) {
      const rating = turn.prompt && scenario.ratingOf(turn);
      const ways = rating ? waysFor(policy, played.simulation, turn, rating) : [];
      const [cheapest] = ways.toSorted((a, b) => a.target.model.rates.output - b.target.model.rates.output);
      if (policy === 'hindsight' && cheapest) played = playBest(played, turn, ways, rating);
      else play(played, turn, cheapest ?? { kind: 'stay', target: session.home }, rating, policy === 'hindsight');
    }
    return played.simulation.usd;
  };
}
