// The replay counts as Claude Code's ledger does, and the command and the mod count alike.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, symlinkSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import prices from '../../prices.json';
import { CLI, replayed, rightsize } from '../rig/cli';
import { writeFile } from '../rig/sandbox';
import { advised, agent, bash } from '../rig/stand-in/script';
import { looks, test, times } from '../rig/wire';
import { folderOf, prompt, reply, toolResult } from './rows';

const counted = (files) => replayed(folderOf(files));
const sized = (id, at, more) => reply(id, 100, { second: at, cache_creation_input_tokens: 20_000 + 500 * at, ...more });

describe('replies that share an id', () => {
  test.for([
    ['with tool results between them', (at) => [sized('relay', at), sized('relay', at), toolResult('x'.repeat(900))]],
    ['with nothing between them', (at) => [sized('relay', at)]],
    [
      'of one size, under request ids of their own',
      (at) => [reply('relay', 100, { second: at, row: { requestId: `r${at}` } })],
    ],
    ['of one size, each after a prompt', (at) => [prompt(`p${at}`, 'Go on'), reply('relay', 100, { second: at })]],
  ])('are each a request %s, and a copy of them is none', ([, rowsOf]) => {
    const rows = [prompt('p', 'Add a flag'), ...times(6, rowsOf).flat()];
    expect(counted({ 'projects/p/1.jsonl': rows, 'projects/p/2.jsonl': rows })).toMatchObject({
      requests: 6,
      tokens: { output: 600 },
      sessions: 1,
    });
  });

  test('are each a request in sessions of one reply', () => {
    expect(
      counted(Object.fromEntries(times(3, (at) => [`projects/p/${at}.jsonl`, [sized('relay', at)]]))).requests,
    ).toBe(3);
  });

  test('are one where the results of parallel calls lie between its blocks, or its first rows lack the input', () => {
    const early = reply('a', 1, { cache_creation_input_tokens: 0 });
    expect(counted({ 'projects/p/1.jsonl': [early, reply('a', 5), toolResult(''), reply('a', 70)] })).toMatchObject({
      requests: 1,
      tokens: { output: 70, cacheWrite: 100_000 },
    });
  });
});

describe("a parent's requests stay its own", () => {
  const parent = [prompt('p', 'Add a flag'), sized('a', 1), sized('b', 2)];

  test.for(['0', 'z'])('when a side question in file %s repeats them with other counts', (name) => {
    const repeated = sized('a', 1, { cache_read_input_tokens: 50_000, row: { isSidechain: true, requestId: 'other' } });
    const own = sized('c', 3, { row: { isSidechain: true } });
    expect(counted({ 'projects/p/1.jsonl': parent, [`projects/p/${name}.jsonl`]: [repeated, own] })).toMatchObject({
      requests: 3,
      tokens: { cacheRead: 0 },
      subagents: { requests: 1 },
    });
  });

  test('when a fork repeats them, whichever file is older', () => {
    const opened = JSON.stringify({ type: 'queue-operation', timestamp: '2027-01-02T00:00:00Z' });
    const later = { second: 86_400, model: 'claude-sonnet-5-6' };
    const files = {
      'projects/p/parent.jsonl': [...parent, sized('d', 3, { second: 99_000 })],
      'projects/p/fork.jsonl': [opened, ...parent, sized('c', 3, later)],
    };
    for (const older of Object.keys(files)) {
      const folder = folderOf(files);
      utimesSync(join(folder, older), 1, 1);
      // With its parent's requests, the fork would be a session on Opus.
      expect(replayed(folder)).toMatchObject({
        requests: 4,
        homes: [
          { model: `opus-${prices.aliases.direct.opus}`, sessions: 1 },
          { model: `sonnet-${prices.aliases.direct.sonnet}`, sessions: 1 },
        ],
      });
    }
  });
});

test.for([
  ['fast mode on Opus 4.7', { speed: 'fast', model: 'claude-opus-4-7' }],
  ['fast mode on Opus 5.6, in the US only', { speed: 'fast', geo: 'us' }],
  ['fast mode on a model that has none', { speed: 'fast', model: 'sonnet' }],
  ['the US only', { geo: 'us', isSubscription: true }],
])(
  "with %s, the advisor, a subagent and a fork, the cost is that in Claude Code's ledger",
  async ([, setup], { open }) => {
    const rig = await open({ plugins: [], ...setup });
    const first = await rig.headless();
    await first.send('One', { steps: [advised(bash('true')), agent('Task: look'), ...looks(2)] });
    await first.finish();
    const fork = await rig.headless({ args: ['--continue', '--fork-session'] });
    await fork.send('Two');
    await fork.finish();
    const [parentUsd, forkUsd] = [first, fork].map(({ results }) => results()[0].total_cost_usd);
    // A fork's ledger may start at its parent's.
    const ledgerUsd = forkUsd > parentUsd ? forkUsd : parentUsd + forkUsd;
    expect(replayed(rig.sandbox.configDir)).toMatchObject({
      sessions: 2,
      requests: rig.api.requests.length,
      recordedUsd: expect.closeTo(ledgerUsd, 6),
    });
  },
);

