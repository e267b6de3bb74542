import { leverBetween } from '../bills/requests';
import type { ByLever, Lever } from '../bills/saving';
import { isAway } from '../conversation/caches';
import type { Target } from '../pricing/models';
import type { Session } from './sessions';
import { type Simulation, stayed } from './simulation';

/**
 * Divides what a policy saved on a session among its levers, so that the parts add up to the whole. Each stretch of the
 * policy's bill is set against the same stretch of staying's.
 */
export function leverBook(session: Session, simulation: Simulation, saved: ByLever) {
  const stayUsd: number[] = [];
  stayed(session, (usd) => stayUsd.push(usd));
  const booked = { requests: 0, usd: 0, effortUsd: 0 };
  /** What has changed the home cache since the last request there, and what has changed the conversation's length. */
  let cause: Lever | undefined;
  let lasting: Lever = 'notes';

  function book(lever: Lever, requests = 0) {
    const stayedUsd = (stayUsd[booked.requests + requests - 1] ?? 0) - (stayUsd[booked.requests - 1] ?? 0);
    const effortUsd = simulation.effortUsd - booked.effortUsd;
    const byEffort = effortUsd < 0 ? 'raises' : 'effort';
    saved[byEffort] = (saved[byEffort] ?? 0) + effortUsd;
    saved[lever] = (saved[lever] ?? 0) + stayedUsd - (simulation.usd - booked.usd) - effortUsd;
    booked.requests += requests;
    booked.usd = simulation.usd;
    booked.effortUsd = simulation.effortUsd;
  }

  return {
    /** For a rating or a ping. Whatever was paid before it is left for the request that it was paid for. */
    pay(lever: Lever | undefined, usd: number) {
      const to = lever ?? cause ?? 'cheaper';
      saved[to] = (saved[to] ?? 0) - usd;
      booked.usd += usd;
      if (to === 'warm') cause ??= to;
    },
    noteRequest(ran: Target) {
      const route = isAway(session.home, ran) ? leverBetween(session.home, ran) : undefined;
      book(route ?? cause ?? lasting, 1);
      cause = route;
    },
    noteHandOff(requests: number) {
      book('handOffs', requests);
      [cause, lasting] = [undefined, 'handOffs'];
    },
  };
}
export type LeverBook = ReturnType<typeof leverBook>;
