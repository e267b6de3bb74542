import { join } from 'node:path';
import { writeFile } from './sandbox';

// Adds a number from a file to the plugins' clock, and ends their long waits early so that they read it again.
const MODULE = `export function register(on) {
  on('clock.now', async ($) => ({ value: Date.now() + Number(await $.fs.read($.plugin.root + '/skew')) }));
  on('clock.after', ($, e, next) => next(e.ms > 40000 ? { ...e, ms: 100 } : e));
}`;

/** A plugin that lets a test move the clock of the real Claude Code's plugins, and the stand-in's with it. */
export function timeWarp({ sandbox, api }) {
  const plugin = join(sandbox.root, 'time-warp');
  let skewMs = 0;
  writeFile(join(plugin, '.claude-plugin', 'plugin.json'), { name: 'time-warp' });
  writeFile(join(plugin, 'hooks', 'hooks.json'), { modules: ['./warp.js'] });
  writeFile(join(plugin, 'hooks', 'warp.js'), MODULE);
  writeFile(join(plugin, 'skew'), '0');
  return {
    plugin,
    advance(ms) {
      skewMs += ms;
      api.advance(ms);
      writeFile(join(plugin, 'skew'), String(skewMs));
    },
  };
}
