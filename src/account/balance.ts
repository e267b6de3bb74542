import type { SessionUsage } from 'claude-code';
import * as z from 'zod/mini';
import { MAIN, type Memory } from '../host/memory';
import type { Spend } from '../pricing/spend';
import { amount, counter } from '../text/shapes';

/** Less is rounding, and waits for more. */
const DUST_USD = 1e-6;

export type Balance = ReturnType<typeof createBalance>;

/**
 * Holds the records to Claude Code's ledger, which also has what no request of a turn shows: web searches, the advisor,
 * side calls, and requests that were cut off. A request may be in the ledger a moment before it is booked. The difference
 * then comes out below nil the next time, so the sum is right.
 */
export function createBalance(memory: Memory, inLedger: (spend: Spend) => number) {
  const state = memory.keep('balance', 'process', {
    /** A new conversation, or a resumed one, has another ledger. */
    ledger: z.optional(z.object({ startedAt: amount, usd: amount })),
    unbookedUsd: counter,
  });
  const helpers = memory.keepPerTurn('balance', z.object({ seenUsd: z.optional(amount), unbookedUsd: amount }));
  const withoutDust = (usd: number) => (Math.abs(usd) < DUST_USD ? 0 : usd);
  const startFrom = ({ startedAt, cost }: SessionUsage) =>
    state.set({ ledger: cost && { startedAt, usd: cost.usd }, unbookedUsd: 0 });

  return {
    startFrom,
    /** `chat` is the helper whose own requests they were. */
    noteBooked(spends: readonly Spend[], chat = MAIN) {
      const usd = spends.reduce((sum, spend) => sum + inLedger(spend), 0);
      for (const account of [state(), helpers.of(chat)]) if (account) account.unbookedUsd -= usd;
    },

    /** What the ledger has gained that no record has. */
    unbooked(usage: SessionUsage) {
      const { ledger, unbookedUsd } = state();
      if (!usage.cost || ledger?.startedAt !== usage.startedAt) startFrom(usage);
      // Readings can arrive out of order, so only a higher one counts.
      else if (usage.cost.usd > ledger.usd)
        state.set({
          ledger: { ...ledger, usd: usage.cost.usd },
          unbookedUsd: unbookedUsd + usage.cost.usd - ledger.usd,
        });
      return withoutDust(state().unbookedUsd);
    },

    openHelper: (chat: string) => helpers.open(chat, { unbookedUsd: 0 }),
    /** The same for one helper. Claude Code's figure for it runs on over its turns, and starts again with a new ledger. */
    unbookedOf(chat: string, usd: number) {
      const { seenUsd = usd, unbookedUsd = 0 } = helpers.of(chat) ?? {};
      helpers.set(chat, { seenUsd: usd, unbookedUsd: unbookedUsd + (usd < seenUsd ? usd : usd - seenUsd) });
      return withoutDust(helpers.of(chat)?.unbookedUsd ?? 0);
    },
  };
}
