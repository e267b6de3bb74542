import { wait } from '../host/async';
import type { Host } from '../host/host';
import { spentUsd } from '../pricing/spend';
import { dayOf } from '../store/calendar';
import { createDays } from '../store/days';
import type { Store } from '../store/store';
import { type AnyRecord, toStored } from './records';
import { BY_TOTALS } from './totals';

/** While nobody waits, the days are read with this rest before each file. */
const REST_MS = 20;

export type Archive = ReturnType<typeof createArchive>;

const usdIn = (record: AnyRecord) => ('spend' in record ? spentUsd(record.spend) : 0);
const allOf = (amounts: Iterable<number>) => [...amounts].reduce((sum, usd) => sum + usd, 0);

/** The account's records in the store. It keeps count of what today's have cost, in this process and in the others. */
export function createArchive(host: Pick<Host, 'after'>, store: Store) {
  const days = createDays(store, BY_TOTALS, () => wait(host, REST_MS));
  const newCount = (day: string) => ({ day, own: new Map<string, number>(), others: new Map<string, number>() });
  let count = newCount('');
  function countFor(nowMs: number) {
    if (dayOf(nowMs) !== count.day) count = newCount(dayOf(nowMs));
    return count;
  }

  return {
    store,
    days,
    save(record: AnyRecord) {
      // A turn counts for the day on which it began.
      if (dayOf(record.atMs) >= count.day) countFor(record.atMs).own.set(record.id, usdIn(record));
      return store.save(toStored(record));
    },
    /** Up to the last request that has been booked. */
    ownUsd: (nowMs: number) => allOf(countFor(nowMs).own.values()),
    /** As last read. A turn that outlived a reload has an earlier copy among them, which does not count. */
    othersUsd(nowMs: number) {
      const { own, others } = countFor(nowMs);
      return allOf([...others].map(([id, usd]) => (own.has(id) ? 0 : usd)));
    },
    async readOthers(nowMs: number) {
      const { others } = countFor(nowMs);
      for (const record of await days.records(dayOf(nowMs), { nowMs, isOwnLeftOut: true }))
        others.set(record.id, Math.max(usdIn(record), others.get(record.id) ?? 0));
    },
  };
}
