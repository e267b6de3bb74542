import type { Turns } from '../facts/turns';
import { createPending, wait } from '../host/async';
import { MAIN } from '../host/memory';
import type { Charge, Reading } from '../pricing/ledger';
import { otherSpend } from '../pricing/spend';
import type { Uses } from '../settings/uses';
import { counter, flag } from '../text/shapes';
import type { Balance } from './balance';
import type { Books } from './books';
import type { Events } from './events';

/** Claude Code enters a stream in its ledger a moment after it has been ended. */
const LAG_MS = 200;

type Given = Uses<'usage' | 'helperUsd' | 'after', never, 'attempt' | 'preferences'> & {
  turns: Turns;
  books: Books;
  events: Events;
  balance: Balance;
};

export type Ledger = ReturnType<typeof createLedger>;

/** Reads Claude Code's ledger around each request and whenever the session pauses, and books what no record has. */
export function createLedger(
  { host, memory, attempt, preferences, turns, books, events, balance }: Given,
  onUnseen: (usd: number) => Promise<void>,
) {
  /** `isAside` says that rightsize has kept out of the latest turn, of which nothing is then booked. */
  const state = memory.keep('ledger', 'process', { unrecordedTurns: counter, isAside: flag });
  const storing = createPending();
  let unseenUsd = 0;
  const hasHelpers = () => turns.all().some(({ type }) => type === 'helper');

  async function read(chat: string): Promise<Reading> {
    const [helperUsd, usage] = await Promise.all([chat === MAIN ? undefined : host.helperUsd(chat), host.usage()]);
    return { usage, helperUsd };
  }

  async function bookUnseen(chat: string, usd: number) {
    if (usd === 0) return;
    const [turn, spend] = [turns.of(chat), [otherSpend(usd)]];
    unseenUsd += usd;
    if (turn) books.add(chat, spend);
    if (turn) await books.save(turn);
    else if (state().isAside || preferences.isOff()) balance.noteBooked(spend);
    else await events.keep({ type: 'other', spend });
  }

  /** Does not wait for the store. A helper's part is booked first, and what is left then is the main chat's. */
  function reconcile(chat: string, reading: Reading) {
    const { helperUsd, usage } = reading;
    if (helperUsd !== undefined) storing.add(attempt(() => bookUnseen(chat, balance.unbookedOf(chat, helperUsd))));
    const usd = balance.unbooked(usage);
    storing.add(attempt(() => Promise.all([bookUnseen(MAIN, usd), usd > 0 && onUnseen(usd)])));
    return reading;
  }

  const catchUp = (chat = MAIN) => attempt(async () => reconcile(chat, await read(chat)));

  return {
    catchUp,
    /** Resolves once all that has been booked is in the store. */
    stored: storing.done,
    /** The turns that ran while the store could not be used. */
    unrecordedTurns: () => state().unrecordedTurns,
    noteTurn: (how: 'followed' | 'aside' | 'unrecorded') =>
      state.set({
        isAside: how !== 'followed',
        unrecordedTurns: state().unrecordedTurns + Number(how === 'unrecorded'),
      }),

    /** Call this before a request, and its result after. Calls are answered in order, so the first reading is in time. */
    beforeRequest(chat = MAIN) {
      const [before, hadHelpers] = [catchUp(chat), hasHelpers()];
      return async (): Promise<Charge> => {
        const [earlier, reading] = await Promise.all([before, read(chat)]);
        const [from, to] = [earlier?.usage.cost, reading.usage.cost];
        return { ...reading, usd: !hadHelpers && !hasHelpers() && from && to ? to.usd - from.usd : undefined };
      };
    },

    /** Once a step has been booked. */
    afterStep(chat: string, charge: Charge) {
      storing.add(attempt(() => books.save(turns.of(chat))));
      reconcile(chat, charge);
    },

    /** Ends a stream that has just begun to answer, and gives what the ledger then has that no step accounts for. */
    async chargeFor(chat: string, end: () => Promise<unknown>) {
      const beforeUsd = unseenUsd;
      await end();
      await wait(host, LAG_MS);
      await catchUp(chat);
      return unseenUsd - beforeUsd;
    },
  };
}
