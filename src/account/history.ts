import * as z from 'zod/mini';
import { succeeds, wait } from '../host/async';
import type { Host } from '../host/host';
import type { MeasuredFactors } from '../pricing/effort';
import { firstComparedDay } from '../store/calendar';
import { readDays } from '../store/days';
import type { Store } from '../store/store';
import { measuredFactors } from './comparison';
import { trialsOf } from './lessons';
import { type AnyRecord, toStored } from './records';
import { BY_TOTALS, lessonsOf, merge, NO_TOTALS, recentOf, type Totals, totalsOf } from './totals';

/** What the last session knew of the last 30 days. A start reads only this, however much the store holds. */
const RECENT = '/recent.json';
const recentSchema = z.object({ totals: z.optional(BY_TOTALS.totals) });
/** A decision waits this long for it. */
const PATIENCE_MS = 15;
/** The days themselves are read once a first request has gone, with a rest before each file. */
const BACKGROUND = { afterMs: 1000, restMs: 20 };

export type History = ReturnType<typeof createHistory>;

/** Stores finished records, and knows what those of the last 30 days come to. The replay has no store. */
export function createHistory(host: Pick<Host, 'now' | 'after' | 'finishBeforeExit'>, store?: Store) {
  let totals = NO_TOTALS;
  /** While the store is being read, this session's own part. */
  let own: Totals | undefined;
  let measured = { from: totals.compared, factors: {} as MeasuredFactors };
  /** Set while the recent totals are being read. */
  let reading: Promise<unknown> | undefined;

  const passOn = async () => !reading && store && succeeds(store.write(RECENT, { totals }));
  const adopt = (earlier: readonly Totals[]) => {
    totals = [...earlier, own ?? NO_TOTALS].reduce(merge, NO_TOTALS);
  };

  async function keep(record: AnyRecord, part = (store ? totalsOf : lessonsOf)(record)) {
    totals = merge(totals, part);
    own &&= merge(own, part);
    if (!store) return;
    await store.save(toStored(record));
    // Not awaited, since the next prompt would wait too.
    host.finishBeforeExit(passOn());
  }

  return {
    keep,
    totals: () => totals,
    startFrom(known: Totals) {
      totals = known;
    },
    /** The effort factors, as far as the user's comparison turns have moved them. */
    factors() {
      if (measured.from !== totals.compared)
        measured = { from: totals.compared, factors: measuredFactors(totals.compared) };
      return measured.factors;
    },
    /** For a turn that is still running, in case the process ends first. */
    keepUnfinished: async (record: AnyRecord) => store?.save(toStored(record)),
    /** For a record that has changed since. Only its outcome is taken in anew, as its sums would count twice. */
    keepAgain: (record: AnyRecord) => keep(record, { trials: trialsOf(record) }),

    ready: () => reading && Promise.race([reading, wait(host, PATIENCE_MS)]),
    async load() {
      if (!store) return;
      own = NO_TOTALS;
      // If that file cannot be read, it is written anew from the days.
      reading = succeeds(store.read(RECENT, recentSchema).then((read) => adopt([read.totals ?? NO_TOTALS])));
      await reading;
      reading = undefined;

      await wait(host, BACKGROUND.afterMs);
      const nowMs = await host.now();
      const [firstDay, speed] = [firstComparedDay(nowMs), { atOnce: 1, rest: () => wait(host, BACKGROUND.restMs) }];
      const days = await readDays(store, BY_TOTALS, { nowMs, firstDay, speed, isOwnLeftOut: true });
      adopt([recentOf(days, nowMs)]);
      own = undefined;
      if (totals.sums.turns > 0) await passOn();
    },
  };
}
