import { showText } from '../band/text-pane';
import { findModel } from '../pricing/models';
import { type App, describeFault } from '../session/app';
import type { Files } from '../session/host';
import { catalogOf, ttlOf } from '../session/situation';
import { wait } from '../session/wait';
import { replay, type Source } from './replay';
import { replayText } from './text';

const CHUNK_BYTES = 1 << 20;
/** A replay that is done this soon answers the command itself. */
const PATIENCE_MS = 3000;

const sourceOf = (files: Files): Source => ({
  list: files.list,
  async *chunks(path, size) {
    for (let offset = 0; offset < size; offset += CHUNK_BYTES) yield await files.readBytes(path, offset, CHUNK_BYTES);
  },
});

async function run(app: App, projectsDir: string) {
  const catalog = catalogOf(app);
  const model = findModel(catalog, await app.host.model()) ?? findModel(catalog, 'opus');
  if (!model) return 'No model has a price.';
  const home = { model, effort: app.session.conversation.home?.effort ?? model.effort?.default };
  const onProgress = (share: number) => {
    const percentDone = Math.floor(share * 100);
    if (percentDone <= (app.live.replayPercent ?? 0)) return undefined;
    app.live.replayPercent = percentDone;
    app.host.redraw();
    // Lets the hooks of a running turn in.
    return wait(app.host, 0);
  };
  return replayText(
    await replay({ source: sourceOf(app.host.files), projectsDir, catalog, home, ttl: ttlOf(app), onProgress }),
  );
}

/** `/rightsize report history`: the replay, in the background, on the session's own model. */
export async function reportHistory(app: App) {
  const projectsDir = `${app.configDir}/projects`;
  if (app.live.replayPercent !== undefined) return 'Past sessions are still being read.';
  if (!(await app.host.files.exists(projectsDir)))
    return `There are no transcripts: the folder ${projectsDir} does not exist.`;
  app.live.replayPercent = 0;
  const text = wait(app.host, 0)
    .then(() => run(app, projectsDir))
    .catch(describeFault)
    .finally(() => {
      app.live.replayPercent = undefined;
      app.host.redraw();
    });
  const early = await Promise.race([text, wait(app.host, PATIENCE_MS)]);
  if (early) return early;
  app.host.finishBeforeExit(text.then((late) => showText(app, late)));
  return 'Reading past sessions in the background. The result will show when it is done.';
}
