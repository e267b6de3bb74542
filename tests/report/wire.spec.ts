import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { DEEP, LOOKUP, REVIEW, ROUTINE } from '../rig/ratings';
import { writeFile } from '../rig/sandbox';
import { agent, bash } from '../rig/stand-in/script';
import { recordsIn, storedTurns, storeOf } from '../rig/stored';
import { storedFiles } from '../rig/stored-files';
import { until } from '../rig/until';
import { AUTOMATIC, looks, NO_SONNET, padding, test, times, where } from '../rig/wire';

const figures = async (send) => JSON.parse((await send('/rightsize report json')).text.replace(/^[^{]*/, ''));
const lookup = ['Where is the port set?', { rating: LOOKUP }];
const ranOn = async (send, ...turn) => where((await send(...turn)).steps)[0];

test('spentUsd is the bill of a session with ratings, a helper, pings and a compact, and no word of it is stored', async ({
  start,
}) => {
  const { send, api, sandbox, result } = await start({ isSubscription: true });
  api.script('Task: count the quokkas', { rating: LOOKUP, steps: [bash('echo wombat')] });
  await send(`Review the platypus. ${padding(60_000)}`, { steps: [agent('Task: count the quokkas'), 'A numbat.'] });
  await send('Find each dingo', { rating: { ...LOOKUP, steps: 12 }, steps: looks(10) });
  await send('Add an emu flag', { rating: ROUTINE, steps: times(2, bash('cat echidna; exit 2')) });
  await send('/rightsize warm');
  await send('/rightsize compact');
  await result(5);
  await until(() => recordsIn(sandbox).some(({ type }) => type === 'compact'));
  await send(...lookup);

  expect(new Set(api.requests.map(({ kind }) => kind))).toEqual(new Set(['rating', 'step', 'ping', 'compact']));
  const report = await figures(send);
  expect(report.spentUsd).toBeCloseTo(api.billUsd(), 6);
  const own = api.requests.filter(({ kind }) => kind !== 'step').reduce((sum, { usd }) => sum + usd, 0);
  expect(report.overheadUsd).toBeGreaterThanOrEqual(own - 1e-9);
  expect(report.overheadUsd).toBeLessThan(own * 1.05);
  expect([report.turns, report.savedUsd]).toEqual([4, expect.closeTo(report.baselineUsd - report.spentUsd, 9)]);

  const stored = await storedFiles(sandbox);
  expect(stored.join()).not.toMatch(/quokka|wombat|platypus|numbat|dingo|emu|echidna|echo|pad /i);
  const lines = (await send('/rightsize report')).text.split('\n');
  expect([lines.length <= 22, lines.filter((line) => line.length > 75)]).toEqual([true, []]);
});

test('a review sent to Opus shows as a loss, however short it was', async ({ start }) => {
  const { send } = await start({ model: 'sonnet' });
  await send('Review the auth module', { rating: { ...REVIEW, steps: 40 } });
  expect((await figures(send)).savedByLever.stronger).toBeLessThan(-0.01);
  expect((await send('/rightsize report')).text).toMatch(/it lost \$0\.0\d+[\s\S]*Cost more +1 of 1 changed turn/);
});

test('a route that keeps missing pauses for ten prompts, in any session, says so once, and then starts afresh', async ({
  open,
}) => {
  const rig = await open({ options: { ...NO_SONNET.options, compare: 'off' } });
  const first = await rig.headless();
  for (let turn = 0; turn < 5; turn += 1) {
    expect(await ranOn(first.send, ...lookup)).toBe('haiku-5-5 high');
    if (turn >= 1) await first.send('/rightsize bad');
  }
  expect(first.notices()).toEqual([expect.stringMatching(/^Paused lookup on Haiku 5\.5.* after 10 such prompts/)]);
  const { send, notices } = await rig.headless();
  expect((await send('/rightsize report details')).text).toContain('lookup on Haiku 5.5: paused');
  const routes = [];
  for (let turn = 0; turn < 11; turn += 1) routes.push(await ranOn(send, ...lookup));
  expect(routes).toEqual([...times(10, 'opus-5-6 low'), 'haiku-5-5 high']);
  await send("No, that's wrong");
  expect(await ranOn(send, ...lookup)).toBe('haiku-5-5 high');
  expect(notices()).toEqual([]);
});

test('eight processes on one home, one of them killed, lose no finished turn', async ({ open }) => {
  const rig = await open();
  const theirs = join(storeOf(rig.sandbox), '..', 'a-session', 'runs.jsonl');
  writeFile(theirs, 'not ours\n');
  const sessions = await Promise.all(times(8, () => rig.headless()));
  await Promise.all(sessions.map(({ send }) => send('commit')));
  const [victim, ...others] = sessions;
  await victim.send('/rightsize status');
  victim.submit('commit');
  const rest = Promise.all(others.map(({ send }) => send('commit').then(() => send('/rightsize status'))));
  await victim.close('SIGKILL');
  await rest;
  const finished = recordsIn(rig.sandbox).filter(({ end }) => end);
  expect(finished.length).toBeGreaterThanOrEqual(15);
  expect(new Set(finished.map(({ session }) => session)).size).toBe(8);
  expect(await figures(others[0].send)).toMatchObject({ unreadFiles: 0, turns: recordsIn(rig.sandbox).length });
  expect(readFileSync(theirs, 'utf8')).toBe('not ours\n');
});

describe('at the usage guard', () => {
  const guarded = { isSubscription: true, rateLimits: { '5h': { utilization: 0.86, resetsInS: 9000 } } };
  const review = ['Look over the branch', { rating: REVIEW }];

  test.for([
    [{}, 'sonnet-5-6 medium'],
    [{ strongerModel: 'automatic' }, 'opus-5-6 high'],
  ])('with %o a review from Sonnet runs on %s', async ([options, expected], { start }) => {
    const { send } = await start({
      ...guarded,
      model: 'sonnet',
      options,
      preferences: { answers: { strongerModel: 'yes' } },
    });
    await send('hello');
    expect(await ranOn(send, ...review)).toBe(expected);
  });

  test.for([
    [{}, 'medium'],
    [{ raising: 'automatic' }, 'high'],
  ])('with %o a stuck turn ends at %s', async ([options, expected], { start }) => {
    const { send } = await start({ ...guarded, options });
    expect(
      (await send('Find the deadlock', { rating: DEEP, steps: times(2, bash('exit 2')) })).steps.at(-1).effort,
    ).toBe(expected);
  });

  test('route heavy gives way to auto, and it is said', async ({ start }) => {
    const { send } = await start({ ...guarded, options: AUTOMATIC, preferences: { pin: 'heavy' } });
    expect([await ranOn(send, ...lookup), await ranOn(send, ...lookup)]).toEqual(['opus-5-6 medium', 'haiku-5-5 high']);
    expect((await send('/rightsize status')).text).toMatch(/usage\s+guard\s+has\s+set\s+"route\s+heavy"\s+aside/);
  });
});

test("fast mode, seen in Claude Code's ledger, goes into the spend and into later estimates", async ({ start }) => {
  const [usual, fast] = await Promise.all([start(), start({ speed: 'fast' })]);
  const turns = [];
  for (const { send, sandbox } of [usual, fast]) {
    for (const prompt of ['Find the deadlock', 'Find the other one']) await send(prompt, { rating: DEEP });
    turns.push((await storedTurns(sandbox, 2))[1]);
  }
  expect(turns[1].decision.estimate.stayUsd / turns[0].decision.estimate.stayUsd).toBeCloseTo(2, 2);
  expect((await figures(fast.send)).spentUsd).toBeCloseTo(fast.results().at(-1).total_cost_usd, 6);
});
