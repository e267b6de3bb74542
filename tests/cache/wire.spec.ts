import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { ROOT } from '../rig/claude';
import { LOOKUP } from '../rig/ratings';
import { writeFile } from '../rig/sandbox';
import { textOf } from '../rig/stand-in/request';
import { bash } from '../rig/stand-in/script';
import { recordedUsd, recordsIn, storedTurns } from '../rig/stored';
import { timeWarp } from '../rig/time-warp';
import { until } from '../rig/until';
import { AUTOMATIC, looks, padding, test, where } from '../rig/wire';

const MINUTE = 60_000;
const big = (tokens = 130_000) => `Review this. ${padding(tokens)}`;
const of = (api, kind) => api.requests.filter((request) => request.kind === kind);
const first = (api, kind) => until(() => of(api, kind)[0]?.usage && of(api, kind)[0]);
const stored = (sandbox, type) => until(() => recordsIn(sandbox).find((record) => record.type === type));
const usdOf = (record) => recordedUsd([record]);
const readShare = ({ usage }) =>
  usage.cache_read_input_tokens /
  (usage.cache_read_input_tokens + usage.cache_creation_input_tokens + usage.input_tokens);

async function warped(open, setup) {
  const rig = await open(setup);
  const { plugin, advance } = timeWarp(rig);
  return { ...rig, ...(await rig.headless({ plugins: [ROOT, plugin] })), advance };
}

test('after a turn on Haiku, a ping reads the conversation from the home cache, and the return is warm', async ({
  open,
}) => {
  const options = { ...AUTOMATIC, beforeCold: 'keep warm 2 h' };
  const { send, advance, api, sandbox, notices } = await warped(open, { isSubscription: true, options });
  await send(big(60_000));
  expect(where((await send('Where is the port set?', { rating: LOOKUP, steps: looks(2) })).steps)[0]).toBe(
    'haiku-5-5 high',
  );
  await storedTurns(sandbox, 2);
  advance(57 * MINUTE);
  const ping = await first(api, 'ping');
  expect([ping.model, ping.body.max_tokens]).toEqual(['claude-opus-5-6', 1]);
  expect(readShare(ping)).toBeGreaterThanOrEqual(0.95);
  expect(usdOf(await stored(sandbox, 'ping'))).toBeCloseTo(ping.usd, 6);
  advance(40 * MINUTE);
  expect(readShare((await send('Review it again')).steps[0])).toBeGreaterThanOrEqual(0.95);
  expect(notices()).toEqual([]);
});

test.for([0, 2])('a long tool call after %i other steps is covered on a 5 min cache', async (before, { open }) => {
  const { send, submit, result, advance, api, sandbox } = await warped(open, {
    options: { beforeCold: 'keep warm 2 h' },
  });
  await send(big());
  submit('Review the build', { steps: [...looks(before), bash('touch started; until [ -f go ]; do sleep 0.1; done')] });
  await until(() => existsSync(join(sandbox.project, 'started')));
  advance(4.5 * MINUTE);
  await stored(sandbox, 'ping');
  advance(4 * MINUTE);
  writeFile(join(sandbox.project, 'go'), '');
  await result(1);
  for (const request of [of(api, 'ping')[0], of(api, 'step').at(-1)])
    expect(readShare(request)).toBeGreaterThanOrEqual(0.95);
});

test('a cold return is not held, and one line says what it cost', async ({ open }) => {
  const { send, advance, notices, sandbox } = await warped(open);
  await send(big());
  advance(10 * MINUTE);
  expect((await send('Review it again')).requests).toHaveLength(1);
  expect((await stored(sandbox, 'cold-return')).usd).toBeGreaterThan(0.6);
  expect(notices()).toEqual([
    expect.stringMatching(/^The cache had gone cold after 10 min\. Writing it again cost \$0\.6\d\.$/),
  ]);
});

test('"save a handoff" puts its note in the conversation and nothing in the project', async ({ open }) => {
  const { send, advance, api, sandbox } = await warped(open, { options: { beforeCold: 'save a handoff' } });
  await send(big());
  api.script('Reply with a handoff note', { steps: ['Goal: ship it.'] });
  advance(4 * MINUTE);
  expect((await storedTurns(sandbox, 2))[1].decision.reason.kind).toBe('errand');
  expect(JSON.stringify((await send('Review it again')).steps[0].body)).toContain('Goal: ship it.');
  expect([readdirSync(sandbox.project), of(api, 'rating')]).toEqual([[], []]);
});

