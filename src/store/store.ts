import type * as z from 'zod/mini';
import { createQueue, twice } from '../host/async';
import { wasInterrupted } from '../host/faults';
import { dayOf } from './calendar';
import { readDocument, storeFault, writeDocument } from './documents';
import { type Disk, lock } from './lock';

/** A file is written whole at every save, so it is kept small. */
const RECORDS_PER_FILE = 25;

type Stamped = { id: string; atMs: number };
export type Store = ReturnType<typeof openStore>;

/** Another tool of the same name keeps its logs in the folder above. */
export const storeFolder = (configDir: string) => `${configDir}/mods-logs/rightsize/store`;

/** Many sessions write at once, so each keeps its records in files of its own. Paths are from the store's folder. */
export function openStore(disk: Disk, configDir: string) {
  const { files } = disk;
  const folder = storeFolder(configDir);
  const writer = crypto.randomUUID().slice(0, 13);
  let pages: { path: string; day: string; records: Map<string, Stamped>; due?: Promise<void> }[] = [];
  let pageCount = 0;
  // Totals and prices have a queue of their own, so that no prompt's record waits behind them.
  const [inTurn, inBackground] = [createQueue(), createQueue()];

  const writing = <T>(work: () => Promise<T>) =>
    twice(work).catch((error) => {
      throw wasInterrupted(error) ? error : storeFault(folder, 'unusable');
    });
  const write = (path: string, body: object) => writing(() => writeDocument(files, folder + path, body, writer));

  /** A file that is not there reads as an empty one. */
  async function read<T>(path: string, schema: z.ZodMiniType<T>) {
    return (await files.exists(folder + path)) ? readDocument(files, folder + path, schema) : schema.parse({});
  }

  function pageFor({ id, atMs }: Stamped) {
    const day = dayOf(atMs);
    const page =
      pages.find(({ records }) => records.has(id)) ??
      pages.find((other) => other.day === day && other.records.size < RECORDS_PER_FILE);
    if (page) return page;
    pageCount += 1;
    const added: (typeof pages)[number] = { path: `/days/${day}/${writer}-${pageCount}.json`, day, records: new Map() };
    pages = [...pages.slice(-1), added];
    return added;
  }

  return {
    files,
    folder,
    writer,
    read,
    write: (path: string, body: object) => inBackground(() => write(path, body)),
    /** Sessions change a file in turn. */
    change: <T extends object>(path: string, schema: z.ZodMiniType<T>, change: (stored: T) => T) =>
      inTurn(async () => {
        const release = await writing(() => lock(disk, `${folder}${path}.lock`));
        try {
          const changed = change(await read(path, schema));
          await write(path, changed);
          return changed;
        } finally {
          await release();
        }
      }),
    /** Rejects unless a record could be saved now. */
    checkWritable: (nowMs: number) =>
      inTurn(() =>
        writing(async () => {
          const path = `${folder}/days/${dayOf(nowMs)}/${writer}.tmp`;
          await files.write(path, '{}');
          await files.remove(path);
        }),
      ),
    /** Adds the record as it is now, or replaces the one with its id. */
    save(record: Stamped) {
      const page = pageFor(record);
      page.records.set(record.id, { ...record });
      // Saves that come while one waits its turn go out with it.
      page.due ??= inTurn(() => {
        page.due = undefined;
        return write(page.path, { records: [...page.records.values()] });
      });
      return page.due;
    },
  };
}
