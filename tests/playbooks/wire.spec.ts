import { spawnSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { PLAYBOOKS, playbookNote } from '../../src/playbooks/playbooks';
import { ROOT } from '../rig/claude';
import { LOOKUP, ROUTINE } from '../rig/ratings';
import { textOf } from '../rig/stand-in/request';
import { bash, read, write } from '../rig/stand-in/script';
import { storedTurns } from '../rig/stored';
import { test } from '../rig/wire';

const BUG = { ...ROUTINE, kind: 'debug' };
const playbooksIn = ({ body }) =>
  [...JSON.stringify(body.messages).matchAll(/playbook for (\w+) work/g)].map(([, name]) => name);
const commandsIn = ({ body }) =>
  [...JSON.stringify(body.messages).matchAll(/From the project's root:\\n(.*?)(?:\\n|")/g)].map(([, command]) =>
    JSON.parse(`"${command}"`),
  );

test('there are eight playbooks, each under 120 words and ending in a check', () => {
  const notes = Object.keys(PLAYBOOKS).map(playbookNote);
  expect(notes.filter((note) => note.split(' ').length < 120 && note.includes('You are done when'))).toHaveLength(8);
});

test('a playbook goes out once for a task, with the cache intact, and counts as overhead', async ({ start }) => {
  const { send, api, sandbox } = await start({ options: {} });
  const turns = [
    await send('The total is wrong', { rating: BUG }),
    await send('Which file is that?', { rating: LOOKUP }),
    await send('It is wrong for refunds too', { rating: { ...BUG, continues: true } }),
    await send('go ahead'),
    await send('Review the fix'),
    await send('Review it again'),
    await send('Now the login crashes', { rating: BUG }),
  ].map(({ steps }) => steps[0]);
  expect(turns.map((step) => playbooksIn(step).length)).toEqual([1, 1, 1, 1, 2, 2, 3]);
  expect(playbooksIn(turns.at(-1))).toEqual(['bug', 'review', 'bug']);
  expect(textOf(turns[0].body.system)).not.toContain('playbook');
  for (const { usage } of turns.slice(1)) expect(usage.cache_creation_input_tokens).toBeLessThan(400);

  await storedTurns(sandbox, 7);
  const { overheadUsd, savedByLever } = JSON.parse((await send('/rightsize report json')).text.replace(/^[^{]*/, ''));
  const ratingsUsd = api.requests.filter(({ kind }) => kind === 'rating').reduce((sum, { usd }) => sum + usd, 0);
  expect(-savedByLever.notes).toBeGreaterThan((3 * 80 * 5) / 1e6);
  expect(overheadUsd).toBeCloseTo(ratingsUsd - savedByLever.notes, 9);
});

const VITEST = {
  'package.json': { type: 'module', devDependencies: { vitest: '*' } },
  'tax.js': 'export const tax = 1;',
  "it's $(odd).js": 'export const odd = 1;',
  'cart.js': "export { tax } from './tax.js';",
  'cart.test.js': "import { test } from 'vitest';\nimport './cart.js';\ntest('cart', () => {});",
  'odd.test.js': `import { test } from 'vitest';\nimport "./it's $(odd).js";\ntest('odd', () => {});`,
  'user.test.js': "import { test } from 'vitest';\ntest('user', () => {});",
};
const PYTEST = {
  'pytest.ini': '[pytest]\naddopts = -v',
  'shop/tax.py': '',
  'shop/other.py': '',
  'tests/test_tax.py': 'def test_tax(): pass',
  'tests/test_user.py': 'def test_user(): pass',
};
const edit = (files, path) => [read(path), write(path, `${files[path] ?? ''}\n`)];

/** Plays the edits, and runs for real each command that Claude was told. Gives the test files that each ran. */
async function ranAfter(start, files, paths, pattern) {
  const { send, sandbox } = await start({ files });
  symlinkSync(join(ROOT, 'node_modules'), join(sandbox.project, 'node_modules'), 'junction');
  const { steps } = await send('Change the tax', {
    rating: ROUTINE,
    steps: paths.flatMap((path) => edit(files, path)),
  });
  for (const { usage } of steps.slice(1)) expect(usage.cache_creation_input_tokens).toBeLessThan(1000);
  return commandsIn(steps.at(-1)).map((command) => {
    const env = { ...process.env, NO_COLOR: '1', CI: '1', npm_config_offline: 'true' };
    const { stdout, status } = spawnSync('bash', ['-c', command], { cwd: sandbox.project, env, encoding: 'utf8' });
    expect(status, stdout).toBe(0);
    return [...new Set(stdout.match(pattern))].sort().join(' ');
  });
}

describe('scoped tests', () => {
  test('with vitest, they select the tests that the edits touch, and are said again only on a change', async ({
    start,
  }) => {
    const files = { ...VITEST, 'vitest.config.js': "export default { test: { reporters: ['verbose'] } };" };
    const paths = ['tax.js', 'tax.js', "it's $(odd).js", 'vitest.config.js', 'cart.js'];
    expect(await ranAfter(start, files, paths, /\w+(?=\.test\.js)/g)).toEqual(['cart', 'cart odd', 'cart odd user']);
  });

  test.skipIf(spawnSync('pytest', ['--version']).status !== 0)(
    'with pytest, a file with no test means the whole suite',
    async ({ start }) => {
      expect(await ranAfter(start, PYTEST, ['shop/tax.py', 'shop/other.py'], /(?<=test_)\w+(?=\.py)/g)).toEqual([
        'tax',
        'tax user',
      ]);
    },
  );

  test.for([
    ['playbooks: off', { playbooks: 'off' }, ROUTINE],
    ['watch only', { mode: 'watch only' }, ROUTINE],
    ['other work that no check can prove', {}, { ...ROUTINE, kind: 'other', checkable: false }],
  ])('with %s there is no note of either kind', async ([, options, rating], { start }) => {
    const { send } = await start({ files: VITEST, options });
    const last = (await send('Change the tax', { rating, steps: edit(VITEST, 'tax.js') })).steps.at(-1);
    expect([playbooksIn(last), commandsIn(last)]).toEqual([[], []]);
  });
});

test('a lowered turn that ends with edits and no check is shown as unchecked', async ({ start }) => {
  const { send } = await start();
  // There is no test yet, so this run checks nothing.
  await send('Add a flag', { rating: ROUTINE, steps: [write('flag.js', ''), bash('node --test')] });
  expect((await send('/rightsize status')).text).toMatch(/edits\s+are\s+unchecked/);
  await send('Add another', { rating: ROUTINE, steps: [write('a.test.js', ''), bash('node --test')] });
  expect((await send('/rightsize status')).text).not.toContain('unchecked');
});

test('pytest is named in the form that the turn has used', async ({ start }) => {
  const { send } = await start({ files: { 'pyproject.toml': '' } });
  const run = bash('true || python3 -m pytest; echo "1 passed in 0.1s"');
  const { steps } = await send('Add a flag', { rating: ROUTINE, steps: [run, write('test_flag.py', '')] });
  expect(JSON.stringify(steps.at(-1).body.messages)).toContain('python3 -m pytest ./test_flag.py');
});
