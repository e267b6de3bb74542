// `npm run test:host -- VERSION [vitest's arguments]` runs the tests on another version of Claude Code.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { FAMILIES, parseModelId } from '../../src/pricing/model-id';
import { PINNED, ROOT } from './claude';
import { createRig } from './rig';

const [version, ...args] = process.argv.slice(2);
if (!/^[\w.-]+$/.test(version ?? '')) {
  console.error('Name a version or a tag, as in: npm run test:host -- 2.1.340');
  process.exit(1);
}

function succeeds(command, words) {
  return spawnSync(command, words, { cwd: ROOT, stdio: 'inherit', shell: process.platform === 'win32' }).status === 0;
}

/** The version that each alias stands for in that Claude Code. */
async function aliases() {
  const rig = await createRig({ plugins: [] });
  const versions = {};
  for (const model of FAMILIES) {
    const { steps } = await (await rig.headless({ model })).send('hello');
    versions[model] = parseModelId(steps[0].model).version;
  }
  await rig.close();
  return versions;
}

const folder = mkdtempSync(join(tmpdir(), 'host-'));
try {
  process.exitCode = 1;
  if (
    succeeds('npm', [
      'install',
      '--prefix',
      folder,
      '--ignore-scripts',
      '--no-audit',
      '--no-fund',
      `${PINNED}@${version}`,
    ])
  ) {
    process.env.RIG_OTHER_HOST = folder;
    process.env.RIG_ALIASES = JSON.stringify(await aliases());
    if (succeeds('npx', ['vitest', 'run', ...args])) process.exitCode = 0;
  }
} finally {
  rmSync(folder, { recursive: true });
}
