import type { Turns } from '../facts/turns';
import { createPending, wait } from '../host/async';
import { MAIN } from '../host/memory';
import type { Charge, Reading } from '../pricing/ledger';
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
export function createLedger({ host, memory, attempt, preferences, turns, books, events, balance }: Given) {
  /** `isAside` says that rightsize has kept out of the latest turn, of which nothing is then booked. */
  const state = memory.keep('ledger', 'process', { unrecordedTurns: counter, isAside: flag });
  const storing = createPending();
  const hasHelpers = () => turns.all().some(({ type }) => type === 'helper');

  async function read(chat: string): Promise<Reading> {
    const [helperUsd, usage] = await Promise.all([chat === MAIN ? undefined : host.helperUsd(chat), host.usage()]);
    return { usage, helperUsd };
  }

  async function bookUnseen(chat: string, usd: number) {
    const turn = turns.of(chat);
    if (usd === 0) return;
    if (turn) books.addUnseen(turn, usd);
    await (turn ? books.save(turn) : !state().isAside && !preferences.isOff() && events.keepUnseen(usd));
  }

  /** Does not wait for the store. */
  function reconcile(chat: string, reading: Reading) {
    const ofHelper = reading.helperUsd === undefined ? 0 : balance.unbookedOf(chat, reading.helperUsd);
    storing.add(
      attempt(() => Promise.all([bookUnseen(chat, ofHelper), bookUnseen(MAIN, balance.unbooked(reading.usage))])),
    );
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
      const beforeUsd = balance.takenUsd();
      await end();
      await wait(host, LAG_MS);
      await catchUp(chat);
      return balance.takenUsd() - beforeUsd;
    },
  };
}
