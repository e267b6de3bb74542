import * as z from 'zod/mini';
import { FAMILIES } from '../pricing/model-id';
import { dayOf } from './calendar';
import { dayReader } from './days';
import { readDocument, StoreFault, twice, wasInterrupted, writeDocument } from './documents';
import { type Disk, lock } from './lock';
import { NO_PREFERENCES, type Preferences, preferencesSchema } from './preferences';
import { createQueue } from './queue';
import type { StoredRecord } from './records';

/** A file is written whole at every save, so it is kept small. */
const RECORDS_PER_FILE = 25;

const rootSchema = z.object({ preferences: z.prefault(preferencesSchema, {}) });

const figure = z.number().check(z.positive());
const priceSchema = z.object({
  family: z.enum(FAMILIES),
  version: z.string(),
  rates: z.object({ input: figure, write5m: figure, write1h: figure, read: figure, output: figure }),
  tier: z.optional(z.object({ aboveTokens: figure, factor: figure })),
});
const pricesSchema = z.object({ readAtMs: z.number(), prices: z.array(priceSchema) });
type StoredPrices = z.infer<typeof pricesSchema>;

export type Store = ReturnType<typeof dayReader> & {
  folder: string;
  preferences(): Promise<Preferences>;
  changePreferences(change: (preferences: Preferences) => Partial<Preferences>): Promise<Preferences>;
  /** Rejects unless a record could be saved now. */
  checkWritable(nowMs: number): Promise<void>;
  /** Adds the record, or replaces the one with its id. */
  save(record: StoredRecord): Promise<void>;
  prices(): Promise<StoredPrices>;
  savePrices(prices: StoredPrices): Promise<void>;
};

/** Many sessions write at once, so each keeps its records in files of its own. */
export function openStore(disk: Disk, configDir: string): Store {
  const { files } = disk;
  // Another tool of the same name keeps its logs in the folder above.
  const folder = `${configDir}/mods-logs/rightsize/store`;
  const rootPath = `${folder}/store.json`;
  const pricesPath = `${folder}/prices.json`;
  const writer = crypto.randomUUID().slice(0, 13);
  let pages: { path: string; day: string; records: Map<string, StoredRecord> }[] = [];
  let pageCount = 0;
  const [inTurn, inTurnForTotals] = [createQueue(), createQueue()];

  const writing = <T>(work: () => Promise<T>) =>
    twice(work).catch((error) => {
      throw wasInterrupted(error) ? error : new StoreFault(folder, 'unusable');
    });
  const write = (path: string, body: object) => writing(() => writeDocument(files, path, body, writer));

  async function readIfThere<T>(path: string, schema: z.ZodMiniType<T>) {
    return (await files.exists(path)) ? readDocument(files, path, schema) : undefined;
  }

  const preferences = async () => (await readIfThere(rootPath, rootSchema))?.preferences ?? NO_PREFERENCES;

  function pageFor({ id, atMs }: StoredRecord) {
    const day = dayOf(atMs);
    const page =
      pages.find(({ records }) => records.has(id)) ??
      pages.find((other) => other.day === day && other.records.size < RECORDS_PER_FILE);
    if (page) return page;
    pageCount += 1;
    const added = { path: `${folder}/days/${day}/${writer}-${pageCount}.json`, day, records: new Map() };
    pages = [...pages.slice(-1), added];
    return added;
  }

  return {
    folder,
    preferences,
    // Totals have a queue of their own, so that no prompt's record waits behind them.
    ...dayReader(files, folder, (path, body) => inTurnForTotals(() => write(path, body))),
    prices: async () => (await readIfThere(pricesPath, pricesSchema)) ?? { readAtMs: 0, prices: [] },
    savePrices: (prices) => inTurn(() => write(pricesPath, prices)),
    changePreferences: (change) =>
      inTurn(async () => {
        const release = await writing(() => lock(disk, `${rootPath}.lock`));
        try {
          const stored = await preferences();
          const changed = { ...stored, ...change(stored) };
          await write(rootPath, { preferences: changed });
          return changed;
        } finally {
          await release();
        }
      }),
    checkWritable: (nowMs) =>
      inTurn(() =>
        writing(async () => {
          const path = `${folder}/days/${dayOf(nowMs)}/${writer}.tmp`;
          await files.write(path, '{}');
          await files.remove(path);
        }),
      ),
    save: (record) =>
      inTurn(() => {
        const page = pageFor(record);
        page.records.set(record.id, record);
        return write(page.path, { records: [...page.records.values()] });
      }),
  };
}
