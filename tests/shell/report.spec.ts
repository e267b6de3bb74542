import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { version } from '../../package.json';
import { jsonOf, twoProjects } from '../report/projects';
import { CLI, rightsize } from '../rig/cli';
import { writeFile } from '../rig/sandbox';
import { filesIn, storeOf } from '../rig/stored';
import { storedFiles } from '../rig/stored-files';
import { test } from '../rig/wire';

const inShell = ({ configDir }, ...args) =>
  spawnSync(process.execPath, [CLI, 'report', ...args], { encoding: 'utf8', env: { CLAUDE_CONFIG_DIR: configDir } });

describe('from a shell', () => {
  test('the account is the same, and nothing is written', async ({ open }) => {
    const { send, finish, sandbox } = await twoProjects(open);
    const inSession = jsonOf(await send('/rightsize report json'));
    const { text } = await send('/rightsize report');
    await finish();
    const old = readFileSync(filesIn(join(storeOf(sandbox), 'days'))[0], 'utf8').replaceAll('"id":"', '"id":"old');
    writeFile(join(storeOf(sandbox), 'days', '2020-01-02', 'old-1.json'), old);
    const before = await storedFiles(sandbox);

    const { stdout, stderr, status } = inShell(sandbox, '--json');
    expect([JSON.parse(stdout), stderr, status]).toEqual([{ ...inSession, prefix: [] }, '', 0]);
    expect(inShell(sandbox).stdout).toContain(text.replace(/^rightsize: /, '').split('Money went')[0]);
    const turnsSince = (day) => JSON.parse(inShell(sandbox, '--since', day, '--json').stdout).turns;
    expect(turnsSince('2020-01-02')).toBeGreaterThan(3);
    expect(['2020-01-03', ' 20200103 ', '2999-01-01'].map(turnsSince)).toEqual([3, 3, 0]);
    expect(inShell(sandbox, 'Projects').stdout).toMatch(/ 2 +project\n/);
    expect(await storedFiles(sandbox)).toEqual(before);
  });

  test('with no store, the JSON is all zeros and the text says where it looked', () => {
    const nowhere = { configDir: join(import.meta.dirname, 'nowhere') };
    expect(JSON.parse(inShell(nowhere, '--json').stdout)).toMatchObject({ turns: 0, spentUsd: 0, savedUsd: 0 });
    expect(inShell(nowhere).stdout).toContain('There is no store at');
  });

  test.for([
    [['--since', '01/02/2026'], 'year first'],
    [['--since', '2026-02-30'], 'year first'],
    [['--since', '2026-12-01T10:30'], 'takes no time'],
    [['today', '--since', '2026-12-01'], 'either'],
    [['session'], 'Usage: rightsize report'],
    [['--model', 'opus'], "Unknown option '--model'"],
  ])('%j is refused', ([args, words]) => {
    expect(inShell({ configDir: import.meta.dirname }, ...args)).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining(words),
    });
  });

  test('--version', () => expect(rightsize('--version')).toMatchObject({ status: 0, stdout: `${version}\n` }));
});
