import { realpathSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { dirname, relative } from 'node:path';
import * as z from 'zod/mini';
import { NEXT_IN_SESSION } from '../replay/text';
import { storedIn } from '../settings/load';
import { parseSettings } from '../settings/parse';
import { byName, parseJson } from '../text/shapes';

const settingsSchema = z.object({ enabledPlugins: byName(z.unknown()), pluginConfigs: z.optional(z.unknown()) });

/** The folder that this command came in holds the plugin too. */
function pluginFolder() {
  const folder = dirname(dirname(realpathSync(process.argv[1] ?? '.')));
  if (relative('.', folder) === '') return './';
  if (/^[\w./:\\@+-]+$/.test(folder)) return folder;
  return process.platform === 'win32' ? `"${folder}"` : `'${folder.replaceAll("'", "'\\''")}'`;
}

/** The user's settings for rightsize, and the command that they should run next. A file that cannot be read has none. */
export async function installationIn(configDir: string) {
  const path = `${configDir}/settings.json`;
  const { enabledPlugins = {}, pluginConfigs } =
    settingsSchema.safeParse(parseJson(await readFile(path, 'utf8').catch(() => ''))).data ?? {};
  const isInstalled = Object.entries(enabledPlugins).some(([name, isOn]) => name.startsWith('rightsize@') && isOn);
  return {
    settings: parseSettings(Object.fromEntries(storedIn(pluginConfigs))).settings,
    next: isInstalled
      ? NEXT_IN_SESSION
      : {
          words: 'Next, install it. It then asks which of the three you want:',
          command: `claude plugin install rightsize --marketplace ${pluginFolder()}`,
        },
  };
}
