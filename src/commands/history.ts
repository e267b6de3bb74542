import { wait } from '../host/async';
import { describeFault } from '../host/faults';
import type { Takes } from '../live/mod';
import { replayCatalog, sourceOf } from '../live/outlook';
import { findTranscripts, noTranscripts, projectFolders } from '../replay/files';
import { replay } from '../replay/replay';
import { replayPage } from '../replay/text';
import type { Page } from '../text/page';

type Given = Takes<'host' | 'environment' | 'billing' | 'band' | 'panes'>;

/** A replay that is done this soon answers the command itself. */
const PATIENCE_MS = 3000;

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
  const result = await replay({ source, files: found.files, catalog: replayCatalog(billing), onProgress });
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
