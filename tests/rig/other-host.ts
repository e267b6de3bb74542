// `npm run test:host -- VERSION [vitest's arguments]` runs the tests on another version of Claude Code.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PINNED, ROOT } from './claude';

const [version, ...args] = process.argv.slice(2);
if (!/^[\w.-]+$/.test(version ?? '')) {
  console.error('Name a version or a tag, as in: npm run test:host -- 2.1.340');
  process.exit(1);
}

const folder = mkdtempSync(join(tmpdir(), 'host-'));
const run = (command, words, env) =>
  spawnSync(command, words, {
    cwd: ROOT,
    stdio: 'inherit',
    shell: process.platform === 'win32',
    env: { ...process.env, ...env },
  }).status !== 0;
const hasFailed =
  run('npm', ['install', '--prefix', folder, '--ignore-scripts', '--no-audit', '--no-fund', `${PINNED}@${version}`]) ||
  run('npx', ['vitest', 'run', ...args], { RIG_OTHER_HOST: folder });
rmSync(folder, { recursive: true });
process.exitCode = Number(hasFailed);
