import type * as z from 'zod/mini';
import { createQueue, succeeds, twice, wait } from '../host/async';
import { wasInterrupted } from '../host/faults';
import type { Host } from '../host/host';
import { dayOf } from './calendar';
import { readDocument, storeFault, writeDocument } from './documents';

/** A file is written whole at every save, so it is kept small. */
const RECORDS_PER_FILE = 25;

type Stamped = { id: string; atMs: number };
type RecordFile = { path: string; day: string; records: Map<string, Stamped>; due?: Promise<void> };
export type Store = ReturnType<typeof openStore>;

const WAIT_MS = 10;
/** A change takes milliseconds, so a lock that has stood for this many waits is that of a process that was killed. */
const STALE_WAITS = 200;
const MAX_WAITS = 600;
const AFTER_INTERRUPT_MS = 100;

type Disk = Pick<Host, 'files' | 'after'>;

/** Waits until no other session holds the lock, takes it, and returns its version. */
async function takeLock(disk: Disk, path: string) {
  let held = { version: 0, waits: 0 };
  for (let waits = 0; waits < MAX_WAITS; waits += 1) {
    const staleVersion = held.waits < STALE_WAITS ? 0 : held.version;
    const { isSet, version } = await disk.files.writeIf(path, crypto.randomUUID(), staleVersion);
    if (isSet) return version;
    held = { version, waits: version === held.version ? held.waits + 1 : 0 };
    await wait(disk, WAIT_MS);
  }
  throw new Error(`${path} stayed locked`);
}

async function releaseLock(disk: Disk, path: string, version: number) {
  const release = () => succeeds(disk.files.removeIf(path, version));
  // An interrupt can make the removal fail, and the next change would then wait for the lock to go stale.
  if (!(await release())) disk.after(AFTER_INTERRUPT_MS, release);
}

/** Another tool of the same name keeps its logs in the folder above. */
export const storeFolder = (configDir: string) => `${configDir}/mods-logs/rightsize/store`;

/** Many sessions write at once, so each keeps its records in files of its own. Paths are from the store's folder. */
export function openStore(disk: Disk, configDir: string) {
  const { files } = disk;
  const folder = storeFolder(configDir);
  const writer = crypto.randomUUID().slice(0, 13);
  let recent: RecordFile[] = [];
  let fileCount = 0;
  // Totals and prices have a queue of their own, so that no prompt's record waits behind them.
  const [inOrder, inBackground] = [createQueue(), createQueue()];

  const writing = <T>(work: () => Promise<T>) =>
    twice(work).catch((error) => {
      throw wasInterrupted(error) ? error : storeFault(folder, 'unusable');
    });
  const write = (path: string, body: object) => writing(() => writeDocument(files, folder + path, body, writer));

  /** A missing file reads as an empty one. */
  async function read<T>(path: string, schema: z.ZodMiniType<T>) {
    return (await files.exists(folder + path)) ? readDocument(files, folder + path, schema) : schema.parse({});
  }

  function fileFor({ id, atMs }: Stamped) {
    const day = dayOf(atMs);
    const file =
      recent.find(({ records }) => records.has(id)) ??
      recent.find((other) => other.day === day && other.records.size < RECORDS_PER_FILE);
    if (file) return file;
    fileCount += 1;
    const added: RecordFile = { path: `/days/${day}/${writer}-${fileCount}.json`, day, records: new Map() };
    recent = [...recent.slice(-1), added];
    return added;
  }

  return {
    files,
    folder,
    writer,
    read,
    write: (path: string, body: object) => inBackground(() => write(path, body)),
    /** Changes a file under a lock, since other sessions may change it too. */
    change: <T extends object>(path: string, schema: z.ZodMiniType<T>, change: (stored: T) => T) =>
      inOrder(async () => {
        const lockPath = `${folder}${path}.lock`;
        const version = await writing(() => takeLock(disk, lockPath));
        try {
          const changed = change(await read(path, schema));
          await write(path, changed);
          return changed;
        } finally {
          await releaseLock(disk, lockPath, version);
        }
      }),
    /** Rejects unless a record could be saved now. */
    checkWritable: (nowMs: number) =>
      inOrder(() =>
        writing(async () => {
          const path = `${folder}/days/${dayOf(nowMs)}/${writer}.tmp`;
          await files.write(path, '{}');
          await files.remove(path);
        }),
      ),
    /** Adds the record as it is now, or replaces the one with its id. */
    save(record: Stamped) {
      const file = fileFor(record);
      file.records.set(record.id, { ...record });
      // Saves that come while a write is queued share that write.
      file.due ??= inOrder(() => {
        file.due = undefined;
        return write(file.path, { records: [...file.records.values()] });
      });
      return file.due;
    },
  };
}
