import * as z from 'zod/mini';
import { succeeds, wait } from '../host/async';
import type { Files, Variables } from '../host/host';
import type { Billing } from '../pricing/billing';
import { CATALOG } from '../pricing/models';
import { findTranscripts, projectFolders, type Source } from '../replay/files';
import { outlookOf } from '../replay/replay';
import { NO_OUTLOOK } from '../report/own-tips';
import type { Uses } from '../settings/uses';
import { readIfThere } from '../store/record-files';
import type { Store } from '../store/store';
import { DAY_MS } from '../text/format';
import { amount, figuresLike } from '../text/shapes';

/** Small enough that parsing one does not hold up the mod's other work. */
const CHUNK_BYTES = 1 << 19;
/** The latest transcripts are enough for an estimate, and the session is not to wait for more. */
const MOST = { files: 40, bytes: 30e6 };

/** What each answer to the first question saves on the third set of recorded sessions. docs/figures.md has the method. */
export const RECORDED_OUTLOOK = { ...NO_OUTLOOK, effortOnly: 0.04, cheaper: 0.07, lightFirst: 0.17, compacts: 0.1 };

/** A simulation of more than these bytes takes long enough to be kept in the store for a day. */
const KEPT_FROM_BYTES = 2e6;
const FILE = '/outlook.json';
const fileSchema = z.object({ atMs: amount, model: z.string(), own: figuresLike(NO_OUTLOOK) });

const decoder = new TextDecoder();

export const sourceOf = (files: Files): Source => ({
  stat: files.stat,
  list: files.list,
  decode: (bytes, start, end) => decoder.decode(bytes.subarray(start, end)),
  async *chunks(path, size) {
    for (let offset = 0; offset < size; offset += CHUNK_BYTES) yield await files.readBytes(path, offset, CHUNK_BYTES);
  },
});

/** How this session is billed says nothing of the others, so only newer prices are taken over. */
export const replayCatalog = (billing: Billing) => ({ ...CATALOG, rows: billing.catalog().rows });

/** The share of the bill that each answer to the first question would save, by the user's latest sessions if there are any. */
export function createOutlook(
  { host, memory, billing }: Uses<'files' | 'after' | 'model' | 'now', never, 'billing'>,
  store: Store,
  variables: Variables,
) {
  const state = memory.keep('outlook', 'process', {
    own: z.optional(figuresLike(NO_OUTLOOK)),
  });
  let loading: Promise<boolean> | undefined;

  async function load() {
    const [name, atMs, kept] = await Promise.all([host.model(), host.now(), readIfThere(store, FILE, fileSchema)]);
    const wanted = { model: billing.find(name) };
    const model = wanted.model?.key ?? '';
    if (kept?.model === model) {
      state().own = kept.own;
      if (Math.abs(atMs - kept.atMs) < DAY_MS) return;
    }
    const source = sourceOf(host.files);
    const found = await findTranscripts(source, projectFolders(variables));
    const latest = (found?.files ?? [])
      .filter(({ path }) => !/[\\/]subagents[\\/]/.test(path))
      .sort((a, b) => b.mtimeMs - a.mtimeMs);
    let bytes = 0;
    const files = latest.slice(0, MOST.files).filter(({ size }) => {
      const fits = bytes + size <= MOST.bytes;
      if (fits) bytes += size;
      return fits;
    });
    const own = await outlookOf(
      {
        source,
        files,
        catalog: replayCatalog(billing),
        wanted,
        onProgress: () => wait(host, 0),
      },
      atMs,
    );
    state.set({ own });
    if (own && bytes >= KEPT_FROM_BYTES) await store.write(FILE, { atMs, model, own });
  }

  return {
    shares: () => state().own ?? RECORDED_OUTLOOK,
    load() {
      loading ??= succeeds(load()).finally(() => {
        loading = undefined;
      });
      return loading;
    },
  };
}
