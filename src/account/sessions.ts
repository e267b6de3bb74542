import { type Day, type Readable, readRecords } from '../store/days';
import { hash } from '../text/hash';
import type { AnyRecord } from './records';
import { BY_TOTALS, type Totals } from './totals';

/** The records of one session, or of all, a day at a time and the latest day first. A day that has none is not read. */
export async function* recordsByDay(store: Readable, days: readonly Day<Totals>[], session?: string) {
  for (const day of days.toReversed()) {
    if (session && !day.totals.sessions?.includes(hash(session))) continue;
    const records: AnyRecord[] = await readRecords(store, day.day, BY_TOTALS.record);
    yield { ...day, records: records.filter((record) => !session || record.session === session) };
  }
}

/** The days, as if they held nothing but that session. */
export async function daysOfSession(store: Readable, days: readonly Day<Totals>[], session: string) {
  const own: Day<Totals>[] = [];
  for await (const { records, ...day } of recordsByDay(store, days, session))
    own.unshift({ ...day, totals: BY_TOTALS.summarise(records) });
  return own;
}
