import * as z from 'zod/mini';
import { parseJson } from '../text/shapes';
import type { Files } from './host';

const installedSchema = z.object({ plugins: z.record(z.string(), z.unknown()) });
const installSchema = z.object({ installPath: z.string() });

/** The folder of an installed plugin. It rejects for any other. */
export async function installPathOf(files: Files, configDir: string, plugin: string) {
  const { plugins } = installedSchema.parse(parseJson(await files.read(`${configDir}/plugins/installed_plugins.json`)));
  const entry = Object.entries(plugins).find(([id]) => id === plugin || id.startsWith(`${plugin}@`))?.[1];
  return installSchema.parse([entry].flat()[0]).installPath;
}
