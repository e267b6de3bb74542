import { join } from 'node:path';
import { otherMod } from './other-mod';
import { writeFile } from './sandbox';

// Adds a number from a file to the plugins' clock, and ends their long waits early so that they read it again.
const HOOKS = `
  on('clock.now', async ($) => ({ value: Date.now() + Number(await $.fs.read($.plugin.root + '/skew')) }));
  on('clock.after', ($, e, next) => next(e.ms > 40000 ? { ...e, ms: 100 } : e));`;

/** A plugin that lets a test move the clock of the real Claude Code's plugins, and the stand-in's with it. */
export function timeWarp({ sandbox, api }) {
  const plugin = otherMod(sandbox, 'time-warp', HOOKS);
  let skewMs = 0;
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
