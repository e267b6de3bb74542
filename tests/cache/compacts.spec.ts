import { execFile } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { describe, expect } from 'vitest';
import { claudeBinary, ROOT } from '../rig/claude';
import { agent, bash, together, write } from '../rig/stand-in/script';
import { recordedUsd, storedTurns } from '../rig/stored';
import { until } from '../rig/until';
import { carries, looks, padding, requestsOf, test } from '../rig/wire';
import { compacts, keptIn, long, RULE } from './compacting';

const BY_ITSELF = { options: { autoCompact: 'when it pays' } };
const kinds = (requests) => requests.map(({ kind }) => kind).filter((kind) => kind !== 'rating');
const GREEN = bash('node --test');
const COMMIT = bash('git init -q && git add . && git -c user.name=a -c user.email=a@example.com commit -qm Start');
const files = { 'a.test.js': "require('node:test')('passes', () => {});" };

describe('by default', () => {
  async function asked(open) {
    const rig = await open({ options: {} });
    const terminal = await rig.terminal();
    await terminal.type(RULE);
    await terminal.shows('Done.');
    terminal.paste(long());
    await terminal.shows('Pasted text');
    terminal.press('\r');
    await terminal.shows(
      /It costs about \$\d\.\d\d, the new cache write included.* pays back in \d+ requests.*With no answer/,
    );
    return { ...rig, ...terminal };
  }

  test('the question holds nothing up, and without a yes nothing compacts', async ({ open }) => {
    const { api, type, shows } = await asked(open);
    await type('Review it again', { steps: ['Still fine.'] });
    expect(await shows(/No answer, so rightsize does not compact.*Still fine\..*\[ Compact now/)).not.toContain(
      '[ Yes ]',
    );
    expect(requestsOf(api, 'compact')).toEqual([]);
  });

  test('a no is kept for later sessions, and nothing compacts', async ({ open }) => {
    const { api, headless, shows, click } = await asked(open);
    await click('[ No ]');
    await shows('It will not compact by itself');
    const { send } = await headless();
    expect((await send('/rightsize status')).text).toContain('autoCompact: no');
    expect(requestsOf(api, 'compact')).toEqual([]);
  });

  test('a yes compacts now, and in a later, headless session', async ({ open }) => {
    const { sandbox, headless, shows, click, close } = await asked(open);
    await click('[ Yes ]');
    await shows(/Compacted 2\d\dK tokens\. The summary cost \$0\.\d\d/);
    await compacts(sandbox);
    await close();

    const { send } = await headless();
    await send(RULE);
    await send(long());
    expect((await compacts(sandbox, 2)).map(({ by }) => by)).toEqual(['when-it-pays', 'when-it-pays']);
  });

  test('nothing compacts in a headless session', async ({ start }) => {
    const { send, api, finish } = await start({ options: {}, files });
    await send(RULE);
    await send(long(), { steps: [GREEN, ...looks(1)] });
    await send('Review it again');
    await finish();
    expect(requestsOf(api, 'compact')).toEqual([]);
  });
});

describe('between turns', () => {
  test('it compacts once that pays, says what it cost, and loses no prompt that comes meanwhile', async ({ start }) => {
    const { send, submit, api, sandbox, notices, results } = await start(BY_ITSELF);
    await send(long(30_000));
    await send(long(60_000));
    expect(requestsOf(api, 'compact')).toEqual([]);
    api.fail(({ kind }) => kind === 'compact' && void submit('Review the rest', { steps: ['The rest is fine.'] }), {});
    await send(long(140_000));
    await until(() => results().some(({ result }) => result === 'The rest is fine.'));
    expect(kinds(api.requests)).toEqual(['step', 'step', 'step', 'compact', 'step']);
    const [{ usd }] = requestsOf(api, 'compact');
    expect(recordedUsd(await compacts(sandbox))).toBeCloseTo(usd, 6);
    expect(notices().join()).toContain(`The summary cost $${usd.toFixed(2)}.`);
  });

  test('a run of one prompt ends without a compact', async ({ open }) => {
    const { api, sandbox } = await open(BY_ITSELF);
    for (const [text, ...flags] of [[RULE], [long(), '--continue']]) {
      const run = promisify(execFile)(claudeBinary(), ['-p', '--plugin-dir', ROOT, ...flags], {
        cwd: sandbox.project,
        env: sandbox.env,
      });
      run.child.stdin.end(text);
      expect((await run).stdout).toBe('Done.\n');
    }
    expect(kinds(api.requests)).toEqual(['step', 'step']);
  });

  test.for([
    ['DISABLE_COMPACT', { env: { DISABLE_COMPACT: '1' } }],
    ['DISABLE_AUTO_COMPACT', { env: { DISABLE_AUTO_COMPACT: '1' } }],
    ['autoCompactEnabled: false', { settings: { autoCompactEnabled: false } }],
    ['plan mode', { args: ['--permission-mode', 'plan'] }],
  ])('%s keeps it from compacting', async ([, setup], { start }) => {
    const { send, api, sandbox } = await start({ ...BY_ITSELF, ...setup });
    await send(RULE);
    await send(long());
    await storedTurns(sandbox, 2);
    await sleep(700);
    await send('Review it again');
    expect(kinds(api.requests)).toEqual(['step', 'step', 'step']);
  });

  test('one that frees little is not repeated', async ({ start }) => {
    const { send, api, sandbox, notices, result } = await start(BY_ITSELF);
    api.fail(({ kind }) => kind === 'compact', { reply: { text: `<summary>${padding(200_000)}</summary>` } });
    await send(RULE);
    await send(long());
    await Promise.all([compacts(sandbox), result(2)]);
    await send(long(20_000));
    await sleep(700);
    expect(notices().at(-1)).toMatch(/^The compact left 2\d\dK of 2\d\dK, so rightsize starts no other/);
    expect(requestsOf(api, 'compact')).toHaveLength(1);
  });

  test('one that fails is not repeated', async ({ start }) => {
    const { send, api, notices, finish } = await start(BY_ITSELF);
    api.fail(({ kind }) => kind === 'compact', { status: 400, times: 99 });
    await send(RULE);
    await send(long());
    await until(() =>
      notices().includes('The compact failed or was blocked, so rightsize starts no other in this conversation.'),
    );
    await sleep(300);
    const tried = requestsOf(api, 'compact').length;
    await send('Review it again');
    await sleep(700);
    await send('Review it once more');
    await finish();
    expect(requestsOf(api, 'compact')).toHaveLength(tried);
  });
});

describe('within a turn', () => {
  test.for([
    ['a green check', GREEN],
    ['a commit', COMMIT],
  ])('it follows %s, and the window is put back', async ([, milestone], { start }) => {
    const env = { CLAUDE_CODE_AUTO_COMPACT_WINDOW: '400000' };
    const { send, api, sandbox, notices } = await start({ ...BY_ITSELF, files, env });
    await send(RULE);
    const steps = [...looks(1), milestone, bash('echo "window $CLAUDE_CODE_AUTO_COMPACT_WINDOW"'), 'All done.'];
    const turn = await send(long(), { steps });
    expect([turn.text, ...kinds(turn.requests)]).toEqual(['All done.', 'step', 'step', 'compact', 'step', 'step']);
    expect([keptIn(turn.steps[2])[0], carries(turn.steps[3], 'window 400000')]).toEqual([RULE, true]);
    expect(recordedUsd(await compacts(sandbox))).toBeCloseTo(requestsOf(api, 'compact')[0].usd, 6);
    expect(notices()).toEqual([expect.stringMatching(/^Compacted 2\d\dK tokens/)]);
    await send(long(90_000));
    expect(kinds((await send('Review it again')).requests)).toEqual(['step']);
  });

  test.for([
    ['a red check', bash('node --test missing.test.js')],
    ['an edit that follows the check', together(GREEN, write('b.js', 'b'))],
    ["a subagent's check", agent('Run the tests')],
  ])('it does not follow %s', async ([, step], { start }) => {
    const { send, api } = await start({ ...BY_ITSELF, files });
    api.script('Run the tests', { steps: [GREEN] });
    await send(RULE);
    const { requests, steps } = await send(long(), { steps: [step, ...looks(1)] });
    expect(kinds(requests.slice(0, requests.indexOf(steps.at(-1))))).not.toContain('compact');
  });

  test('it waits for a subagent in the background', async ({ start }) => {
    const { send, api } = await start({ ...BY_ITSELF, files });
    api.script('Watch the build', { steps: [bash('until [ -f go ]; do sleep 0.1; done')] });
    await send(RULE);
    const steps = [agent('Watch the build', { run_in_background: true }), GREEN, ...looks(1)];
    await send(long(), { steps });
    await sleep(700);
    expect(requestsOf(api, 'compact')).toEqual([]);
  });
});
