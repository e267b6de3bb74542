import { execFile } from 'node:child_process';
import { cpSync, existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect } from 'vitest';
import { version } from '../../package.json';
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

/** Each gives the folder with the command, and the one to install the plugin from. */
const WAYS = {
  'a fresh clone': async (_, clone) => ({ command: clone, market: clone }),

  async 'a packed tarball'(sandbox, clone) {
    const { stdout } = await npm(sandbox, clone, 'pack', '--silent');
    const folder = await installed(sandbox, join(clone, stdout.trim()));
    rmSync(clone, { recursive: true });
    return { command: folder, market: folder };
  },

  async 'a local git URL'(sandbox, clone) {
    const [url, market] = [pathToFileURL(clone).href, join(sandbox.root, 'market')];
    const plugins = [{ name: 'rightsize', source: { source: 'url', url } }];
    writeFile(join(market, '.claude-plugin', 'marketplace.json'), { name: 'local', owner: { name: 'test' }, plugins });
    return { command: await installed(sandbox, `git+${url}`), market };
  },
};

const npm = ({ env }, cwd, ...args) =>
  run('npm', [...args, '--offline'], { cwd, env, shell: process.platform === 'win32' });

async function installed(sandbox, source) {
  const folder = join(sandbox.root, 'my tools');
  writeFile(join(folder, 'package.json'), {});
  await npm(sandbox, folder, 'install', source);
  expect(
    (await run(join(folder, 'node_modules', '.bin', 'rightsize'), ['--version'], { env: sandbox.env })).stdout,
  ).toBe(`${version}\n`);
  return join(folder, 'node_modules', 'rightsize');
}

test.for(Object.keys(WAYS))(
  'from %s, outside the checkout, it installs, routes a turn and replays it',
  async (way, { open }) => {
    const rig = await open({ options: {}, plugins: [] });
    const { sandbox } = rig;
    const { command, market } = await WAYS[way](sandbox, await cleanClone(sandbox));
    // A download would go to the stand-in, which serves no packages.
    const env = { ...sandbox.env, npm_config_registry: rig.api.url };
    const replay = async () =>
      (await run(process.execPath, [join(command, 'dist', 'rightsize.js'), 'replay'], { cwd: sandbox.project, env }))
        .stdout;
    const before = await rig.headless();
    await before.send('Review it');
    await before.finish();

    // The command that the replay names is run as it stands.
    const [, named] = /claude (plugin install .*)/.exec(await replay());
    const words = market === command ? named : `plugin install rightsize --marketplace ${market}`;
    await run('bash', ['-c', `"$0" ${words}`, claudeBinary()], { cwd: sandbox.project, env });
    expect(rig.api.strays.filter((path) => !path.startsWith('/api/'))).toEqual([]);
    expect(filesIn(sandbox.configDir).filter((path) => /node_modules/.test(path))).toEqual([]);

    const { send, finish } = await rig.headless();
    expect(where((await send('Add a --quiet flag', { rating: ROUTINE })).steps)).toEqual(['opus-5-6 low']);
    await finish();
    expect(await replay()).toMatch(/^Your 2 sessions cost[\s\S]*\/rightsize tips/);
  },
);
