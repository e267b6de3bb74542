// The truth is the bill of the same script with no plugin. `npm run bench -- account` plays many more seeds.
import { describe, expect } from 'vitest';
import { DESIGN, LOOKUP, ROUTINE } from '../rig/ratings';
import { advised, bash, outputShare } from '../rig/stand-in/script';
import { looks, NO_SONNET, padding, test, where } from '../rig/wire';
import { generate, generateStay, playBoth, SETUPS, STAY_SETUPS } from './sessions';

const SEEDS = 24;
const names = Object.keys(SETUPS);

test('over generated sessions, the saving is the difference of the two bills and the spend is the bill', {
  timeout: 600_000,
}, async () => {
  const levers = new Set();
  for (let seed = 1; seed <= SEEDS; seed += 1) {
    const name = names[seed % names.length];
    const { isTrue, reportedUsd, trueUsd, report, usd } = await playBoth(generate(seed), SETUPS[name]);
    expect(isTrue, `Seed ${seed}, ${name}: ${reportedUsd} of ${trueUsd}`).toBe(true);
    expect(report.spentUsd).toBeCloseTo(usd, 5);
    for (const [lever, savedUsd] of Object.entries(report.savedByLever))
      if (Math.abs(savedUsd) > 0.001) levers.add(lever);
  }
  expect([...levers].sort().join()).toBe(
    'cheaper,compact,effort,handOffs,notes,raises,ratings,stronger,subagents,warm',
  );
});

/** Plays turns with rightsize and without. */
async function both(start, turns, setup) {
  const [routed, plain] = await Promise.all([start(setup), start({ ...setup, plugins: [] })]);
  const steps = [];
  for (const turn of turns) steps.push((await Promise.all([routed.send(...turn), plain.send(...turn)]))[0].steps);
  const report = await routed.report();
  const pricedUsd = report.savedUsd - report.assumed.effortUsd;
  return {
    ...routed,
    report,
    pricedUsd,
    ran: steps.map((each) => where(each).at(-1)),
    trueUsd: plain.api.billUsd() - routed.api.billUsd(),
  };
}

const fill = (tokens) => [`Take this in. ${padding(tokens - 12_000)}`];
const lowered = (rated, steps) => [
  'Add a flag',
  { rating: { ...ROUTINE, risk: 2, steps: rated }, steps: looks(steps - 1) },
];
const lookup = (rated, steps) => ['Find the port', { rating: { ...LOOKUP, steps: rated }, steps: looks(steps - 1) }];
const atHome = ['Shape the API', { rating: DESIGN }];
const NO_HAND_OFFS = { options: { cheaperModel: 'automatic', handOffs: 'off' } };

describe('however wrong the rating', () => {
  test.for([
    ['low effort at 115K, rated at 60 steps, takes 2', [fill(115_000), lowered(60, 2)], NO_SONNET, 'opus-5-6 low', 0],
    [
      'a lookup rated at 40 steps takes 2, and Opus follows',
      [fill(30_000), lookup(40, 2), atHome],
      NO_HAND_OFFS,
      'haiku-5-5 high',
      0.02,
    ],
    [
      'a lookup at 55K, rated at 3 steps, takes 14',
      [fill(55_000), lookup(3, 14)],
      { options: { cheaperModel: 'automatic', raising: 'never' } },
      undefined,
      undefined,
    ],
    ['a gateway rewrites 165K', [fill(175_000), lowered(8, 2)], { isGateway: true }, 'opus-5-6 low', -0.8],
    [
      'low effort at 150K with caching off',
      [fill(150_000), lowered(8, 8)],
      { ...NO_SONNET, env: { DISABLE_PROMPT_CACHING: '1' } },
      'opus-5-6 low',
      -0.01,
    ],
  ])('%s', async ([, turns, setup, ran, aboutUsd], { start }) => {
    const played = await both(start, turns, setup);
    expect(Math.abs(played.pricedUsd - played.trueUsd)).toBeLessThan(0.002);
    expect(played.report.assumed.effortUsd).toBeLessThan(0.04);
    if (ran) expect([played.ran[1], played.trueUsd]).toEqual([ran, expect.closeTo(aboutUsd, 1)]);
    else expect(played.trueUsd).toBeGreaterThan(0.05);
  });
});

