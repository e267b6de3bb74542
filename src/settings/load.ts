import type { PluginOptions } from 'claude-code';
import * as z from 'zod/mini';
import type { Host } from '../session/host';
import { parseSettings } from './parse';
import { DEFAULTS, ROWS, type SettingKey } from './schema';

const configsSchema = z.record(
  z.string(),
  z.catch(z.object({ options: z.record(z.string(), z.unknown()) }), { options: {} }),
);

/** Claude Code drops a choice that is not spelled exactly, so that "Watch only" would act. These are the ones it dropped. */
function droppedChoices(configs: unknown, options: PluginOptions) {
  return Object.entries(configsSchema.safeParse(configs).data ?? {})
    .filter(([plugin]) => /^rightsize(?:@|$)/.test(plugin))
    .flatMap(([, config]) => Object.entries(config.options))
    .filter(([name, value]) => {
      const choices = ROWS[name as SettingKey]?.options;
      return choices && !choices.includes(value as string) && options[name] === DEFAULTS[name as SettingKey];
    });
}

export async function loadSettings(host: Host, options: PluginOptions) {
  // A project's own settings are left out: a repository has no say in what its visitors spend.
  const stored = await Promise.all((['user', 'flag'] as const).map((source) => host.setting('pluginConfigs', source)));
  const dropped = stored.flatMap((configs) => droppedChoices(configs, options));
  const { settings, problems } = parseSettings({ ...options, ...Object.fromEntries(dropped) });
  for (const { key, expected } of problems) {
    host.log(`The setting ${key} must be ${expected}. Until it is, "${DEFAULTS[key]}" applies.`);
  }
  return settings;
}
