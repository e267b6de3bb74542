import type { Host } from '../host/host';
import { wait } from '../host/wait';
import { firstDetailDay } from '../store/calendar';
import type { dayReader } from '../store/days';
import { trialsOf } from './outcome';
import type { AccountEvent, StoredRecord } from './records';
import { merge, NO_TOTALS, type Totals, totalsOf } from './totals';

/** A decision waits this long for the first look at the store. */
const PATIENCE_MS = 15;
/** The rest of a large store is left until a first request has gone, and is then read with a rest before each file. */
const BACKGROUND = { afterMs: 2000, restMs: 20 };

export type Days = ReturnType<typeof dayReader<StoredRecord, Totals>>;
export type History = ReturnType<typeof createHistory>;

/** Stores finished records, and knows what those of the last 30 days come to. */
export function createHistory(
  host: Pick<Host, 'now' | 'sessionId' | 'after'>,
  save: (record: StoredRecord) => Promise<void>,
) {
  let totals = NO_TOTALS;
  /** While the store is being read, this session's own part. */
  let own: Totals | undefined;
  let glancing: Promise<unknown> | undefined;

  function keep(record: StoredRecord, part = totalsOf(record)) {
    totals = merge(totals, part);
    own &&= merge(own, part);
    return save(record);
  }

  return {
    totals: () => totals,
    keep: (record: StoredRecord) => keep(record),
    /** For a turn that is still running, in case the process ends first. */
    keepUnfinished: save,
    /** For a record that has changed since. Only its outcome is taken in anew, as its sums would count twice. */
    keepAgain: (record: StoredRecord) => keep(record, { trials: trialsOf(record) }),
    async keepEvent(event: AccountEvent) {
      const [session, atMs] = await Promise.all([host.sessionId(), host.now()]);
      await keep({ ...event, id: crypto.randomUUID(), session, atMs });
    },

    ready: () => glancing && Promise.race([glancing, wait(host, PATIENCE_MS)]),
    async load(store: Days) {
      const adopt = (days: readonly Totals[]) => {
        totals = [...days, own ?? NO_TOTALS].reduce(merge, NO_TOTALS);
      };
      const glance = async () => {
        const { totals: days, isWhole } = await store.glance(await host.now());
        adopt(days);
        return isWhole;
      };
      own = NO_TOTALS;
      const glanced = glance().finally(() => {
        glancing = undefined;
      });
      glancing = glanced.catch(() => undefined);
      if (!(await glanced)) await wait(host, BACKGROUND.afterMs);

      const nowMs = await host.now();
      const firstDay = firstDetailDay(nowMs);
      const days = await store.days(nowMs, firstDay, { atOnce: 1, rest: () => wait(host, BACKGROUND.restMs) }, true);
      adopt(days.flatMap(({ day, totals: ofDay }) => (day >= firstDay ? ofDay : [])));
      own = undefined;
    },
  };
}