test("Claude Code's own compact in a lowered turn is nobody's saving", async ({ start }) => {
  const turns = [
    fill(40_000),
    atHome,
    [
      'Add a flag',
      { ...lowered(8, 1)[1], steps: [{ ...bash('true'), text: padding(40_000), outputTokens: 40_000 }, ...looks(3)] },
    ],
  ];
  const { api, report, pricedUsd, trueUsd } = await both(start, turns, {
    env: { CLAUDE_CODE_AUTO_COMPACT_WINDOW: '100000' },
  });
  expect(api.requests.filter(({ kind }) => kind === 'compact')).toHaveLength(1);
  expect([report.savedByLever.compact ?? 0, pricedUsd]).toEqual([0, expect.closeTo(trueUsd, 2)]);
});

test('a miss that was not ours, in a lowered turn, is in both bills', async ({ start }) => {
  const { send, api, report } = await start();
  await send(...fill(100_000));
  api.advance(600_000);
  const { steps } = await send(...lowered(8, 1));
  await send(...atHome);
  expect([...where(steps), steps[0].usage.cache_read_input_tokens]).toEqual(['opus-5-6 low', 0]);
  expect((await report()).measuredUsd).toBeCloseTo(0, 1);
});

test('a step that consults the advisor on Haiku is repriced with both its passes', async ({ start }) => {
  const turn = ['Find the port', { rating: LOOKUP, steps: [advised(bash('true'))] }];
  const { ran, pricedUsd, trueUsd } = await both(start, [fill(40_000), turn, atHome]);
  expect([ran[1], pricedUsd]).toEqual(['haiku-5-5 high', expect.closeTo(trueUsd, 3)]);
});

test('where effort does change the output by its factor, the whole saving is true', async ({ start }) => {
  const stepOutputTokens = (request) => 3000 * outputShare(request);
  const { report, trueUsd, send } = await both(start, [lowered(8, 1), lowered(8, 1), lowered(8, 1)], {
    ...NO_SONNET,
    stepOutputTokens,
  });
  expect([report.savedUsd, trueUsd > 0.05]).toEqual([expect.closeTo(trueUsd, 3), true]);
  expect(report.measuredUsd + report.assumedUsd).toBeCloseTo(report.savedUsd, 9);
  const { text } = await send('/rightsize report');
  expect(text).toMatch(
    /saved \$0\.05\d .*\nMeasured +-\$0\.00\d .*\nAssumed +\+\$0\.059 if lower effort saves what a published test shows/,
  );
});

test('the band, status and the report give one figure', async ({ start }) => {
  const { send, report } = await start(NO_HAND_OFFS);
  await send(...fill(50_000));
  await send(...lookup(40, 3));
  const [, cost, without] = /Cost \$([\d.]+); about \$([\d.]+) without rightsize/.exec(
    (await send('/rightsize status')).text,
  );
  expect(without - cost).toBeCloseTo((await report()).savedUsd, 2);
});

test.for([
  ['on Haiku', [fill(50_000), lookup(40, 4), atHome]],
  ['on Haiku for long', [fill(50_000), lookup(20, 16), atHome]],
  ['at low effort', [fill(50_000), lowered(6, 1)]],
  ['on a stay', [lowered(8, 4), lowered(8, 4), lookup(3, 2), lowered(8, 4)]],
  ['on a stay that ends', [lowered(8, 4), lowered(8, 4), atHome]],
])('watch only reports what acting brings %s', async ([, turns], { start }) => {
  const options = { cheaperModel: 'automatic', handOffs: 'off', playbooks: 'off' };
  const stepOutputTokens = (request) => 3000 * outputShare(request);
  const [acting, watching] = await Promise.all([
    both(start, turns, { options, stepOutputTokens }),
    both(start, turns, { options: { ...options, mode: 'watch only' }, stepOutputTokens }),
  ]);
  expect(Math.abs(watching.report.wouldHaveSavedUsd - acting.report.savedUsd)).toBeLessThan(
    Math.max(0.003, 0.1 * acting.report.savedUsd),
  );
  expect(watching.report.savedUsd).toBeCloseTo(watching.trueUsd, 6);
});

test.for(Object.keys(STAY_SETUPS))('with %s, the saving and the spend are true', async (name) => {
  for (const seed of [1, 2]) {
    const { isTrue, reportedUsd, trueUsd, report, usd, records } = await playBoth(
      generateStay(seed),
      STAY_SETUPS[name],
    );
    expect([isTrue, records[0].decision.route.isStay], `Seed ${seed}: ${reportedUsd} of ${trueUsd}`).toEqual([
      true,
      true,
    ]);
    expect(report.spentUsd).toBeCloseTo(usd, 5);
  }
});
