import * as z from 'zod/mini';
import { parseJson } from '../text/shapes';
import type { Files } from './host';

const installedSchema = z.object({ plugins: z.record(z.string(), z.unknown()) });
const installSchema = z.object({ installPath: z.string() });

/** The folders of a plugin, which may be installed for the user and for projects, in several versions. */
export async function installPathsOf(files: Files, configDir: string, plugin: string) {
  const { plugins } = installedSchema.parse(parseJson(await files.read(`${configDir}/plugins/installed_plugins.json`)));
  return Object.entries(plugins)
    .filter(([id]) => id === plugin || id.startsWith(`${plugin}@`))
    .flatMap(([, copies]) => [copies].flat().map((copy) => installSchema.parse(copy).installPath));
}
