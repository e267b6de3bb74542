import * as z from 'zod/mini';
import { parseJson } from '../text/shapes';
import type { Files, Host, Variables } from './host';

export const isOn = (value: string | undefined) => /^(?:1|true|yes|on)$/i.test(value?.trim() ?? '');

export const configDirOf = ({ configDir, homeDir }: Pick<Variables, 'configDir' | 'homeDir'>) =>
  configDir || `${homeDir}/.claude`;

export type Environment = ReturnType<typeof environmentOf>;

/** The environment variables, and what follows from them for the life of the process. */
export const environmentOf = (variables: Variables) => ({
  variables,
  hasOwnEndpoint: !/^(?:$|https:\/\/api\.anthropic\.com(?:[:/]|$))/i.test(variables.baseUrl?.trim() ?? ''),
  isOffline: Boolean(variables.noTraffic?.trim()),
  configDir: configDirOf(variables),
});

/** What the Model row of `/config` shows: an id, an alias or the default. */
export const readModelRow = async (host: Pick<Host, 'configRows'>) =>
  (await host.configRows()).find(({ key }) => key === 'model')?.value.toString();

/** Claude Code tells a mod its permission mode only by how it would treat a write. */
export async function readMode(host: Pick<Host, 'whyWriteIsHeld' | 'configRows'>) {
  const [why, row] = await Promise.all([host.whyWriteIsHeld().catch(() => undefined), readModelRow(host)]);
  if (/\bplan mode\b/i.test(why ?? '')) return 'plan';
  return /opusplan/i.test(row ?? '') ? 'opusplan' : undefined;
}

const installedSchema = z.object({ plugins: z.record(z.string(), z.unknown()) });
const installSchema = z.object({ installPath: z.string() });

/** The folders of a plugin, which may be installed for the user and for projects, in several versions. */
export async function installPathsOf(files: Files, configDir: string, plugin: string) {
  const { plugins } = installedSchema.parse(parseJson(await files.read(`${configDir}/plugins/installed_plugins.json`)));
  return Object.entries(plugins)
    .filter(([id]) => id === plugin || id.startsWith(`${plugin}@`))
    .flatMap(([, copies]) => [copies].flat().map((copy) => installSchema.parse(copy).installPath));
}
