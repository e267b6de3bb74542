import { describe, expect } from 'vitest';
import { DEEP, LOOKUP, ROUTINE } from '../rig/ratings';
import { agent, bash, call, read, together, write } from '../rig/stand-in/script';
import { storedTurns } from '../rig/stored';
import { looks, NO_SONNET, test, times, USUALLY_HIGH, where } from '../rig/wire';

const files = {
  'package.json': { scripts: { test: 'node --test' } },
  'sum.test.js': "require('node:test')('sum', () => { throw new Error('1 is not 2'); });",
  'a.txt': 'a',
  'b.txt': 'b',
};
const redRun = bash('npm test 2>&1 | tail -20');
const edit = (at) => write(`fix-${at}.js`, `// attempt ${at}`);
const failing = (text) => bash(`echo "${text}" >&2; exit 1`);

/** The effort in force at each request of a routine turn, which starts at low from a home at medium. */
async function efforts(start, steps, setup = {}, rating = ROUTINE) {
  const { send } = await start({ files, ...NO_SONNET, ...setup });
  return (await send('Fix the sum', { rating, steps })).steps.map((step) => step.effort).join(' ');
}

describe('stuck', () => {
  test.for([
    ['the same call fails twice', times(2, bash('node missing.js'))],
    [
      'a failing command is rerun with a new description',
      [bash('node missing.js', 'Run'), bash('node missing.js', 'Again')],
    ],
    ['three different calls fail', [bash('exit 2'), ...looks(2), bash('exit 3'), bash('exit 4')]],
    ['the same call gives the same result three times', times(3, bash('cat a.txt'))],
    ['tests that exit 0 through a pipe are red three times', times(3, redRun)],
    ['the tests are red after a second fix', [redRun, edit(1), bash('npm test'), edit(2), bash('node --test | tail')]],
    [
      'an edit fails twice',
      [read('a.txt'), ...times(2, call('Edit', { file_path: 'a.txt', old_string: 'x', new_string: 'y' }))],
    ],
    ['parallel calls fail', [together(bash('exit 2'), bash('exit 3')), together(bash('exit 4'), bash('echo ok'))]],
  ])('%s: the very next request has more effort, and keeps it', async ([, steps], { start }) => {
    expect(await efforts(start, [...steps, bash('echo next')])).toBe(
      [...times(steps.length, 'low'), 'medium', 'medium'].join(' '),
    );
  });

  test('a turn passes three times its rated steps with no progress', async ({ start }) => {
    const sent = await efforts(start, looks(16), {}, { ...ROUTINE, steps: 2 });
    expect(sent).toBe([...times(7, 'low'), ...times(10, 'medium')].join(' '));
  });

  test("it returns to the user's level, goes one up, stops there, and the next turn starts afresh", async ({
    start,
  }) => {
    const { send, sandbox } = await start(NO_SONNET);
    const { steps } = await send('Fix the sum', { rating: ROUTINE, steps: times(8, bash('exit 2')) });
    expect(steps.map((step) => step.effort)).toEqual(['low', 'low', 'medium', 'medium', ...times(5, 'high')]);
    for (const { usage } of steps.slice(1)) expect(usage.cache_creation_input_tokens).toBeLessThan(1000);
    expect(where((await send('Find the deadlock', { rating: DEEP })).steps)).toEqual(['opus-5-6 medium']);
    const [{ moves }] = await storedTurns(sandbox, 1);
    expect(moves.map(({ step, to, cause }) => [step, to.effort, cause.sign])).toEqual([
      [2, 'medium', 'same-failure'],
      [4, 'high', 'same-failure'],
    ]);
  });

  test('it never goes past xhigh', async ({ start }) => {
    const sent = await efforts(start, times(5, bash('exit 2')), USUALLY_HIGH, DEEP);
    expect(sent).toBe('high high xhigh xhigh xhigh xhigh');
  });

  test("raising: never still gives back the user's own level", async ({ start }) => {
    const sent = await efforts(start, times(5, bash('exit 2')), { options: { raising: 'never' } });
    expect(sent).toBe('low low medium medium medium medium');
  });

  test("a stuck turn on a cheaper model goes home, at the user's level", async ({ start }) => {
    const { send } = await start(USUALLY_HIGH);
    const { steps } = await send('Where is the port set?', { rating: LOOKUP, steps: times(3, bash('exit 2')) });
    expect(where(steps)).toEqual([...times(2, 'haiku-5-5 high'), ...times(2, 'opus-5-6 high')]);
  });

  test('a stuck helper gets more effort, and the main chat does not', async ({ start }) => {
    const { send, api, sandbox } = await start();
    api.script('Run the build', { steps: times(3, bash('exit 2')) });
    const helper = agent('Run the build');
    const { steps } = await send('Find the deadlock', { rating: DEEP, steps: [helper] });
    expect(steps.map((step) => step.effort)).toEqual(['medium', 'medium', 'medium', 'high', 'high', 'medium']);
    expect(await storedTurns(sandbox, 1)).toMatchObject([{ moves: [] }]);
  });
});

