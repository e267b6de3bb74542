import * as z from 'zod/mini';
import type { Files } from '../session/host';
import { dayOf, firstDetailDay } from './calendar';
import { readDocument, StoreFault, twice } from './documents';
import { type StoredRecord, storedRecordSchema } from './records';

export type Day<Totals> = { day: string; totals: Totals; unreadFiles: number };
type Summariser<Totals> = { schema: z.ZodMiniType<Totals>; summarise(records: StoredRecord[]): Totals };
type Write = (path: string, body: object) => Promise<void>;

const DAY_NAME = /^\d{4}-\d\d-\d\d$/;
const pageSchema = z.object({ records: z.array(storedRecordSchema) });

/** Nothing for a file that is damaged or from a newer version, which is left as it is. */
const readIfSound = <T>(files: Files, path: string, schema: z.ZodMiniType<T>) =>
  readDocument(files, path, schema).catch((error) => {
    if (error instanceof StoreFault) return undefined;
    throw error;
  });

/** A turn that outlived a reload of the mod, or whose helper outlived it, may be in two files. The fuller copy counts. */
function withoutRepeats(records: StoredRecord[]) {
  const fullness = (record: StoredRecord) => ('end' in record && record.end ? 1 + (record.helped?.usd ?? 0) : 0);
  const byId = new Map(records.toSorted((a, b) => fullness(a) - fullness(b)).map((record) => [record.id, record]));
  return [...byId.values()].sort((a, b) => a.atMs - b.atMs);
}

/** Reads each day's totals. Those of a past day are saved, and trusted for as long as its files have not changed. */
export function dayReader(files: Files, folder: string, write: Write) {
  async function list(path: string) {
    if (!(await files.exists(path))) return [];
    return twice(() => files.list(path)).catch(() => {
      throw new StoreFault(folder, 'unusable');
    });
  }

  async function readDay<T>(day: string, nowMs: number, { schema, summarise }: Summariser<T>): Promise<Day<T>> {
    const [dayFolder, totalsPath] = [`${folder}/days/${day}`, `${folder}/totals/${day}.json`];
    const [entries, saved] = await Promise.all([
      list(dayFolder),
      readIfSound(files, totalsPath, z.object({ bytes: z.number(), isFolded: z.boolean(), totals: schema })),
    ]);
    const pages = entries.filter(({ name }) => name.endsWith('.json'));
    const bytes = pages.reduce((sum, { size }) => sum + size, 0);
    const isOld = day < firstDetailDay(nowMs);
    let totals = saved && (saved.isFolded || saved.bytes === bytes || bytes === 0) ? saved.totals : undefined;
    let unreadFiles = 0;

    if (totals === undefined) {
      const read = await Promise.all(pages.map(({ name }) => readIfSound(files, `${dayFolder}/${name}`, pageSchema)));
      const isTotalsUnread = !saved && (await files.exists(totalsPath));
      unreadFiles = read.filter((page) => !page).length + Number(isTotalsUnread);
      totals = summarise(withoutRepeats(read.flatMap((page) => page?.records ?? [])));
      // Another session may have folded the day while its files were being read, and then they were counted as unread.
      if (unreadFiles > 0 || day >= dayOf(nowMs)) return { day, totals, unreadFiles };
    } else if (!isOld || entries.length === 0) return { day, totals, unreadFiles };

    const isSaved = await write(totalsPath, { bytes, isFolded: isOld, totals }).then(
      () => true,
      () => false,
    );
    // Whichever session gets to a file first removes it.
    if (isOld && isSaved) {
      await Promise.allSettled(entries.map(({ name }) => files.remove(`${dayFolder}/${name}`)));
      await Promise.allSettled([files.remove(dayFolder)]);
    }
    return { day, totals, unreadFiles };
  }

  const namesIn = async (kind: string) =>
    (await list(`${folder}/${kind}`))
      .map(({ name }) => name.replace(/\.json$/, ''))
      .filter((name) => DAY_NAME.test(name));

  return {
    /** Every day from `firstDay` on, oldest first. */
    async days<T>(nowMs: number, firstDay: string, summariser: Summariser<T>) {
      const names = new Set((await Promise.all([namesIn('days'), namesIn('totals')])).flat());
      return Promise.all(
        [...names]
          .filter((name) => name >= firstDay)
          .sort()
          .map((day) => readDay(day, nowMs, summariser)),
      );
    },
    /** Folds the days that have grown too old, which reading a day does. */
    async fold<T>(nowMs: number, summariser: Summariser<T>) {
      const old = (await namesIn('days')).filter((name) => name < firstDetailDay(nowMs));
      for (const day of old) await readDay(day, nowMs, summariser);
    },
  };
}
