import type { FsEntry } from 'claude-code';
import * as z from 'zod/mini';
import { twice } from '../host/async';
import type { Files } from '../host/host';
import { readDocument, storeFault } from './documents';

export type FileEntry = Pick<FsEntry, 'name' | 'size' | 'mtimeMs'>;
export type Readable = {
  folder: string;
  files: Pick<Files, 'exists' | 'read'> & { list(path: string): Promise<FileEntry[]> };
};

/** Limits the calls that are open at once, since each takes memory in the host and holds up the calls of a prompt. */
export type Speed = { atOnce: number; rest?(): Promise<void> };
export const FULL_SPEED: Speed = { atOnce: 4 };

const fileSchema = z.object({ records: z.array(z.unknown()) });

export async function inBatches<T, R>(items: readonly T[], { atOnce, rest }: Speed, work: (item: T) => Promise<R>) {
  const results: R[] = [];
  for (let at = 0; at < items.length; at += atOnce) {
    await rest?.();
    results.push(...(await Promise.all(items.slice(at, at + atOnce).map(work))));
  }
  return results;
}

/** Gives undefined for a file that is damaged or from a newer version, and leaves that file alone. */
export const readIfValid = <T>({ files, folder }: Readable, path: string, schema: z.ZodMiniType<T>) =>
  readDocument(files, folder + path, schema).catch(() => undefined);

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

/** The valid records in a day's files, and how many were unreadable. Skips as many in each file as `counted` says. */
export async function readFiles<Item>(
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
