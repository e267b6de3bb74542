import * as z from 'zod/mini';
import { succeeds } from '../host/faults';
import { amount } from '../text/shapes';
import { dayOf, firstDetailDay } from './calendar';
import { isLeftOver } from './documents';
import {
  type Entry,
  each,
  FULL_SPEED,
  isRecordFile,
  listFolder,
  type Readable,
  readFiles,
  readSound,
  type Speed,
} from './reader';
import type { Store } from './store';

/** What a day's records are, and what they come to. */
type Summariser<Item, Sum> = {
  record: z.ZodMiniType<Item>;
  totals: z.ZodMiniType<Sum>;
  summarise(records: Item[]): Sum;
  /** Saved totals that another method made are made again, where the records are still there. */
  method: number;
};
export type Day<Sum> = { day: string; totals: Sum; unreadFiles: number; unreadRecords: number };

type Reading = { nowMs: number; firstDay?: string; speed?: Speed; isOwnLeftOut?: boolean };

/** A file here is for one conversation, and goes with the records of its last day. */
export const SESSIONS = '/sessions';

const DAY_NAME = /^\d{4}-\d\d-\d\d$/;

const daysIn = (entries: readonly Entry[]) =>
  entries.map(({ name }) => name.replace(/\.json$/, '')).filter((name) => DAY_NAME.test(name));

/**
 * The totals of every day that still has records, and the saved ones from `firstDay` on, oldest first. Where the store can
 * be written, a past day's are saved, and hold while its files do not change. On the way, old days are then folded and the
 * drafts of killed writers cleared.
 */
export async function readDays<Item, Sum>(
  store: Readable | Store,
  { record, totals: totalsSchema, summarise, method }: Summariser<Item, Sum>,
  { nowMs, firstDay = '', speed = FULL_SPEED, isOwnLeftOut }: Reading,
) {
  const own = 'write' in store ? store : undefined;
  const savedSchema = z.object({
    bytes: amount,
    isFolded: z.boolean(),
    method: z.optional(amount),
    totals: totalsSchema,
  });
  /** Whichever session gets to a file first removes it. */
  const remove = async (path: string) => own?.files.remove(own.folder + path).catch(() => undefined);
  const isOthers = ({ name }: Entry) => !own || !name.startsWith(own.writer);

  async function listAndClear(path: string) {
    const entries = await listFolder(store, path);
    const leftOver = entries.filter((entry) => isLeftOver(entry, nowMs));
    await each(leftOver, speed, ({ name }) => remove(`${path}/${name}`));
    return entries;
  }

  async function sumFiles(day: string, entries: readonly Entry[]): Promise<Day<Sum>> {
    const { records, ...unread } = await readFiles(store, day, entries, record, speed);
    return { day, totals: summarise(records), ...unread };
  }

  async function readDay(day: string): Promise<Day<Sum>> {
    // Listed first: a session that folds the day saves its totals before it removes a file.
    const entries = await listAndClear(`/days/${day}`);
    const files = entries.filter(isRecordFile);
    if (day >= dayOf(nowMs)) return sumFiles(day, isOwnLeftOut ? files.filter(isOthers) : files);

    const path = `/totals/${day}.json`;
    const readSaved = () => readSound(store, path, savedSchema);
    const saved = await readSaved();
    const bytes = files.reduce((sum, { size }) => sum + size, 0);
    const isCurrent = saved && (saved.isFolded || (saved.bytes === bytes && saved.method === method) || bytes === 0);
    const result = isCurrent
      ? { day, totals: saved.totals, unreadFiles: 0, unreadRecords: 0 }
      : await sumFiles(day, files);
    if (!saved && (await store.files.exists(store.folder + path)) && !(await readSaved())) result.unreadFiles += 1;

    const isOld = day < firstDetailDay(nowMs);
    const isDue = !isCurrent || (isOld && entries.length > 0);
    if (!own || !isDue || result.unreadFiles + result.unreadRecords > 0) return result;
    const isSaved = await succeeds(own.write(path, { bytes, isFolded: isOld, method, totals: result.totals }));
    if (isOld && isSaved) {
      await each(entries, speed, ({ name }) => remove(`/days/${day}/${name}`));
      await remove(`/days/${day}`);
    }
    return result;
  }

  await listAndClear('');
  const oldSessions = (await listAndClear(SESSIONS)).filter(({ mtimeMs }) => dayOf(mtimeMs) < firstDetailDay(nowMs));
  await each(oldSessions, speed, ({ name }) => remove(`${SESSIONS}/${name}`));
  const summed = daysIn(await listAndClear('/totals')).filter((day) => day >= firstDay);
  return each([...new Set([...summed, ...daysIn(await listFolder(store, '/days'))])].sort(), speed, readDay);
}
