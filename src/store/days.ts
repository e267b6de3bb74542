import type { FsEntry } from 'claude-code';
import * as z from 'zod/mini';
import { twice } from '../host/faults';
import { amount } from '../text/shapes';
import { dayOf, firstDetailDay } from './calendar';
import { isLeftOver, readDocument, storeFault } from './documents';
import type { Store } from './store';

/** What a day's records are, and what they come to. */
export type Summariser<Item, Sum> = {
  record: z.ZodMiniType<Item>;
  totals: z.ZodMiniType<Sum>;
  summarise(records: Item[]): Sum;
};
export type Day<Sum> = { day: string; totals: Sum; unreadFiles: number; unreadRecords: number };

/** Every call to the host takes memory while it is open, and holds up the calls of a prompt. */
export type Speed = { atOnce: number; rest?(): Promise<void> };
export const FULL_SPEED: Speed = { atOnce: 4 };

/** How much a glance reads of days that have no totals yet. */
const GLANCE = { files: 12, bytes: 100_000 };
const DAY_NAME = /^\d{4}-\d\d-\d\d$/;
const pageSchema = z.object({ records: z.array(z.unknown()) });

async function each<T, R>(items: readonly T[], { atOnce, rest }: Speed, work: (item: T) => Promise<R>) {
  const results: R[] = [];
  for (let at = 0; at < items.length; at += atOnce) {
    await rest?.();
    results.push(...(await Promise.all(items.slice(at, at + atOnce).map(work))));
  }
  return results;
}

const pagesIn = (entries: readonly FsEntry[]) => entries.filter(({ name }) => name.endsWith('.json'));
const daysIn = (entries: readonly FsEntry[]) =>
  entries.map(({ name }) => name.replace(/\.json$/, '')).filter((name) => DAY_NAME.test(name));

/** Reads each day's totals. Those of a past day are saved, and hold for as long as its files have not changed. */
export function dayReader<Item, Sum>(
  { files, folder, writer, write }: Pick<Store, 'files' | 'folder' | 'writer' | 'write'>,
  { record, totals: totalsSchema, summarise }: Summariser<Item, Sum>,
) {
  const savedSchema = z.object({ bytes: amount, isFolded: z.boolean(), totals: totalsSchema });
  /** Nothing for a file that is damaged or from a newer version, which is left as it is. */
  const read = <T>(path: string, schema: z.ZodMiniType<T>) =>
    readDocument(files, folder + path, schema).catch(() => undefined);
  /** Whichever session gets to a file first removes it. */
  const remove = (path: string) => files.remove(folder + path).catch(() => undefined);
  const isOthers = ({ name }: FsEntry) => !name.startsWith(writer);

  async function list(path: string) {
    const isThere = () => twice(() => files.exists(folder + path));
    if (!(await isThere())) return [];
    return twice(() => files.list(folder + path)).catch(async () => {
      if (await isThere()) throw storeFault(folder, 'unusable');
      return [];
    });
  }

  async function listAndClear(path: string, nowMs: number, speed: Speed) {
    const entries = await list(path);
    await each(
      entries.filter((entry) => isLeftOver(entry, nowMs)),
      speed,
      ({ name }) => remove(`${path}/${name}`),
    );
    return entries;
  }

  async function sumPages(day: string, pages: readonly FsEntry[], speed: Speed): Promise<Day<Sum>> {
    const found = await each(pages, speed, async ({ name }) =>
      (await read(`/days/${day}/${name}`, pageSchema))?.records.map((one) => record.safeParse(one).data),
    );
    const records = found.flatMap((page) => page ?? []);
    const sound = records.filter((one) => one !== undefined);
    const unreadFiles = found.filter((page) => !page).length;
    return { day, totals: summarise(sound), unreadFiles, unreadRecords: records.length - sound.length };
  }

  async function readDay(day: string, nowMs: number, speed: Speed, isOwnLeftOut: boolean): Promise<Day<Sum>> {
    // Listed first: a session that folds the day saves its totals before it removes a file.
    const entries = await listAndClear(`/days/${day}`, nowMs, speed);
    const pages = pagesIn(entries);
    if (day >= dayOf(nowMs)) return sumPages(day, isOwnLeftOut ? pages.filter(isOthers) : pages, speed);

    const path = `/totals/${day}.json`;
    const saved = await read(path, savedSchema);
    const bytes = pages.reduce((sum, { size }) => sum + size, 0);
    const isCurrent = saved && (saved.isFolded || saved.bytes === bytes || bytes === 0);
    const result = isCurrent
      ? { day, totals: saved.totals, unreadFiles: 0, unreadRecords: 0 }
      : await sumPages(day, pages, speed);
    if (!saved && (await files.exists(folder + path)) && !(await read(path, savedSchema))) result.unreadFiles += 1;

    const isOld = day < firstDetailDay(nowMs);
    const isDue = !isCurrent || (isOld && entries.length > 0);
    if (!isDue || result.unreadFiles + result.unreadRecords > 0) return result;
    const isSaved = await write(path, { bytes, isFolded: isOld, totals: result.totals }).then(
      () => true,
      () => false,
    );
    if (isOld && isSaved) {
      await each(entries, speed, ({ name }) => remove(`/days/${day}/${name}`));
      await remove(`/days/${day}`);
    }
    return result;
  }

  return {
    /** What the last 30 days come to, as far as a few reads can tell: the saved totals, and the newest other records. */
    async glance(nowMs: number) {
      const [summed, detailed] = await Promise.all([list('/totals').then(daysIn), list('/days').then(daysIn)]);
      const left = { ...GLANCE };
      const isAffordable = ({ size }: FsEntry) => {
        const isLeft = left.files > 0 && left.bytes > 0;
        left.files -= 1;
        left.bytes -= size;
        return isLeft;
      };
      const days = [...new Set([...summed, ...detailed])].filter((day) => day >= firstDetailDay(nowMs)).sort();
      const totals = await each(days, FULL_SPEED, async (day) =>
        summed.includes(day) ? (await read(`/totals/${day}.json`, savedSchema))?.totals : undefined,
      );
      for (const [at, day] of [...days.entries()].reverse()) {
        if (totals[at] || left.files <= 0 || left.bytes <= 0) continue;
        const pages = pagesIn(await list(`/days/${day}`))
          .filter(isOthers)
          .sort((a, b) => b.mtimeMs - a.mtimeMs);
        totals[at] = (await sumPages(day, pages.filter(isAffordable), FULL_SPEED)).totals;
      }
      return { totals: totals.filter((one) => one !== undefined), isWhole: left.files > 0 && left.bytes > 0 };
    },

    /**
     * Every day that still has records, and the totals from `firstDay` on, oldest first. On the way it sums past days, folds
     * old ones and clears what killed writers left.
     */
    async days(nowMs: number, firstDay: string, speed: Speed, isOwnLeftOut = false) {
      await listAndClear('', nowMs, speed);
      const summed = daysIn(await listAndClear('/totals', nowMs, speed)).filter((day) => day >= firstDay);
      const days = [...new Set([...summed, ...daysIn(await list('/days'))])].sort();
      return each(days, speed, (day) => readDay(day, nowMs, speed, isOwnLeftOut));
    },
  };
}
