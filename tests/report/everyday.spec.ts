import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { version } from '../../package.json';
import { projectNameOf } from '../../src/facts/turn';
import { CLI, rightsize } from '../rig/cli';
import { LOOKUP, REVIEW, ROUTINE } from '../rig/ratings';
import { writeFile } from '../rig/sandbox';
import { HOUR, simulate } from '../rig/simulated';
import { agent, bash, write } from '../rig/stand-in/script';
import { filesIn, storeOf } from '../rig/stored';
import { storedFiles } from '../rig/stored-files';
import { looks, test, times } from '../rig/wire';

const flat = (text) => text.replace(/\s+/g, ' ');
const jsonOf = ({ text }) => JSON.parse(text.slice(text.indexOf('{')));
const inShell = ({ configDir }, ...args) =>
  spawnSync(process.execPath, [CLI, 'report', ...args], { encoding: 'utf8', env: { CLAUDE_CONFIG_DIR: configDir } });

/** Two sessions, in two projects. `usd` has the stand-in's bill for each. */
async function twoProjects(open, name = 'constructor') {
  const rig = await open();
  const first = await rig.headless();
  await first.send('Where is the port set?', { rating: LOOKUP, steps: looks(2) });
  await first.send('Add a flag', { rating: ROUTINE, steps: [write('a.txt', 'a')] });
  await first.finish();
  const firstUsd = rig.api.billUsd();
  rig.sandbox.project = join(rig.sandbox.root, 'secret-client', name);
  mkdirSync(rig.sandbox.project, { recursive: true });
  const second = await rig.headless();
  await second.send('Review the flag', { rating: REVIEW });
  return { ...rig, ...second, usd: [firstUsd, rig.api.billUsd() - firstUsd] };
}

test('today, the session and each project cost what the stand-in billed, after a resume too', async ({ open }) => {
  const { send, finish, headless, sandbox, api, usd } = await twoProjects(open);
  const close = (amount) => expect.closeTo(amount, 6);
  expect(jsonOf(await send('/rightsize report today json'))).toMatchObject({
    days: 1,
    turns: 3,
    spentUsd: close(usd[0] + usd[1]),
  });
  expect(jsonOf(await send('/rightsize Report  SESSION --json'))).toMatchObject({ turns: 1, spentUsd: close(usd[1]) });
  const { projects, savedUsd } = jsonOf(await send('/rightsize report projects json'));
  expect(projects.toSorted((a, b) => b.turns - a.turns)).toMatchObject([
    { name: 'project', turns: 2, spentUsd: close(usd[0]) },
    { name: 'constructor', turns: 1, spentUsd: close(usd[1]) },
  ]);
  expect(projects[0].savedUsd + projects[1].savedUsd).toBeCloseTo(savedUsd, 9);
  expect(flat((await send('/rightsize report today')).text)).toContain(
    `You spent $${api.billUsd().toFixed(2)} on 3 turns today`,
  );
  expect(JSON.stringify((await storedFiles(sandbox)).map(([, text]) => text))).not.toMatch(/secret-client|sandbox-/);

  await finish();
  const resumed = await headless({ args: ['--continue'] });
  await resumed.send('Review it again', { rating: REVIEW });
  expect(jsonOf(await resumed.send('/rightsize report session json'))).toMatchObject({
    turns: 2,
    spentUsd: close(api.billUsd() - usd[0]),
  });
  await resumed.send('/clear');
  expect((await resumed.send('/rightsize report session')).text).toContain('no turns in this session');
});

test('today begins at midnight, and a session does not', async () => {
  const { prompt, sleep, command } = await simulate({ options: { cache: 'off' } });
  await prompt();
  sleep(8 * HOUR);
  await prompt();
  const turnsOf = async (view) => JSON.parse(await command(`report ${view} json`)).turns;
  expect([await turnsOf('today'), await turnsOf('session'), await turnsOf('')]).toEqual([1, 2, 2]);
  expect(await command('log')).toMatch(/^01-11 18:00 {2}\w[\s\S]*^02:00 /m);
});

test('the log has each decision with its time, work, route, cost, outcome and reason', async ({ open }) => {
  const { send, api } = await twoProjects(open);
  api.script('Find the config.', { rating: LOOKUP });
  const { requests } = await send('Fix the sum', { rating: ROUTINE, steps: times(2, bash('exit 2')) });
  await send('/rightsize bad');
  await send('Review with help', { steps: [agent('Find the config.')] });
  const usd = requests.reduce((sum, each) => sum + each.usd, 0).toFixed(3);
  const own = flat((await send('/rightsize log')).text);
  expect(own).toMatch(
    new RegExp(
      String.raw`\d\d:\d\d feature · Opus 5\.6 at low effort · \$${usd} · answered · you marked it bad ` +
        String.raw`Why: routine work, which needs less effort\. Then Opus 5\.6 at medium effort: the same call kept failing\.`,
    ),
  );
  expect(own).toContain('subagent: lookup · Haiku 5.5');
  expect(own).not.toContain('edits not checked');
  expect(flat((await send('/rightsize log all')).text)).toMatch(
    /project · lookup · Haiku.*edits not checked.*constructor · /,
  );
});

test('at 60 columns every answer fits, and a name stays as it is', async ({ open }) => {
  const { terminal, sandbox, finish } = await twoProjects(open, '__a*b*__ [c](d)');
  await finish();
  sandbox.project = join(sandbox.root, 'project');
  const { type, shows } = await terminal({ columns: 60 });
  await type('/rightsize report projects');
  expect(await shows('Project')).toMatch(/ 1 +__a\*b\*__ \[c\]\(d\)/);
  await type('/rightsize report');
  const lines = (await shows('Money went')).split('\n');
  const rows = lines.slice(
    lines.findLastIndex((line) => line.includes('Measured')),
    lines.findLastIndex((line) => line.includes('Cost more')),
  );
  expect(rows.filter((line) => line && !/^ {5}(?:[A-Z]| {10})/.test(line))).toEqual([]);
});

test.for([
  ['/home/me/work/api', 'api'],
  ['C:\\Users\\me\\api\\', 'api'],
  ['/work/api/.claude/worktrees/fix-login', 'api'],
  ['/', '/'],
])('of %s, only %s is kept', ([root, name]) => expect(projectNameOf(root)).toBe(name));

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
