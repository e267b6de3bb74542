import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './claude';
import { writeFile } from './sandbox';

/** What an organisation's guard keeps from a user's mods. */
export const GUARDED = /^(?:classic\.|session\.compact|prompt\.(?:attachment|mention))/;

/** A copy of the plugin that hears none of these events. */
export function withheld({ root }, events = GUARDED) {
  const plugin = join(root, 'withheld');
  for (const path of ['.claude-plugin/plugin.json', 'hooks'])
    cpSync(join(ROOT, path), join(plugin, path), { recursive: true });
  const bundle = readFileSync(join(ROOT, 'hooks', 'bundle.js'), 'utf8').replace(
    /^ {2}on\(\s*"([\w.]+)",(?:.*\);|[\s\S]*?\n {2}\}?\);)$/gm,
    (hook, event) => (events.test(event) ? '' : hook),
  );
  writeFile(join(plugin, 'hooks', 'bundle.js'), bundle);
  return plugin;
}