describe('compacting', () => {
  test('nothing compacts unasked; /rightsize compact does, keeps what matters, and is recorded at its cost', async ({
    start,
  }) => {
    const { send, api, sandbox, result } = await start();
    await send(big());
    await send('Review it again');
    expect(of(api, 'compact')).toEqual([]);
    await send('/rightsize compact');
    const request = await first(api, 'compact');
    expect(textOf(request.body.messages.at(-1).content)).toMatch(/the goal.*standing instructions.*dead ends/);
    expect(readShare(request)).toBeGreaterThanOrEqual(0.95);
    await result(3);
    const record = await stored(sandbox, 'compact');
    expect([record.by, usdOf(record)]).toEqual(['press', expect.closeTo(request.usd, 6)]);
    await send('Where is the parser defined?', { rating: LOOKUP });
    expect((await storedTurns(sandbox, 3))[2].contextTokens).toBeLessThan(30_000);
    expect(recordsIn(sandbox).filter(({ type }) => type === 'compact')).toHaveLength(1);
  });

  test('a locally decided prompt after a compact is not held for a count, and takes the usual size of one', async ({
    start,
  }) => {
    const { send, sandbox, result } = await start();
    await send(big());
    await send('Review it again');
    await send('/rightsize compact');
    await result(3);
    await send('Review it once more');
    expect((await storedTurns(sandbox, 3))[2].contextTokens).toBeCloseTo(45_000, -2);
  });
});

describe('whatsnext', () => {
  // Prints the next of the project's scripted answers, if it is called as the real script is.
  const SCRIPT = `import json, sys
assert sys.argv[1:3] == ['compact-instructions', '--session'] and sys.argv[4] == '--json'
answers = json.load(open('answers.json'))
json.dump(answers[1:], open('answers.json', 'w'))
print(answers[0] if isinstance(answers[0], str) else json.dumps(answers[0]))`;
  const answer = (wrap_up_first, project = true) => ({
    project,
    wrap_up_first,
    compact_prompt: '/compact Keep the ledger.',
  });

  test.for([
    ['is up to date', [answer(false)], 0, 'Keep the ledger.'],
    ['wants a wrap-up first', [answer(true), answer(false)], 1, 'Keep the ledger.'],
    ['is never satisfied', [answer(true), answer(true), answer(true)], 2, 'dead ends'],
    ['wants a wrap-up that there is no room for', [answer(true)], 0, 'Keep the ledger.', 130_000],
    ['is not set up here', [answer(true, false)], 0, 'dead ends'],
    ['prints nonsense', ['<html>'], 0, 'dead ends'],
    ['crashes after the wrap-up', [answer(true)], 1, 'dead ends'],
  ])('that %s', async ([, answers, wrapUps, instructions, tokens = 1000], { open }) => {
    const rig = await open({ files: { 'answers.json': answers }, env: { CLAUDE_CODE_AUTO_COMPACT_WINDOW: '200000' } });
    const installPath = join(rig.sandbox.root, 'whats next');
    writeFile(join(installPath, '.claude-plugin', 'plugin.json'), { name: 'whatsnext' });
    writeFile(join(installPath, 'commands', 'next.md'), 'Say what is next.');
    writeFile(join(installPath, 'skills', 'whatsnext', 'scripts', 'whatsnext.py'), SCRIPT);
    const installed = { version: 2, plugins: { 'whatsnext@local': [{ scope: 'user', installPath }] } };
    writeFile(join(rig.sandbox.configDir, 'plugins', 'installed_plugins.json'), installed);
    const { send } = await rig.headless({ plugins: [ROOT, installPath] });
    await send(big(tokens));
    await send('Review it again');
    await send('/rightsize compact');
    const { body } = await first(rig.api, 'compact');
    expect(textOf(body.messages.at(-1).content)).toContain(instructions);
    expect(JSON.stringify(body).match(/"wrap up"/g) ?? []).toHaveLength(wrapUps);
  });
});
