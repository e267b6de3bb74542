import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { csvOf } from '../../src/shell/csv';
import { dayOf } from '../../src/store/calendar';
import { jsonOf, twoProjects } from '../report/projects';
import { CLI } from '../rig/cli';
import { writeFile } from '../rig/sandbox';
import { agent, webSearch } from '../rig/stand-in/script';
import { filesIn, storeOf } from '../rig/stored';
import { test } from '../rig/wire';

const inShell = ({ configDir }, ...args) =>
  spawnSync(process.execPath, [CLI, 'report', ...args], { encoding: 'utf8', env: { CLAUDE_CONFIG_DIR: configDir } })
    .stdout;
const sumOf = (amounts) => amounts.reduce((sum, each) => sum + Number(each), 0);

function columnOf(csv, name) {
  const [header, ...rows] = csv
    .trimEnd()
    .split('\n')
    .map((line) => line.split(','));
  return rows.map((row) => row.at(header.indexOf(name) - header.length));
}

test('the days and the models add up to the bill, and the costliest turn has its helper', async ({ open }) => {
  const { send, finish, sandbox, api } = await twoProjects(open, '=cmd|a,"b"');
  api.script('Task: look', { steps: [{ text: 'Seen.', outputTokens: 40_000 }] });
  const { requests } = await send('Review with help', { steps: [webSearch('x'), agent('Task: look')] });
  const { models, costliestTurns } = jsonOf(await send('/rightsize report models json'));
  const steps = api.requests.filter(({ kind, model }) => kind === 'step' && model.includes('opus'));
  expect(models[0]).toMatchObject({
    model: 'opus-5.6',
    requests: steps.length,
    spentUsd: expect.closeTo(sumOf(steps.map(({ usd }) => usd)), 6),
  });
  expect(costliestTurns[0].usd).toBeCloseTo(sumOf(requests.map(({ usd }) => usd)), 6);
  expect((await send('/rightsize report')).text).toContain(`Costliest   $${costliestTurns[0].usd.toFixed(2)}`);
  await finish();

  const yesterday = dayOf(Date.now() - 86_400_000);
  for (const [at, path] of filesIn(join(storeOf(sandbox), 'days')).entries())
    writeFile(join(storeOf(sandbox), 'days', yesterday, `${at}.json`), readFileSync(path, 'utf8'));
  for (const view of ['days', 'models', 'projects', 'today', '']) {
    const usd = sumOf(columnOf(inShell(sandbox, ...(view ? [view] : []), '--csv'), 'spentUsd'));
    expect(usd, view).toBeCloseTo((view === 'today' ? 1 : 2) * api.billUsd(), 6);
  }
  expect(columnOf(inShell(sandbox, 'days', '--csv'), 'day')).toEqual([yesterday, dayOf(Date.now())]);
  expect(inShell(sandbox, 'days').match(/^\d{4}-\d\d-\d\d {2}█{12} {2}\$/gm)).toHaveLength(2);
  expect(inShell(sandbox, 'projects', '--csv')).toContain(`\n"'=cmd|a,""b""",`);
});

test('with no store, a CSV is its header', () => {
  expect(inShell({ configDir: join(import.meta.dirname, 'nowhere') }, 'days', '--csv')).toBe(
    'day,turns,spentUsd,savedUsd\n',
  );
});

test.for([
  ...['=1+1', '+x', '-x', '@x', '\t=x', '2048', '007', '1-2', '3e5', 'TRUE', 'mar-1'].map((name) => [name, `'${name}`]),
  ...['api', 'e2e', 'a-b', '2fa', 'märz'].map((name) => [name, name]),
])('a project called %j stands as %j, and a loss stays a number', ([name, cell]) =>
  expect(csvOf(['name', 'savedUsd'], [{ name, savedUsd: -1e-7 }])).toBe(`name,savedUsd\n${cell},-0.0000001`),
);
