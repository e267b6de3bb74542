import type { FsEntry } from 'claude-code';
import * as z from 'zod/mini';
import { succeeds, twice } from '../host/async';
import type { Files } from '../host/host';
import { amount } from '../text/shapes';
import { dayOf, firstDetailDay } from './calendar';
import { isLeftOver, readDocument, storeFault } from './documents';
import type { Store } from './store';

type FileEntry = Pick<FsEntry, 'name' | 'size' | 'mtimeMs'>;
export type Readable = {
  folder: string;
  files: Pick<Files, 'exists' | 'read'> & { list(path: string): Promise<FileEntry[]> };
};

/** Limits the calls that are open at once, since each takes memory in the host and holds up the calls of a prompt. */
type Speed = { atOnce: number; rest?(): Promise<void> };
const FULL_SPEED: Speed = { atOnce: 4 };

const fileSchema = z.object({ records: z.array(z.unknown()) });

async function inBatches<T, R>(items: readonly T[], { atOnce, rest }: Speed, work: (item: T) => Promise<R>) {
  const results: R[] = [];
  for (let at = 0; at < items.length; at += atOnce) {
    await rest?.();
    results.push(...(await Promise.all(items.slice(at, at + atOnce).map(work))));
  }
  return results;
}

/** Gives undefined for a file that is damaged or from a newer version, and leaves that file alone. */
const readIfValid = <T>({ files, folder }: Readable, path: string, schema: z.ZodMiniType<T>) =>
  readDocument(files, folder + path, schema).catch(() => undefined);

/** A missing folder is listed as empty. */
async function listFolder({ files, folder }: Readable, path: string) {
  const isThere = () => twice(() => files.exists(folder + path));
  if (!(await isThere())) return [];
  return twice(() => files.list(folder + path)).catch(async () => {
    if (await isThere()) throw storeFault(folder, 'unusable');
    return [];
  });
}

const isRecordFile = ({ name }: FileEntry) => name.endsWith('.json');

/** The valid records in a day's files, and how many were unreadable. Skips as many in each file as `counted` says. */
async function readFiles<Item>(
  store: Readable,
  day: string,
  entries: readonly FileEntry[],
  record: z.ZodMiniType<Item>,
  speed = FULL_SPEED,
  counted: Readonly<Record<string, number>> = {},
) {
  const counts: Record<string, number> = {};
  const found = await inBatches(entries, speed, async ({ name }) => {
    const file = await readIfValid(store, `/days/${day}/${name}`, fileSchema);
    counts[name] = file?.records.length ?? 0;
    return file?.records.slice(counted[name]).map((one) => record.safeParse(one).data);
  });
  const all = found.flatMap((file) => file ?? []);
  const records = all.filter((one) => one !== undefined);
  const unreadFiles = found.filter((file) => !file).length;
  return { records, counts, unreadFiles, unreadRecords: all.length - records.length };
}

export async function readRecords<Item>(store: Readable, day: string, record: z.ZodMiniType<Item>) {
  const entries = await listFolder(store, `/days/${day}`);
  return (await readFiles(store, day, entries.filter(isRecordFile), record)).records;
}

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

type ReadOptions = { nowMs: number; firstDay?: string; speed?: Speed; isOwnLeftOut?: boolean };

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
  { nowMs, firstDay = '', speed = FULL_SPEED, isOwnLeftOut }: ReadOptions,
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
