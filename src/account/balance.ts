import type { SessionUsage } from 'claude-code';
import * as z from 'zod/mini';
import { MAIN, type Memory } from '../host/memory';
import type { Spend } from '../pricing/spend';
import { amount, counter } from '../text/shapes';

/** Less is rounding, and waits for more. */
const DUST_USD = 1e-6;

const helperSchema = z.object({ seenUsd: z.optional(amount), unbookedUsd: amount });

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
    takenUsd: counter,
  });
  const helpers = memory.keepPerTurn('balance', helperSchema);

  function take(account: { unbookedUsd: number }) {
    const usd = Math.abs(account.unbookedUsd) < DUST_USD ? 0 : account.unbookedUsd;
    account.unbookedUsd -= usd;
    state().takenUsd += usd;
    return usd;
  }

  function startFrom({ startedAt, cost }: SessionUsage) {
    state.set({ ledger: cost && { startedAt, usd: cost.usd }, unbookedUsd: 0 });
  }

  return {
    startFrom,
    /** All that has been handed out as unbooked. */
    takenUsd: () => state().takenUsd,
    openHelper: (chat: string) => helpers.open(chat, { unbookedUsd: 0 }),
    /** `chat` is the helper whose own requests they were. */
    noteBooked(spends: readonly Spend[], chat = MAIN) {
      const usd = spends.reduce((sum, spend) => sum + inLedger(spend), 0);
      state().unbookedUsd -= usd;
      const helper = helpers.of(chat);
      if (helper) helper.unbookedUsd -= usd;
    },

    /** What the ledger has gained that no record has. */
    unbooked(usage: SessionUsage) {
      const { ledger } = state();
      if (!usage.cost || ledger?.startedAt !== usage.startedAt) {
        startFrom(usage);
        return 0;
      }
      // Readings can be taken in out of order.
      state().unbookedUsd += Math.max(0, usage.cost.usd - ledger.usd);
      ledger.usd = Math.max(ledger.usd, usage.cost.usd);
      return take(state());
    },

    /** The same for one helper's part of it. That runs on over the helper's turns, and starts again with a new ledger. */
    unbookedOf(chat: string, usd: number) {
      const helper = helpers.of(chat);
      if (!helper) return 0;
      const { seenUsd = usd } = helper;
      helper.unbookedUsd += usd < seenUsd ? usd : usd - seenUsd;
      helper.seenUsd = usd;
      const unbookedUsd = take(helper);
      state().unbookedUsd -= unbookedUsd;
      return unbookedUsd;
    },
  };
}
