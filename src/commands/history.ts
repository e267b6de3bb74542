import { wait } from '../host/async';
import { describeFault } from '../host/faults';
import type { Files } from '../host/host';
import type { Takes } from '../live/mod';
import { CATALOG } from '../pricing/models';
import { findTranscripts, noTranscripts, projectFolders, type Source } from '../replay/files';
import { replay } from '../replay/replay';
import { replayPage } from '../replay/text';
import type { Page } from '../text/page';

type Given = Takes<'host' | 'environment' | 'billing' | 'band' | 'panes'>;

const CHUNK_BYTES = 1 << 20;
/** A replay that is done this soon answers the command itself. */
const PATIENCE_MS = 3000;

const decoder = new TextDecoder();

const sourceOf = (files: Files): Source => ({
  stat: files.stat,
  list: files.list,
  decode: (bytes, start, end) => decoder.decode(bytes.subarray(start, end)),
  async *chunks(path, size) {
    for (let offset = 0; offset < size; offset += CHUNK_BYTES) yield await files.readBytes(path, offset, CHUNK_BYTES);
  },
});

async function replayed({ host, environment, billing, band }: Given) {
  const [source, folders] = [sourceOf(host.files), projectFolders(environment.variables)];
  const found = await findTranscripts(source, folders);
  if (!found) return noTranscripts(folders);
  const onProgress = (share: number) => {
    const percentDone = Math.floor(share * 100);
    if (percentDone <= (band.progress() ?? 0)) return undefined;
    band.showProgress(percentDone);
    // Lets the hooks of a running turn in.
    return wait(host, 0);
  };
  // How this session is billed says nothing of the others, so only newer prices are taken over.
  const catalog = { ...CATALOG, rows: billing.catalog().rows };
  const result = await replay({ source, files: found.files, catalog, onProgress });
  return replayPage({ ...result, unreadFiles: result.unreadFiles + found.unreadFolders });
}

/** `/rightsize report history`: the replay, in the background. */
export async function reportHistory(given: Given) {
  const { host, band, panes } = given;
  if (band.progress() !== undefined) return 'Past sessions are still being read.';

  band.showProgress(0);
  const text: Promise<string | Page> = wait(host, 0)
    .then(() => replayed(given))
    .catch(describeFault)
    .finally(() => band.showProgress(undefined));
  const early = await Promise.race([text, wait(host, PATIENCE_MS)]);
  if (early) return early;
  host.finishBeforeExit(text.then(panes.showText));
  return 'Reading past sessions in the background. The result will show when it is done.';
}