describe('not stuck', () => {
  const todo = call('TodoWrite', { todos: [{ content: 'Fix', status: 'pending', activeForm: 'Fixing' }] });
  test.for([
    [
      'greps with no match',
      [...times(3, bash('grep -r needle .')), ...times(2, bash('cd . && cat a.txt | grep needle'))],
    ],
    [
      'diff, cmp and test exit 1',
      times(2, [bash('diff a.txt b.txt'), bash('cmp a.txt b.txt'), bash('test -f c.txt')]).flat(),
    ],
    ['reads guess missing paths', [...times(3, read('nowhere.txt')), ...times(2, bash('cat nowhere.txt'))]],
    ['there is no network', times(3, failing('curl: (6) Could not resolve host: example.invalid'))],
    ['there is no login', times(3, failing('To get started with GitHub CLI, please run: gh auth login'))],
    ['a sandbox denies it', times(3, failing('touch: x: Operation not permitted'))],
    ['a program is missing', times(3, bash('no-such-program --version'))],
    ['a bug is reproduced, then fixed', [redRun, write('sum.test.js', ''), redRun, bash('npm test')]],
    ['a log is polled and changes', times(5, bash('echo line >> log.txt | true; wc -l log.txt'))],
    ['a clock is polled', times(5, bash('date +%s%N'))],
    ['a to-do tool repeats', times(4, todo)],
    [
      'old test output is read',
      [bash('npm test > 1.log; cp 1.log 2.log; cp 1.log 3.log'), ...times(3, (at) => bash(`cat ${at + 1}.log`))],
    ],
  ])('%s', async ([, steps], { start }) => {
    expect(await efforts(start, steps)).toBe(times(steps.length + 1, 'low').join(' '));
  });

  test('a long turn keeps landing edits', async ({ start }) => {
    const steps = times(6, (at) => [edit(at), bash('git --version')]).flat();
    expect(await efforts(start, steps, {}, { ...ROUTINE, steps: 2 })).toBe(times(13, 'low').join(' '));
  });

  const hook = { PreToolUse: [{ matcher: 'Bash', hooks: [{ type: 'command', command: 'echo Not now >&2; exit 2' }] }] };
  test.for([
    ['a setting', { permissions: { deny: ['Bash(touch:*)'] } }],
    ['headless mode', { permissions: { defaultMode: 'default' } }],
    ['another hook', { hooks: hook }],
  ])('%s refuses a call', async ([, settings], { start }) => {
    const { send } = await start({ settings, ...NO_SONNET });
    const { steps } = await send('Fix the sum', { rating: ROUTINE, steps: times(4, bash('touch x')) });
    expect(steps.map((step) => step.effort)).toEqual(times(5, 'low'));
    expect(JSON.stringify(steps.at(-1).body.messages).match(/"is_error":true/g)).toHaveLength(4);
  });
});
