import * as z from 'zod/mini';
import { succeeds } from '../host/async';
import { amount } from '../text/shapes';
import { dayOf, firstDetailDay } from './calendar';
import { isLeftOver } from './documents';
import {
  type FileEntry,
  FULL_SPEED,
  inBatches,
  isRecordFile,
  listFolder,
  type Readable,
  readFiles,
  readIfValid,
  type Speed,
} from './reader';
import type { Store } from './store';

/** The schemas of a record and of a day's totals, and how to get the totals from the records. */
type Summariser<Item, Sum> = {
  record: z.ZodMiniType<Item>;
  totals: z.ZodMiniType<Sum>;
  summarise(records: Item[]): Sum;
  join(earlier: Sum, later: Sum): Sum;
  /** The version of `summarise`. Totals saved by another version are made again if their records are still there. */
  method: number;
};
export type Day<Sum> = { day: string; totals: Sum; unreadFiles: number; unreadRecords: number };

type Reading = { nowMs: number; firstDay?: string; speed?: Speed; isOwnLeftOut?: boolean };

/** Each file in this folder is for one conversation, and is removed with the records of its last day. */
export const SESSIONS = '/sessions';

const DAY_NAME = /^\d{4}-\d\d-\d\d$/;

const daysIn = (entries: readonly FileEntry[]) =>
  entries.map(({ name }) => name.replace(/\.json$/, '')).filter((name) => DAY_NAME.test(name));

/**
 * The totals of every day that still has records, and the saved ones from `firstDay` on, oldest first. A writable store
 * also saves a past day's totals (valid until its files change), folds old days and removes killed writers' drafts.
 */
export async function readDays<Item, Sum>(
  store: Readable | Store,
  { record, totals: totalsSchema, summarise, join, method }: Summariser<Item, Sum>,
  { nowMs, firstDay = '', speed = FULL_SPEED, isOwnLeftOut }: Reading,
) {
  const own = 'write' in store ? store : undefined;
  const savedSchema = z.object({
    bytes: amount,
    isFolded: z.boolean(),
    /** For a folded day, how many records of each file the totals hold. A writer only adds to the end of its file. */
    counted: z.optional(z.record(z.string(), amount)),
    method: z.optional(amount),
    totals: totalsSchema,
  });
  // This process's clock may be wrong, so a file is removed only if the store's last change also shows it to be old.
  const topEntries = await listFolder(store, '');
  const diskMs = Math.max(0, ...topEntries.map(({ mtimeMs }) => mtimeMs));
  const sureMs = Math.min(nowMs, diskMs || nowMs);
  const firstKeptDay = firstDetailDay(sureMs);
  /** Another session may have removed the file first, so a failure is ignored. */
  const remove = async (path: string) => own?.files.remove(own.folder + path).catch(() => undefined);
  const isOthers = ({ name }: FileEntry) => !own || !name.startsWith(own.writer);

  async function removeDrafts(path: string, entries: readonly FileEntry[]) {
    const leftOver = entries.filter((entry) => isLeftOver(entry, sureMs));
    await inBatches(leftOver, speed, ({ name }) => remove(`${path}/${name}`));
    return entries;
  }
  const listAndTidy = async (path: string) => removeDrafts(path, await listFolder(store, path));

  async function readDay(day: string): Promise<Day<Sum>> {
    // Listed first: a session that folds the day saves its totals before it removes a file.
    const entries = await listAndTidy(`/days/${day}`);
    const isPast = day < dayOf(nowMs);
    const files = entries.filter(isRecordFile).filter((entry) => isPast || !isOwnLeftOut || isOthers(entry));
    const path = `/totals/${day}.json`;
    const readSaved = () => readIfValid(store, path, savedSchema);
    const saved = isPast || summed.includes(day) ? await readSaved() : undefined;
    const bytes = files.reduce((sum, { size }) => sum + size, 0);
    const isOld = day < firstKeptDay;

    // A process whose clock is ahead may have folded a day that is still in use, so later records add to its totals.
    const folded = saved?.isFolded ? saved : undefined;
    const isSame = folded ? isOld && !folded.counted : !isOld && saved?.bytes === bytes && saved.method === method;
    const isCurrent = saved && (bytes === 0 || isSame);
    const toRead = isCurrent ? [] : files;
    const { records, counts, ...unread } = await readFiles(store, day, toRead, record, speed, folded?.counted);
    const totals = isCurrent ? saved.totals : folded ? join(folded.totals, summarise(records)) : summarise(records);
    const result = { day, totals, ...unread };
    if (!isPast) return result;
    if (!saved && (await store.files.exists(store.folder + path)) && !(await readSaved())) result.unreadFiles += 1;

    const isDue = isOld ? entries.length > 0 : !isCurrent && !folded;
    if (!own || !isDue || result.unreadFiles + result.unreadRecords > 0) return result;
    const counted = isOld && !isCurrent ? { ...folded?.counted, ...counts } : folded?.counted;
    const isSaved = await succeeds(own.write(path, { bytes, isFolded: isOld, counted, method, totals }));
    if (isOld && isSaved) {
      await inBatches(entries, speed, ({ name }) => remove(`/days/${day}/${name}`));
      await remove(`/days/${day}`);
    }
    return result;
  }

  await removeDrafts('', topEntries);
  const oldSessions = (await listAndTidy(SESSIONS)).filter(({ mtimeMs }) => dayOf(mtimeMs) < firstKeptDay);
  await inBatches(oldSessions, speed, ({ name }) => remove(`${SESSIONS}/${name}`));
  const summed = daysIn(await listAndTidy('/totals')).filter((day) => day >= firstDay);
  return inBatches([...new Set([...summed, ...daysIn(await listFolder(store, '/days'))])].sort(), speed, readDay);
}
