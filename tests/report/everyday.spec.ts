import { join } from 'node:path';
import { expect } from 'vitest';
import { projectNameOf } from '../../src/facts/turn';
import { LOOKUP, REVIEW, ROUTINE } from '../rig/ratings';
import { HOUR, simulate } from '../rig/simulated';
import { agent, bash } from '../rig/stand-in/script';
import { storedFiles } from '../rig/stored-files';
import { test, times } from '../rig/wire';
import { jsonOf, twoProjects } from './projects';

const flat = (text) => text.replace(/\s+/g, ' ');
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