test('absurd counts and lines past the limit are skipped and counted, in little memory', () => {
  const folder = folderOf({
    'projects/p/1.jsonl': [
      prompt('p', 'x'.repeat(60e6)),
      toolResult('x'.repeat(20e6)),
      sized('a', 1),
      reply('b', 1e308),
      reply('c', -1),
      reply('d', 1).replace('"output_tokens":1', '"output_tokens":1e999'),
    ],
  });
  const { stdout } = spawnSync(process.execPath, ['--max-old-space-size=32', CLI, 'replay', folder], {
    encoding: 'utf8',
    env: {},
  });
  expect(stdout.replace(/\s+/g, ' ')).toMatch(
    /^Your 1 session .*Skipped 4 lines: damaged, longer than 16 MB or with a count over 10,000,000\./,
  );
  expect(stdout).not.toMatch(/NaN|Infinity|undefined/);
  expect(rightsize('replay', folder, '--json').stderr).toMatch(/^Skipped 4 lines/);
});

test('links are followed once, and both configuration folders are read, by the command and by the mod alike', async ({
  start,
}) => {
  const { send, sandbox } = await start();
  const { HOME } = sandbox.env;
  const projects = join(sandbox.configDir, 'projects');
  const session = (name) =>
    [
      prompt(name, 'Add a flag'),
      sized(name, 1),
      toolResult('x'.repeat(3e6)),
      '{"cut',
      sized(`${name}2`, 2, { speed: 'fast' }),
    ].join('\n');
  writeFile(join(sandbox.root, 'elsewhere', '1.jsonl'), session('linked'));
  writeFile(join(projects, 'plain', '2.jsonl'), session('plain'));
  writeFile(join(HOME, '.config', 'claude', 'projects', 'p', '3.jsonl'), session('other'));
  for (const [name, target] of Object.entries({
    one: '../../../elsewhere',
    two: '../../../elsewhere',
    up: '.',
    loop: 'loop',
    gone: 'nowhere',
    'plain/again.jsonl': '2.jsonl',
  }))
    symlinkSync(target, join(projects, name));

  const { stdout } = spawnSync(process.execPath, [CLI, 'replay'], { encoding: 'utf8', env: { HOME } });
  expect(stdout).toMatch(/^Your 3 sessions[\s\S]*Skipped 3 lines/);
  expect((await send('/rightsize report history')).text).toContain(stdout.split('Next')[0]);
});

test('with only ~/.config/claude, that is read, and with neither both are named', () => {
  const HOME = folderOf({ 'copy/projects/p/1.jsonl': [sized('a', 1)] });
  const run = () => spawnSync(process.execPath, [CLI, 'replay'], { encoding: 'utf8', env: { HOME } });
  expect(run().stderr).toMatch(/\.claude\/projects does not exist, nor does .*\.config\/claude\/projects/);
  mkdirSync(join(HOME, '.config'));
  cpSync(join(HOME, 'copy'), join(HOME, '.config', 'claude'), { recursive: true });
  expect(run().stdout).toMatch(/^Your 1 session/);
});

test('--since and --project narrow it', () => {
  const folder = folderOf({
    'projects/-home-me-My-App/1.jsonl': [
      prompt('p', 'Add a flag'),
      sized('a', 1, { second: -5 * 86_400 }),
      sized('b', 2),
    ],
    'projects/-home-me-app-2/2.jsonl': [sized('c', 3)],
  });
  const requests = (...flags) => replayed(folder, ...flags).requests;
  expect([requests(), requests('--since', '2026-12-30'), requests('--since', ' 20261201')]).toEqual([3, 2, 3]);
  expect(['my_app', '/home/me/My.App/', 'app-2'].map((name) => requests('--project', name))).toEqual([2, 2, 1]);
  expect(rightsize('replay', folder, '--project', 'pp').stderr).toMatch(
    /No project is called pp\. The latest are:\n-home-me/,
  );
  expect(rightsize('replay', folder, '--since', '2099-01-01').stdout).toBe('The transcripts hold no requests.\n');
});
