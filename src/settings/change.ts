import type { ConfigValue } from 'claude-code';
import type { Host } from '../session/host';

/** Sets a row of `/config`. Returns why Claude Code refused, if it did. */
export async function changeConfig(host: Host, key: string, value: ConfigValue) {
  return (await host.setConfig(key, value).catch((error) => ({ deny: String(error) }))).deny;
}
