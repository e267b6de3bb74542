import { expect } from 'vitest';
import { DESIGN, LOOKUP, ROUTINE } from '../rig/ratings';
import { grown, MINUTE } from '../rig/simulated';
import { advised, agent, bash, webSearch } from '../rig/stand-in/script';
import { recordedUsd, recordsIn, storedTurns } from '../rig/stored';
import { gate, until } from '../rig/until';
import { looks, padding, requestsOf, stepsFor, test, times, where } from '../rig/wire';

const TASK = 'Task: find the release notes';

test.for([
  ['web searches', { steps: times(2, (at) => webSearch(`query ${at}`)) }],
  ['the advisor', { steps: times(3, advised(bash('true'))) }],
  ['both in a subagent', { steps: [agent(TASK)] }],
])("with %s, the spend is Claude Code's ledger, and all of it is the turn's", async ([, scene], { start }) => {
  const { send, api, report, results, sandbox } = await start();
  api.script(TASK, { rating: { ...LOOKUP, steps: 60 }, steps: [webSearch('notes'), advised(bash('true'))] });
  await send('Shape the API', { rating: DESIGN, ...scene });
  const { spentUsd, spentByBucket, savedByLever } = await report();
  expect([spentUsd, spentUsd]).toEqual([
    expect.closeTo(results()[0].total_cost_usd, 6),
    expect.closeTo(api.billUsd(), 6),
  ]);
  expect(Object.values(spentByBucket).reduce((a, b) => a + b)).toBeCloseTo(spentUsd, 9);
  expect([spentByBucket.other > 0.25, Math.max(...Object.values(savedByLever)) < 0.1]).toEqual([true, true]);
  const records = recordsIn(sandbox);
  expect(recordedUsd([records.at(-1)])).toBeGreaterThan(0.25);
  expect(records.filter(({ type }) => type === 'other')).toEqual([]);
});

test("with the advisor, the conversation's size is that of the last pass", async ({ start }) => {
  const { send, sandbox } = await start();
  await send(`Take this in. ${padding(50_000)}`);
  await send('Shape the API', { rating: DESIGN, steps: [advised({ text: 'Shaped.' })] });
  const { steps } = await send('Find the port', { rating: LOOKUP });
  const turns = await storedTurns(sandbox, 3);
  expect(where(steps)).toEqual(['haiku-5-5 high']);
  expect(turns[2].contextTokens).toBeLessThan(65_000);
  // Opus would have read 62K at $0.20 a million, and put out 400 at $20.
  expect(turns[2].saving.priced.cheaper + steps[0].usd).toBeCloseTo(0.0124 + 0.008, 2);
});

test("a subagent's searches count against its limit", async ({ start }) => {
  const { send, api } = await start();
  api.script(TASK, { rating: LOOKUP, steps: times(4, (at) => webSearch(`query ${at}`)) });
  await send('Shape the API', { rating: DESIGN, steps: [agent(TASK)] });
  const ran = where(stepsFor(api, TASK));
  expect([ran[0], ran.at(-1)]).toEqual(['haiku-5-5 high', 'opus-5-6 medium']);
});

test('a process that is killed loses one request at most, of the main chat and of a helper', async ({ open }) => {
  for (const [prompt, first] of [
    ['Add a flag', []],
    [TASK, [agent(TASK)]],
  ]) {
    const rig = await open();
    const session = await rig.headless();
    rig.api.script('Add a flag', { rating: ROUTINE, steps: first });
    rig.api.script(prompt, {
      rating: ROUTINE,
      steps: [webSearch('flags'), ...looks(11), { text: 'Done.', wait: gate().wait }],
    });
    session.submit('Add a flag');
    await until(() => requestsOf(rig.api, 'step').length === 13 + first.length);
    await session.close('SIGKILL');
    const { spentUsd, turns } = await (await rig.headless()).report();
    expect([spentUsd, turns]).toEqual([expect.closeTo(rig.api.billUsd() - rig.api.requests.at(-1).usd, 6), 1]);
  }
});

test('an interrupted request is counted, and a resumed or cleared ledger is not counted twice', async ({ open }) => {
  const rig = await open();
  const first = await rig.headless();
  await first.send(`Take this in. ${padding(30_000)}`);
  first.submit('Shape the API', { rating: DESIGN, steps: [{ text: 'Well', pause: gate().wait }] });
  await until(() => first.events.length > 0 && requestsOf(rig.api, 'step').length === 2);
  await new Promise((resolve) => setTimeout(resolve, 300));
  first.interrupt();
  await first.result(1);
  await first.finish();
  const { send, report } = await rig.headless({ args: ['--continue'] });
  await send('Find the port', { rating: LOOKUP, steps: [webSearch('port')] });
  await send('/clear');
  await send('Find the host', { rating: LOOKUP, steps: [webSearch('host')] });
  expect((await report()).spentUsd).toBeCloseTo(rig.api.billUsd(), 5);
});

test('in a terminal, side calls and a background helper are counted, on through /resume', async ({ open }) => {
  const rig = await open({ options: {}, preferences: { shown: ['welcome', 'sonnet'] } });
  const { api, sandbox } = rig;
  const earlier = await rig.headless();
  await earlier.send(`Take this in. ${padding(30_000)}`);
  await earlier.finish();
  const { type, shows } = await rig.terminal();
  api.script(TASK, { rating: DESIGN, steps: [webSearch('notes'), 'Found them.'] });
  api.script('Found them.', { steps: ['Noted.'] });
  await type('Shape the API for me', { rating: DESIGN, steps: [agent(TASK), 'Started.'] });
  await shows('Noted.');
  await type(`/resume ${earlier.results()[0].session_id}`);
  await shows('pad pad');
  await type('Shape it again', { rating: DESIGN, steps: ['Shaped.'] });
  await shows('Shaped.');
  await type('/rightsize report');
  await shows('searches and side calls');
  expect(requestsOf(api, 'side').length).toBeGreaterThan(0);
  expect(Math.abs(recordedUsd(recordsIn(sandbox)) / api.billUsd() - 1)).toBeLessThan(0.005);
});

test('nothing is booked of what is spent while it is off', async ({ start }) => {
  const { send, api, report } = await start();
  await send('Shape the API', { rating: DESIGN });
  const beforeUsd = api.billUsd();
  await send('/rightsize off');
  const { requests } = await send('Look it up', { steps: [webSearch('it')] });
  await send('/rightsize on');
  await send('Shape it again', { rating: DESIGN });
  const offUsd = requests.reduce((sum, { usd }) => sum + usd, 0);
  expect([offUsd > beforeUsd, (await report()).spentUsd]).toEqual([true, expect.closeTo(api.billUsd() - offUsd, 6)]);
});

test.for([
  ['spend_limit', true],
  ['five_hour', false],
])(
  'with a %s window and a 5 min cache, billing is by the token and a long tool call is covered: %s',
  async ([kind, isSo]) => {
    const { prompt, world, mod } = await grown({ ttl: '5m', rateLimits: [{ kind, percentUsed: 10 }] });
    await prompt({ toolMs: 8 * MINUTE });
    expect([mod.billing.isPerToken(), world.of('ping').length > 0]).toEqual([isSo, isSo]);
  },
);
