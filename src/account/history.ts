import * as z from 'zod/mini';
import { succeeds, wait, within } from '../host/async';
import type { Host } from '../host/host';
import type { MeasuredFactors } from '../pricing/effort';
import { firstComparedDay } from '../store/calendar';
import type { Archive } from './archive';
import { measuredFactors } from './comparison';
import { trialsOf } from './lessons';
import type { AnyRecord } from './records';
import { BY_TOTALS, lessonsOf, merge, NO_TOTALS, recentOf, type Totals, totalsOf } from './totals';

/** What the last session knew of the last 30 days. A start reads only this, however much the store holds. */
const RECENT = '/recent.json';
const recentSchema = z.object({ totals: z.optional(BY_TOTALS.totals) });
/** A decision waits this long for it. */
const PATIENCE_MS = 15;
/** The days themselves are read once a first request has gone. */
const READ_AFTER_MS = 1000;

export type History = ReturnType<typeof createHistory>;

/** Stores finished records, and knows what those of the last 30 days come to. The replay has no store. */
export function createHistory(host: Pick<Host, 'now' | 'after' | 'finishBeforeExit'>, archive?: Archive) {
  const store = archive?.store;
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
    if (!archive) return;
    await archive.save(record);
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
    keepUnfinished: async (record: AnyRecord) => archive?.save(record),
    /** For a record that has changed since. Only its outcome is taken in anew, as its sums would count twice. */
    keepAgain: (record: AnyRecord) => keep(record, { trials: trialsOf(record) }),

    ready: () => reading && within(host, PATIENCE_MS, reading),
    async load() {
      if (!archive) return;
      own = NO_TOTALS;
      // If that file cannot be read, it is written anew from the days.
      reading = succeeds(archive.store.read(RECENT, recentSchema).then((read) => adopt([read.totals ?? NO_TOTALS])));
      await reading;
      reading = undefined;

      await wait(host, READ_AFTER_MS);
      const nowMs = await host.now();
      const days = await archive.days.read({ nowMs, firstDay: firstComparedDay(nowMs), isOwnLeftOut: true }).all;
      adopt([recentOf(days, nowMs)]);
      own = undefined;
      if (totals.sums.turns > 0) await passOn();
    },
  };
}
