import * as z from 'zod/mini';
import { succeeds } from '../host/async';
import { amount } from '../text/shapes';
import { dayOf, firstDetailDay } from './calendar';
import { isLeftOver } from './documents';
import {
  createRecordFiles,
  type FileEntry,
  inBatches,
  isRecordFile,
  listFolder,
  type Readable,
  type Rest,
  readIfValid,
  recordsIn,
} from './record-files';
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

/** `isOwnLeftOut` leaves out what this process has stored today. A reading that is not `isUrgent` rests between files. */
type ReadOptions = { nowMs: number; firstDay?: string; isOwnLeftOut?: boolean; isUrgent?: boolean };

/** Each file in this folder is for one conversation, and is removed with the records of its last day. */
export const SESSIONS = '/sessions';

const DAY_NAME = /^\d{4}-\d\d-\d\d$/;

const daysIn = (entries: readonly FileEntry[]) =>
  entries.map(({ name }) => name.replace(/\.json$/, '')).filter((name) => DAY_NAME.test(name));

/**
 * Reads the store by the day. A writable store also saves a past day's totals (valid until its files change), folds old
 * days and removes killed writers' drafts.
 */
export function createDays<Item, Sum>(store: Readable | Store, summariser: Summariser<Item, Sum>, pause?: Rest) {
  const { record, summarise, join, method } = summariser;
  const own = 'write' in store ? store : undefined;
  const recordFiles = createRecordFiles(store, record);
  const savedSchema = z.object({
    bytes: amount,
    isFolded: z.boolean(),
    /** For a folded day, how many records of each file the totals hold. A writer only adds to the end of its file. */
    counted: z.optional(z.record(z.string(), amount)),
    method: z.optional(amount),
    totals: summariser.totals,
  });
  /** The past days that are being read, so that two readings sum none of them twice. */
  const underWay = new Map<string, Promise<Day<Sum>>>();
  let urgentReadings = 0;
  let held: Promise<void> | undefined;
  const rest: Rest = () => held ?? (urgentReadings > 0 ? undefined : pause?.());
  /** Another session may have removed the file first, so a failure is ignored. */
  const remove = async (path: string) => own?.files.remove(own.folder + path).catch(() => undefined);
  const isOthers = ({ name }: FileEntry) => !own || !name.startsWith(own.writer);

  async function removeDrafts(path: string, entries: readonly FileEntry[], sureMs: number) {
    const leftOver = entries.filter((entry) => isLeftOver(entry, sureMs));
    await inBatches(leftOver, rest, ({ name }) => remove(`${path}/${name}`));
    return entries;
  }

  /** Tidies the store, and finds which days have records and which have totals. */
  async function survey(nowMs: number) {
    // This process's clock may be wrong, so a file is removed only if the store's last change also shows it to be old.
    const topEntries = await listFolder(store, '');
    const sureMs = Math.min(nowMs, Math.max(0, ...topEntries.map(({ mtimeMs }) => mtimeMs)) || nowMs);
    const list = async (path: string) => removeDrafts(path, await listFolder(store, path), sureMs);
    const firstKeptDay = firstDetailDay(sureMs);
    await removeDrafts('', topEntries, sureMs);
    const oldSessions = own ? (await list(SESSIONS)).filter(({ mtimeMs }) => dayOf(mtimeMs) < firstKeptDay) : [];
    await inBatches(oldSessions, rest, ({ name }) => remove(`${SESSIONS}/${name}`));
    // Records are listed before totals: a session that folds a day saves its totals before it removes a file.
    const recorded = daysIn(await listFolder(store, '/days'));
    return { list, firstKeptDay, recorded, summed: daysIn(await list('/totals')) };
  }

  async function readDay(day: string, found: Awaited<ReturnType<typeof survey>>, { nowMs, isOwnLeftOut }: ReadOptions) {
    const entries = found.recorded.includes(day) ? await found.list(`/days/${day}`) : [];
    const isPast = day < dayOf(nowMs);
    const files = entries.filter(isRecordFile).filter((entry) => isPast || !isOwnLeftOut || isOthers(entry));
    const path = `/totals/${day}.json`;
    const isOld = day < found.firstKeptDay;
    const readSaved = () => readIfValid(store, path, savedSchema);
    const saved = isPast || found.summed.includes(day) ? await readSaved() : undefined;
    const bytes = files.reduce((sum, { size }) => sum + size, 0);
    // A process whose clock is ahead may have folded a day that is still in use, so later records add to its totals.
    const folded = saved?.isFolded ? saved : undefined;
    const isSame = folded ? isOld && !folded.counted : !isOld && saved?.bytes === bytes && saved.method === method;
    const isCurrent = saved && (bytes === 0 || isSame);
    const read = await recordFiles.read(day, isCurrent ? [] : files, nowMs, rest);
    const { records, ...unread } = recordsIn(read, folded?.counted);
    const totals = isCurrent ? saved.totals : folded ? join(folded.totals, summarise(records)) : summarise(records);
    const result = { day, totals, ...unread };
    if (!isPast) return result;

    if (!saved && (await store.files.exists(store.folder + path)) && !(await readSaved())) result.unreadFiles += 1;
    const isDue = isOld ? entries.length > 0 : !isCurrent && !folded;
    if (!own || !isDue || result.unreadFiles + result.unreadRecords > 0) return result;
    const counts = Object.fromEntries(read.map(({ name, records = [] }) => [name, records.length]));
    const counted = isOld && !isCurrent ? { ...folded?.counted, ...counts } : folded?.counted;
    const isSaved = await succeeds(own.write(path, { bytes, isFolded: isOld, counted, method, totals }));
    if (isOld && isSaved) {
      await inBatches(entries, rest, ({ name }) => remove(`/days/${day}/${name}`));
      await remove(`/days/${day}`);
    }
    return result;
  }

  return {
    /**
     * Begins to read every day that still has records, and the saved totals from `firstDay` on. The latest are read first,
     * and all are given oldest first. `soFar` gives those that are done, today in part, and the days that are `left`.
     */
    read(options: ReadOptions) {
      const { nowMs, firstDay = '', isUrgent = false } = options;
      const today = dayOf(nowMs);
      const done = new Map<string, Day<Sum>>();
      let wanted = [today];
      const inOrder = (days: Day<Sum>[]) => days.sort((a, b) => (a.day < b.day ? -1 : 1));

      async function readAll() {
        const found = await survey(nowMs);
        wanted = [...new Set([...found.summed.filter((day) => day >= firstDay), ...found.recorded])].sort().reverse();
        async function take(day: string) {
          const reading = underWay.get(day) ?? readDay(day, found, options);
          if (day < today) underWay.set(day, reading);
          done.set(day, await reading.finally(() => underWay.delete(day)));
        }
        // Days with records go one at a time, so that the latest are done first.
        for (const day of wanted.filter((each) => found.recorded.includes(each))) await inBatches([day], rest, take);
        await inBatches(
          wanted.filter((day) => !done.has(day)),
          rest,
          take,
        );
        return inOrder([...done.values()]);
      }

      urgentReadings += Number(isUrgent);
      let wasLast = false;
      return {
        all: readAll().finally(() => {
          urgentReadings -= Number(isUrgent);
          wasLast = urgentReadings === 0;
        }),
        /** Whether it left no urgent reading under way. */
        wasLast: () => wasLast,
        soFar() {
          const left = wanted.filter((day) => !done.has(day));
          const { records, ...unread } = recordsIn(left.includes(today) ? recordFiles.ofToday() : []);
          const begun = records.length > 0 ? [{ day: today, totals: summarise(records), ...unread }] : [];
          return { days: inOrder([...done.values(), ...begun]), left };
        },
      };
    },

    /** Holds every reading back until then, since parsing would hold up each call of whatever else is to be done. */
    holdUntil(end: Promise<unknown>) {
      const release = () => {
        held = undefined;
      };
      held = end.then(release, release);
    },

    /** A day's records: all of them, or with `isOwnLeftOut` those of other processes. */
    async records(day: string, { nowMs, isOwnLeftOut }: ReadOptions) {
      const files = (await listFolder(store, `/days/${day}`)).filter(isRecordFile);
      return recordsIn(await recordFiles.read(day, isOwnLeftOut ? files.filter(isOthers) : files, nowMs)).records;
    },
  };
}
