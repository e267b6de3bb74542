// Has the pinned Claude Code write its declarations into .claude-plugin/types. They are Anthropic's, so git ignores them.
import { cpSync, existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './claude';
import { createRig } from './rig';
import { writeFile } from './sandbox';
import { until } from './until';

const TYPES = join('.claude-plugin', 'types');

const rig = await createRig({ env: { CLAUDE_CODE_PLUGIN_DIR_WATCH: '1' } });
try {
  const plugin = join(rig.sandbox.root, 'blank');
  writeFile(join(plugin, '.claude-plugin', 'plugin.json'), { name: 'blank' });
  writeFile(join(plugin, 'hooks', 'hooks.json'), { modules: ['./blank.ts'] });
  writeFile(
    join(plugin, 'hooks', 'blank.ts'),
    "export function register(on) { on('turn.start', ($, e, next) => next(e)) }",
  );
  const session = await rig.headless({ plugins: [plugin] });
  await session.send('hello');
  await until(() => existsSync(join(plugin, 'tsconfig.json')));
  rmSync(join(ROOT, TYPES), { recursive: true, force: true });
  cpSync(join(plugin, TYPES), join(ROOT, TYPES), { recursive: true });
} finally {
  await rig.close();
}
