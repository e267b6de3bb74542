import { wait, within } from '../host/async';
import { describeFault } from '../host/faults';
import type { Takes } from '../live/mod';
import { replayCatalog, sourceOf } from '../live/outlook';
import { findTranscripts, noTranscripts, projectFolders } from '../replay/files';
import { replay } from '../replay/replay';
import { NEXT_IN_SESSION, replayPage } from '../replay/text';
import type { Page } from '../text/page';

type Given = Takes<'host' | 'environment' | 'billing' | 'band' | 'panes' | 'settings'>;

/** A replay that is done this soon answers the command itself. */
const PATIENCE_MS = 3000;

async function replayed({ host, environment, billing, band, settings }: Given) {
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
  const result = await replay({ source, files: found.files, catalog: replayCatalog(billing), settings, onProgress });
  return replayPage(
    { ...result, unreadFiles: result.unreadFiles + found.unreadFolders },
    NEXT_IN_SESSION,
    'rightsize replay --details',
  );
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
  const early = await within(host, PATIENCE_MS, text);
  if (early) return early;
  host.finishBeforeExit(text.then(panes.showText));
  return 'Reading past sessions in the background. The result will show when it is done.';
}
