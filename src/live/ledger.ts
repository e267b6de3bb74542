import type { Host } from '../host/host';
import { MAIN } from '../host/memory';
import { createPending } from '../host/queue';
import { wait } from '../host/wait';
import { type Charge, chargeSince, type Reading } from '../pricing/ledger';
import type { Parts } from '../turn/parts';

type Given = Pick<Parts, 'attempt' | 'books' | 'routes'> & { host: Pick<Host, 'usage' | 'helperUsd' | 'after'> };

/** Claude Code enters a stream in its ledger a moment after it has been ended. */
const LAG_MS = 200;

export type LedgerReader = ReturnType<typeof createLedgerReader>;

/** Reads Claude Code's ledger around each request and whenever the session pauses, and keeps the books level with it. */
export function createLedgerReader({ host, attempt, books, routes }: Given) {
  const storing = createPending();

  async function read(chat: string): Promise<Reading> {
    const [helperUsd, usage] = await Promise.all([chat === MAIN ? undefined : host.helperUsd(chat), host.usage()]);
    return { usage, helperUsd };
  }

  /** Nothing waits for the store here. */
  function settle(chat: string, reading: Reading) {
    const earlier = storing.done();
    storing.add(Promise.all([earlier, attempt(() => books.settle(chat, reading))]).then(() => undefined));
    return reading;
  }

  const catchUp = (chat = MAIN) => attempt(async () => settle(chat, await read(chat)));

  return {
    catchUp,
    /** Resolves once all that has been booked is in the store. */
    stored: storing.done,

    /** Call before a request. Calls are answered in order, so the reading is taken before the request is answered. */
    beforeRequest: (chat = MAIN) =>
      chargeSince(
        catchUp(chat),
        () => read(chat),
        () => routes.chats().some((other) => other !== MAIN),
      ),

    /** Ends a stream that has just begun to answer, and gives what the ledger then has that no step accounts for. */
    async chargeFor(chat: string, end: () => Promise<unknown>) {
      const beforeUsd = books.sideUsd();
      await end();
      await wait(host, LAG_MS);
      await catchUp(chat);
      return books.sideUsd() - beforeUsd;
    },

    /** Once a step has been booked. */
    afterStep(chat: string, charge: Charge) {
      storing.add(attempt(() => books.keepRunning(chat)));
      settle(chat, charge);
    },
  };
}
