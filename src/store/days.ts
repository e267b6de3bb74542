import type { FsEntry } from 'claude-code';
import * as z from 'zod/mini';
import { succeeds, twice } from '../host/faults';
import { amount } from '../text/shapes';
import { dayOf, firstDetailDay } from './calendar';
import { isLeftOver, readDocument, storeFault } from './documents';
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

/** Every call to the host takes memory while it is open, and holds up the calls of a prompt. */
type Speed = { atOnce: number; rest?(): Promise<void> };
type Reading = { nowMs: number; firstDay?: string; speed?: Speed; isOwnLeftOut?: boolean };

/** A file here is for one conversation, and goes with the records of its last day. */
export const SESSIONS = '/sessions';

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

const daysIn = (entries: readonly FsEntry[]) =>
  entries.map(({ name }) => name.replace(/\.json$/, '')).filter((name) => DAY_NAME.test(name));

/**
 * The totals of every day that still has records, and the saved ones from `firstDay` on, oldest first. A past day's are
 * saved, and hold while its files do not change. On the way, old days are folded and the drafts of killed writers cleared.
 */
export async function readDays<Item, Sum>(
  { files, folder, writer, write }: Store,
  { record, totals: totalsSchema, summarise, method }: Summariser<Item, Sum>,
  { nowMs, firstDay = '', speed = { atOnce: 4 }, isOwnLeftOut }: Reading,
) {
  const savedSchema = z.object({
    bytes: amount,
    isFolded: z.boolean(),
    method: z.optional(amount),
    totals: totalsSchema,
  });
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

  async function listAndClear(path: string) {
    const entries = await list(path);
    const leftOver = entries.filter((entry) => isLeftOver(entry, nowMs));
    await each(leftOver, speed, ({ name }) => remove(`${path}/${name}`));
    return entries;
  }

  async function sumPages(day: string, pages: readonly FsEntry[]): Promise<Day<Sum>> {
    const found = await each(pages, speed, async ({ name }) =>
      (await read(`/days/${day}/${name}`, pageSchema))?.records.map((one) => record.safeParse(one).data),
    );
    const records = found.flatMap((page) => page ?? []);
    const sound = records.filter((one) => one !== undefined);
    const unreadFiles = found.filter((page) => !page).length;
    return { day, totals: summarise(sound), unreadFiles, unreadRecords: records.length - sound.length };
  }

  async function readDay(day: string): Promise<Day<Sum>> {
    // Listed first: a session that folds the day saves its totals before it removes a file.
    const entries = await listAndClear(`/days/${day}`);
    const pages = entries.filter(({ name }) => name.endsWith('.json'));
    if (day >= dayOf(nowMs)) return sumPages(day, isOwnLeftOut ? pages.filter(isOthers) : pages);

    const path = `/totals/${day}.json`;
    const saved = await read(path, savedSchema);
    const bytes = pages.reduce((sum, { size }) => sum + size, 0);
    const isCurrent = saved && (saved.isFolded || (saved.bytes === bytes && saved.method === method) || bytes === 0);
    const result = isCurrent
      ? { day, totals: saved.totals, unreadFiles: 0, unreadRecords: 0 }
      : await sumPages(day, pages);
    if (!saved && (await files.exists(folder + path)) && !(await read(path, savedSchema))) result.unreadFiles += 1;

    const isOld = day < firstDetailDay(nowMs);
    const isDue = !isCurrent || (isOld && entries.length > 0);
    if (!isDue || result.unreadFiles + result.unreadRecords > 0) return result;
    const isSaved = await succeeds(write(path, { bytes, isFolded: isOld, method, totals: result.totals }));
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
  return each([...new Set([...summed, ...daysIn(await list('/days'))])].sort(), speed, readDay);
}
