import { describeFault } from '../host/faults';
import type { Files } from '../host/host';
import { wait } from '../host/wait';
import type { Mod } from '../live/mod';
import { replay, type Source } from '../replay/replay';
import { replayText } from '../replay/text';

const CHUNK_BYTES = 1 << 20;
/** A replay that is done this soon answers the command itself. */
const PATIENCE_MS = 3000;

const sourceOf = (files: Files): Source => ({
  list: files.list,
  async *chunks(path, size) {
    for (let offset = 0; offset < size; offset += CHUNK_BYTES) yield await files.readBytes(path, offset, CHUNK_BYTES);
  },
});

async function replayed({ host, billing, tracker, band }: Mod, projectsDir: string) {
  const model = billing.find(await host.model()) ?? billing.find('opus');
  if (!model) return 'No model has a price.';
  const home = { model, effort: tracker.home()?.effort ?? model.effort?.default };
  const onProgress = (share: number) => {
    const percentDone = Math.floor(share * 100);
    if (percentDone <= (band.progress() ?? 0)) return undefined;
    band.showProgress(percentDone);
    // Lets the hooks of a running turn in.
    return wait(host, 0);
  };
  const source = sourceOf(host.files);
  return replayText(
    await replay({ source, projectsDir, catalog: billing.catalog(), home, ttl: billing.ttl(), onProgress }),
  );
}

/** `/rightsize report history`: the replay, in the background, on the session's own model. */
export async function reportHistory(mod: Mod) {
  const { host, environment, band, panes } = mod;
  const projectsDir = `${environment.configDir}/projects`;
  if (band.progress() !== undefined) return 'Past sessions are still being read.';
  if (!(await host.files.exists(projectsDir)))
    return `There are no transcripts: the folder ${projectsDir} does not exist.`;
  band.showProgress(0);
  const text = wait(host, 0)
    .then(() => replayed(mod, projectsDir))
    .catch(describeFault)
    .finally(() => band.showProgress(undefined));
  const early = await Promise.race([text, wait(host, PATIENCE_MS)]);
  if (early) return early;
  host.finishBeforeExit(text.then(panes.showText));
  return 'Reading past sessions in the background. The result will show when it is done.';
}
