import { digestDay, digestOf, digestSchema, EMPTY_DIGEST, merge } from '../report/digest';
import { firstDetailDay } from '../store/calendar';
import type { EventRecord, StoredRecord } from '../store/records';
import type { App } from './app';
import { wait } from './wait';

const BY_DIGEST = { schema: digestSchema, summarise: digestDay };

export const readDays = (app: App, nowMs: number, firstDay = firstDetailDay(nowMs)) =>
  app.store.days(nowMs, firstDay, BY_DIGEST);

/** Reads what the last 30 days teach. Records that this session keeps from then on are added as they come. */
export async function loadHistory(app: App) {
  const nowMs = await app.host.now();
  const days = await readDays(app, nowMs);
  app.history.digest = days.map(({ totals }) => totals).reduce(merge, EMPTY_DIGEST);
  await app.store.fold(nowMs, BY_DIGEST);
}

/** A decision waits this long for the history, which is enough for all but the largest stores. */
const PATIENCE_MS = 15;

export async function historyOrNot(app: App) {
  const { loading } = app.history;
  if (!loading) return;
  await Promise.race([loading, wait(app.host, PATIENCE_MS)]);
}

/** Stores a finished record. */
export function keep(app: App, record: StoredRecord) {
  app.history.digest = merge(app.history.digest, digestOf(record));
  return app.store.save(record);
}

/** Stores a finished record that has changed since. Only its outcome is taken in anew, as its sums would count twice. */
export function keepAgain(app: App, record: StoredRecord) {
  app.history.digest = merge(app.history.digest, { trials: digestOf(record).trials });
  return app.store.save(record);
}

type Unstamped<T> = T extends unknown ? Omit<T, 'id' | 'session' | 'atMs'> : never;

export async function keepEvent(app: App, event: Unstamped<EventRecord>) {
  const [session, atMs] = await Promise.all([app.host.sessionId(), app.host.now()]);
  await keep(app, { ...event, id: crypto.randomUUID(), session, atMs });
}
