import type { Host, Variables } from './host';

export const isOn = (value: string | undefined) => /^(?:1|true|yes|on)$/i.test(value?.trim() ?? '');

export const configDirOf = ({ configDir, homeDir }: Pick<Variables, 'configDir' | 'homeDir'>) =>
  configDir || `${homeDir}/.claude`;

export type Environment = ReturnType<typeof environmentOf>;

/** What the variables fix for the life of the process. */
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
