import type { PluginOptions } from 'claude-code';
import * as z from 'zod/mini';
import type { Host } from '../host/host';
import { readIfThere } from '../store/record-files';
import type { Store } from '../store/store';
import { parseSettings, readSetting } from './parse';
import { isLocalFileOwn, projectValues } from './project';
import { changedKeys, KEYS, ROWS, type SettingKey } from './schema';

const configSchema = z.catch(z.object({ options: z.record(z.string(), z.unknown()) }), { options: {} });
const configsSchema = z.record(z.string(), configSchema);

/** The install screen stores at least this many rows at once, and those are not choices of the user's. */
const INSTALLED_ROWS = 20;

export const storedIn = (configs: unknown) =>
  Object.entries(configsSchema.safeParse(configs).data ?? {})
    .filter(([plugin]) => /^rightsize(?:@|$)/.test(plugin))
    .flatMap(([, config]) => Object.entries(config.options));

/** Claude Code drops a name or a choice that is not spelled exactly, so that "Never" would be taken for the default. */
function wasDropped([name, value]: [string, unknown], options: PluginOptions) {
  if (!Object.hasOwn(ROWS, name)) return true;
  const row = ROWS[name as SettingKey];
  return row.options && !row.options.includes(value as string) && options[name] === row.default;
}

/** Claude Code saves only a value from the manifest's list. For any other budget it saves this word, and the store has the amount. */
const CUSTOM = 'custom';
const BUDGET_FILE = '/budget.json';
const budgetSchema = z.object({ amount: z.string() });

/** `chosen` lists the settings that the user has set, even to their defaults. */
export async function loadSettings(
  host: Pick<Host, 'setting' | 'setConfig' | 'runInProject'>,
  options: PluginOptions,
  store: Store,
) {
  const sources = ['project', 'local', 'user', 'flag', 'policy'] as const;
  const [shared, local, ...configs] = await Promise.all(sources.map((source) => host.setting('pluginConfigs', source)));
  const stored = Object.entries(Object.fromEntries(configs.flatMap(storedIn)));
  // Claude Code passes on only those under the name that the plugin was loaded by, and a flag may use either name.
  const forced = configs.slice(1).flatMap(storedIn);
  const typed = { ...options, ...Object.fromEntries([...stored.filter((row) => wasDropped(row, options)), ...forced]) };
  if (typed.dailyBudget === CUSTOM)
    typed.dailyBudget = (await readIfThere(store, BUDGET_FILE, budgetSchema))?.amount ?? CUSTOM;
  const { settings, problems } = parseSettings(typed);
  const complaints = problems.map(
    ({ key, expected }) => `The setting ${key} must be ${expected}. Until it is, "${settings[key] || 'none'}" applies.`,
  );
  // A flag or an organisation outranks a project.
  const outranking = forced.map(([name]) => name.toLowerCase());
  const rowsIn = (config: unknown) =>
    storedIn(config).filter(([name]) => !outranking.includes(name.trim().toLowerCase()));
  const project = await projectValues(rowsIn(shared), rowsIn(local), settings, () => isLocalFileOwn(host));
  Object.assign(settings, project.values);
  complaints.push(...project.complaints);
  const made = KEYS.filter((key) => stored.some(([name]) => name === key));
  return {
    settings,
    complaints,
    chosen: made.length >= INSTALLED_ROWS ? changedKeys(settings) : [...made, ...changedKeys(settings)],
    /** Returns the reason if the setting could not be changed. */
    async changeSetting(key: SettingKey, typed: string) {
      const reading = readSetting(key, typed);
      if ('expected' in reading) return `${key} must be ${reading.expected}.`;
      if (key in project.values) return `This project sets ${key} in its .claude folder, so change it there.`;
      const value = String(reading.value);
      const isCustom = key === 'dailyBudget' && !ROWS[key].options?.includes(value);
      if (isCustom) await store.write(BUDGET_FILE, { amount: value });
      const change = host.setConfig(`rightsize.${key}`, isCustom ? CUSTOM : value);
      const { deny } = await change.catch((error) => ({ deny: String(error) }));
      if (deny && isCustom) await store.write(BUDGET_FILE, { amount: settings.dailyBudget });
      if (deny?.includes('no /config row'))
        return `Claude Code lets no mod change a setting in a headless run. Pass ${key} with --settings instead.`;
      if (deny) return `Claude Code refused to change ${key}: ${deny}`;
      // Claude Code reloads the module with the new value, but not while a turn runs.
      Object.assign(settings, { [key]: reading.value });
      return undefined;
    },
  };
}
