import type { Events } from '../account/events';
import type { MainBill } from '../account/main-bill';
import type { Tally } from '../account/tally';
import { pricedAs } from '../bills/saving';
import type { Tracker } from '../cache/tracker';
import { readUsd, rewriteUsd, serve } from '../conversation/caches';
import { COMPACT } from '../conversation/compacts';
import { MAIN } from '../host/memory';
import { labelOf } from '../pricing/model-id';
import type { Routes } from '../router/routes';
import type { Stay } from '../router/stay';
import type { Uses } from '../settings/uses';
import { dollars } from '../text/format';

/** Less may be a title, or a rating that is about to be booked. */
const MIN_USD = 0.04;
/** A side question runs beside the turn, and is in the ledger this soon. */
const ASKED_WITHIN_REQUESTS = 3;

type Given = Uses<'now' | 'log', never, 'billing' | 'preferences'> & {
  isOffHome(): boolean;
  tracker: Tracker;
  routes: Routes;
  stay: Stay;
  tally: Tally;
  mainBill: MainBill;
  events: Events;
};

/**
 * Claude Code sends a side question, a recap and the like to the user's own model, with the whole conversation. While a route
 * has that elsewhere, the call writes it again at home. No event shows its cost, so it is known by its size in the ledger.
 */
export function createSideCalls({
  host,
  memory,
  billing,
  preferences,
  isOffHome,
  tracker,
  routes,
  stay,
  tally,
  mainBill,
  events,
}: Given) {
  const state = memory.hold<{ askedAtRequest: number; compactedAtRequest: number }>('context');
  const wasAsked = () =>
    tracker.conversation().requests - (state().askedAtRequest ?? -Infinity) <= ASKED_WITHIN_REQUESTS;

  return {
    wasAsked,
    /** In mid-turn, a large cost is taken for a side call only after its command. It could as well be a search or the advisor. */
    noteCommand: () => state.set({ askedAtRequest: tracker.conversation().requests }),
    /** A compact is in the ledger before it is booked. */
    noteCompact: () => state.set({ compactedAtRequest: tracker.conversation().requests }),

    async noteUnseen(usd: number) {
      const [home, { away, caches, sentTokens: size, position, requests }] = [
        tracker.homeTarget(),
        tracker.conversation(),
      ];
      const isLikely = (wasAsked() || !routes.of(MAIN)?.steps) && state().compactedAtRequest !== requests;
      if (!home || !away || away.isUsersChoice || !isLikely || usd < MIN_USD || isOffHome() || preferences.isOff())
        return;
      const now = { nowMs: await host.now(), position, ttl: billing.ttl() };
      const real = serve(caches, home, now, size);
      const writtenUsd = usd - readUsd(home.model, size);
      // Home is not sent the other model's thinking, so it may write much less than the conversation's size.
      const leastTokens = (size - Math.max(real.tokens.read, COMPACT.prefixTokens)) / 2;
      if (!wasAsked() && writtenUsd < rewriteUsd(home.model, leastTokens, '5m')) return;

      state().askedAtRequest = undefined;
      if (tracker.conversation().requests === requests)
        tracker.learn({ caches: real.caches, away: { ...away, isHomeLost: false } });
      const lostTokens = mainBill.noteSideCall(home, now, size) - real.tokens.read;
      const lostUsd = Math.min(writtenUsd, rewriteUsd(home.model, lostTokens, now.ttl));
      if (lostUsd <= 0) return;
      await events.keep({ type: 'other', spend: [], saving: pricedAs({ cheaper: -lostUsd }) });
      if (!tracker.conversation().stay || tally.soFar().stayUsd >= 0) return;
      stay.end('losing');
      tracker.learn({ stay: undefined });
      host.log(
        `A side call wrote this conversation to ${labelOf(home.model.key)} again, for ${dollars(lostUsd)}. That makes the cheaper model a loss here, so the next prompt comes home.`,
      );
    },
  };
}
