import type { FsEntry } from 'claude-code';
import * as z from 'zod/mini';
import { twice } from '../host/async';
import type { Files } from '../host/host';
import { dayOf } from './calendar';
import { readDocument, storeFault } from './documents';

export type FileEntry = Pick<FsEntry, 'name' | 'size' | 'mtimeMs'>;
export type Readable = {
  folder: string;
  files: Pick<Files, 'exists' | 'read'> & { list(path: string): Promise<FileEntry[]> };
};

/** Gives undefined for a file that is damaged or from a newer version, and leaves that file alone. */
export const readIfValid = <T>({ files, folder }: Readable, path: string, schema: z.ZodMiniType<T>) =>
  readDocument(files, folder + path, schema).catch(() => undefined);

/** The same for a file that is often missing. */
export const readIfThere = async <T>(store: Readable, path: string, schema: z.ZodMiniType<T>) =>
  (await store.files.exists(store.folder + path).catch(() => false)) ? readIfValid(store, path, schema) : undefined;

/** A missing folder is listed as empty. */
export async function listFolder({ files, folder }: Readable, path: string) {
  const isThere = () => twice(() => files.exists(folder + path));
  if (!(await isThere())) return [];
  return twice(() => files.list(folder + path)).catch(async () => {
    if (await isThere()) throw storeFault(folder, 'unusable');
    return [];
  });
}

export const isRecordFile = ({ name }: FileEntry) => name.endsWith('.json');

/** Limits the calls that are open at once, since each takes memory in the host and holds up the calls of a prompt. */
const AT_ONCE = 4;
/** Gives a wait while the work is to stay in the background, where it goes one item at a time. */
export type Rest = () => Promise<void> | undefined;

export async function inBatches<T, R>(items: readonly T[], rest: Rest | undefined, work: (item: T) => Promise<R>) {
  const results: R[] = [];
  while (results.length < items.length) {
    const resting = rest?.();
    await resting;
    results.push(
      ...(await Promise.all(items.slice(results.length, results.length + (resting ? 1 : AT_ONCE)).map(work))),
    );
  }
  return results;
}

const fileSchema = z.object({ records: z.array(z.unknown()) });
/** A record that cannot be read stands as undefined, and so do the `records` of a file that cannot. */
type RecordFile<Item> = FileEntry & { records?: (Item | undefined)[] };

/** The valid records of these files, and how many were unreadable. Skips as many in each file as `counted` says. */
export function recordsIn<Item>(files: readonly RecordFile<Item>[], counted: Readonly<Record<string, number>> = {}) {
  const all = files.flatMap(({ name, records = [] }) => records.slice(counted[name]));
  const records = all.filter((one) => one !== undefined);
  return {
    records,
    unreadFiles: files.filter((file) => !file.records).length,
    unreadRecords: all.length - records.length,
  };
}

/** Reads files of records. Today's are asked for again and again, so each of those is parsed only when it has changed. */
export function createRecordFiles<Item>(store: Readable, record: z.ZodMiniType<Item>) {
  let today = { day: '', files: new Map<string, RecordFile<Item>>() };

  async function readFile(day: string, entry: FileEntry): Promise<RecordFile<Item>> {
    const kept = day === today.day ? today.files : undefined;
    const file = await readIfValid(store, `/days/${day}/${entry.name}`, fileSchema);
    const read = { ...entry, records: file?.records.map((one) => record.safeParse(one).data) };
    if (file) kept?.set(entry.name, read);
    return read;
  }

  function unchanged(day: string, { name, size, mtimeMs }: FileEntry) {
    const known = day === today.day ? today.files.get(name) : undefined;
    return known?.size === size && known.mtimeMs === mtimeMs ? known : undefined;
  }

  return {
    async read(day: string, entries: readonly FileEntry[], nowMs: number, rest?: Rest) {
      if (today.day !== dayOf(nowMs)) today = { day: dayOf(nowMs), files: new Map() };
      const known = entries.flatMap((entry) => unchanged(day, entry) ?? []);
      const changed = entries.filter((entry) => !unchanged(day, entry));
      return [...known, ...(await inBatches(changed, rest, (entry) => readFile(day, entry)))];
    },
    /** Those of today's that have been read so far. */
    ofToday: () => [...today.files.values()],
  };
}
