import type { App } from '../session/app';
import type { Host } from '../session/host';
import { readSetting } from '../settings/parse';
import type { SettingKey } from '../settings/schema';

/** Sets a row of `/config`. Returns why Claude Code refused, if it did. */
export async function changeConfig(host: Host, key: string, value: string) {
  return (await host.setConfig(key, value).catch((error) => ({ deny: String(error) }))).deny;
}

/** Returns what stood in the way, if anything. */
export async function changeSetting(app: App, key: SettingKey, typed: string) {
  const reading = readSetting(key, typed);
  if ('expected' in reading) return `${key} must be ${reading.expected}.`;
  await app.remember();
  const refusal = await changeConfig(app.host, `rightsize.${key}`, String(reading.value));
  if (refusal) return `Claude Code refused to change ${key}: ${refusal}`;
  // Claude Code reloads the module with the new value, but not while a turn runs.
  app.settings = { ...app.settings, [key]: reading.value };
  return undefined;
}
