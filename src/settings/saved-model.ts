import type { Host } from '../host/host';
import { compareVersions } from '../pricing/model-id';
import { parseJson } from '../text/shapes';

/** The first Claude Code seen to skip writing a settings file that needs no change. 2.1.340 always writes it. */
const SPARING_FROM = '2.1.358';
/** The Model row takes only these names. Setting it would rewrite another spelling, and remove a saved `default`. */
const ALIAS = /^(?!default$)[a-z]+(?:\[1m\])?$/;
/** A file that changed more recently than this may be in the middle of another program's save. */
const AT_REST_MS = 250;

const inOrder = (settings: unknown) =>
  JSON.stringify(settings, (_, value) =>
    value && typeof value === 'object' && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );

/**
 * The one value that the Model row of `/config` can be set to without a write to `settings.json`, if there is one.
 * Claude Code writes whenever the file differs from what it makes of it, as with a number in `env` or a rule that it
 * drops. So the file has to say just what Claude Code has loaded.
 */
export async function modelThatWritesNothing(
  host: Pick<Host, 'files' | 'allSettings' | 'now' | 'version'>,
  configDir: string,
) {
  if (compareVersions(await host.version(), SPARING_FROM) < 0) return undefined;
  const { files } = host;
  const path = `${configDir}/settings.json`;
  const [loaded, nowMs, isThere] = await Promise.all([host.allSettings('user'), host.now(), files.exists(path)]);
  const [text, stat] = isThere ? await Promise.all([files.read(path), files.stat(path)]) : ['{}'];
  if (inOrder(parseJson(text)) !== inOrder(loaded) || nowMs - (stat?.mtimeMs ?? 0) < AT_REST_MS) return undefined;
  return loaded.model === undefined ? 'default' : ALIAS.exec(String(loaded.model))?.[0];
}
