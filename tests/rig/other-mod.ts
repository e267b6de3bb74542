import { join } from 'node:path';
import { writeFile } from './sandbox';

/** Writes a plugin whose `register(on)` has that body, and gives its folder. */
export function otherMod({ root }, name, body) {
  const plugin = join(root, name);
  writeFile(join(plugin, '.claude-plugin', 'plugin.json'), { name });
  writeFile(join(plugin, 'hooks', 'hooks.json'), { modules: ['./mod.js'] });
  writeFile(join(plugin, 'hooks', 'mod.js'), `export function register(on) { ${body} }`);
  return plugin;
}
