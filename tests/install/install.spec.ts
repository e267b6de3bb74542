import { execFile } from 'node:child_process';
import { cpSync, existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect } from 'vitest';
import { claudeBinary, ROOT } from '../rig/claude';
import { ROUTINE } from '../rig/ratings';
import { writeFile } from '../rig/sandbox';
import { filesIn } from '../rig/stored';
import { test, where } from '../rig/wire';

const run = promisify(execFile);

/** A git repository of the files that a clone would have. */
async function cleanClone({ root, env }) {
  const clone = join(root, 'clone');
  const { stdout } = await run('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], { cwd: ROOT });
  for (const path of stdout.split('\0').filter((each) => each && existsSync(join(ROOT, each)))) {
    cpSync(join(ROOT, path), join(clone, path));
  }
  const git = (...args) =>
    run('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.invalid', ...args], { cwd: clone, env });
  await git('init');
  await git('add', '.');
  await git('commit', '-m', 'Release');
  return clone;
}

test.for(['a local git URL', "the README's line"])(
  'installed from %s into an empty home, it routes',
  async (way, { open }) => {
    const rig = await open({ options: {}, plugins: [] });
    const { sandbox } = rig;
    let folder = await cleanClone(sandbox);
    if (way === 'a local git URL') {
      const plugins = [{ name: 'rightsize', source: { source: 'url', url: pathToFileURL(folder).href } }];
      folder = join(sandbox.root, 'market');
      writeFile(join(folder, '.claude-plugin', 'marketplace.json'), {
        name: 'local',
        owner: { name: 'test' },
        plugins,
      });
    }
    // A download would go to the stand-in, which serves no packages.
    const env = { ...sandbox.env, npm_config_registry: rig.api.url };
    await run(claudeBinary(), ['plugin', 'install', 'rightsize', '--marketplace', './'], { cwd: folder, env });
    expect(rig.api.strays.filter((path) => !path.startsWith('/api/'))).toEqual([]);
    expect(filesIn(sandbox.env.HOME).filter((path) => /node_modules|\.npm/.test(path))).toEqual([]);

    const { send } = await rig.headless();
    expect(where((await send('Add a --quiet flag', { rating: ROUTINE })).steps)).toEqual(['opus-5-6 low']);
  },
);

test.for(['npm pack', 'a local git URL'])(
  'installed from %s, outside the checkout, rightsize replay runs',
  async (way, { open }) => {
    const { sandbox } = await open();
    const clone = await cleanClone(sandbox);
    const npm = (cwd, ...args) =>
      run('npm', [...args, '--offline'], { cwd, env: sandbox.env, shell: process.platform === 'win32' });
    const packed = async () => join(clone, (await npm(clone, 'pack', '--silent')).stdout.trim());
    writeFile(join(sandbox.project, 'package.json'), {});
    await npm(sandbox.project, 'install', way === 'npm pack' ? await packed() : `git+${pathToFileURL(clone).href}`);
    mkdirSync(join(sandbox.configDir, 'projects'));
    const { stdout } = await run(join(sandbox.project, 'node_modules', '.bin', 'rightsize'), ['replay'], {
      env: sandbox.env,
    });
    expect(stdout).toContain('The transcripts hold no requests.');
  },
);
