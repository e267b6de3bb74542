import type { Host } from '../host/host';
import { MAIN } from '../host/memory';
import { createPending } from '../host/queue';
import { type Charge, chargeSince, type Reading } from '../pricing/ledger';
import type { Parts } from '../turn/parts';

type Given = Pick<Parts, 'attempt' | 'books' | 'routes'> & { host: Pick<Host, 'usage' | 'helperUsd'> };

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

    /** What the ledger gains during something that takes only a moment, and so has no company. That is done whatever fails. */
    async chargeFor(act: () => Promise<unknown>) {
      const before = await host.usage().finally(act);
      const after = await host.usage();
      return before.cost && after.cost ? after.cost.usd - before.cost.usd : 0;
    },

    /** Once a step has been booked. */
    afterStep(chat: string, charge: Charge) {
      storing.add(attempt(() => books.keepRunning(chat)));
      settle(chat, charge);
    },
  };
}
