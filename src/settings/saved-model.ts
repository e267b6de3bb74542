import * as z from 'zod/mini';
import type { Host } from '../host/host';
import { parseJson } from '../text/shapes';

const fileSchema = z.object({ model: z.optional(z.string()) });

/** The Model row takes only these. It would save another spelling anew, and remove a saved `default`. */
const ALIAS = /^(?!default$)[a-z]+(?:\[1m\])?$/;

/**
 * The one value that the Model row of `/config` can be set to without a write to `settings.json`, if there is one.
 * Claude Code compares with the file, which may differ from what it has loaded, so the two have to agree.
 */
export async function modelThatWritesNothing(host: Pick<Host, 'files' | 'setting'>, configDir: string) {
  const path = `${configDir}/settings.json`;
  const loaded = await host.setting('model', 'user');
  const saved = (await host.files.exists(path))
    ? fileSchema.safeParse(parseJson(await host.files.read(path))).data
    : {};
  if (!saved || saved.model !== loaded) return undefined;
  return saved.model === undefined ? 'default' : ALIAS.exec(saved.model)?.[0];
}
