import fc from 'fast-check';
import { describe, expect } from 'vitest';
import { afterReading, NOTHING_LEARNED, rateOf } from '../../src/account/limit-rates';
import { limitAtMs } from '../../src/pricing/windows';
import { asShare } from '../../src/report/units';
import { holds } from '../rig/properties';
import { ROUTINE } from '../rig/ratings';
import { EVENING, grown, HOUR, MINUTE } from '../rig/simulated';
import { storedTurns } from '../rig/stored';
import { looks, NO_SONNET, test, times } from '../rig/wire';

const flat = (text) => text.replace(/\s+/g, ' ');

/** Requests of these costs, each followed by a reading in whole percent. `elsewhere` gives the points that others use meanwhile. */
function learnedFrom(costs, pointsPerUsd, elsewhere = () => 0) {
  let [learned, usd, points] = [NOTHING_LEARNED, 0, 0.5];
  for (const [at, cost] of costs.entries()) {
    usd += cost;
    points += cost * pointsPerUsd + elsewhere(at);
    learned = afterReading(learned, {
      atMs: EVENING + at,
      resetsAtMs: EVENING + HOUR,
      percent: Math.floor(points),
      usd,
    });
  }
  return rateOf(learned);
}

describe('what a dollar uses of a limit', () => {
  test('is learned to within a tenth from whole percentages', () =>
    holds(
      fc.integer({ min: 1, max: 40 }),
      fc.array(fc.integer({ min: 10, max: 45 }), { minLength: 200, maxLength: 200 }),
      (rate, sizes) => {
        const costs = sizes.map((size) => size / 100 / rate);
        expect(Math.abs(learnedFrom(costs, rate) / rate - 1)).toBeLessThan(0.1);
      },
    ));

  test('is not known from a few points, nor while use elsewhere comes and goes', () => {
    expect(learnedFrom(times(16, 0.1), 5)).toBeUndefined();
    expect(learnedFrom(times(60, 0.1), 5, (at) => (at % 12 === 11 ? 8 : 0))).toBeUndefined();
  });

  test('is known again once that use has passed, and does not include it', () => {
    expect(learnedFrom(times(41, 0.1), 5, (at) => (at === 40 ? 20 : 0))).toBeUndefined();
    expect(learnedFrom(times(60, 0.1), 5, (at) => (at === 40 ? 20 : 0))).toBeCloseTo(5, 0);
  });
});

test.for([
  [0.6, { five_hour: 5 }, 'about 3% of your 5-hour limit ($0.60)'],
  [0.004, { five_hour: 5 }, 'under 0.1% of your 5-hour limit ($0.004)'],
  [60, { five_hour: 5 }, 'about 3 times your 5-hour limit ($60.00)'],
  [60, { five_hour: 5, seven_day: 0.5 }, 'about 30% of your weekly limit ($60.00)'],
  [60, {}, undefined],
])('$%d at %j is %s', ([usd, rates, words]) => expect(asShare(usd, rates)).toBe(words));

/** A dollar uses 10% of the 5-hour limit, and each step costs about ten cents. */
const subscriber = (utilization) => ({
  ...NO_SONNET,
  isSubscription: true,
  rateLimits: { '5h': { utilization, resetsInS: 17_900 } },
  stepOutputTokens: () => 5000,
  preferences: { shown: ['welcome', 'sonnet'] },
});

test('two sessions teach it together, and the band, the status and the report then speak in shares', async ({
  open,
}) => {
  const rig = await open(subscriber((usd) => usd / 10));
  const [one, two] = [await rig.headless(), await rig.headless()];
  await one.send('Review it', { steps: looks(2) });
  expect((await one.send('/rightsize report today')).text).toMatch(/You spent \$[\s\S]*API-equivalent/);
  for (let turn = 0; turn < 3; turn += 1)
    for (const { send } of [two, one]) await send(`Review part ${turn}`, { steps: looks(2) });
  // A session stores its last request a moment after its answer, and at the latest as it ends.
  await one.finish();
  const { limitPercentPerUsd, spentUsd } = await two.report();
  expect(Math.abs(limitPercentPerUsd.fiveHour - 10)).toBeLessThan(1);
  const [, share, usd] = /You spent about (\d+)% of your 5-hour limit \(\$([\d.]+)\)/.exec(
    flat((await two.send('/rightsize report today')).text),
  );
  expect([Math.abs(share - 10 * rig.api.billUsd()) <= 2, usd]).toEqual([true, spentUsd.toFixed(2)]);

  const { type, shows } = await rig.terminal();
  await type('Add a flag', { rating: ROUTINE, steps: looks(2) });
  await shows(/routine work saved ~[\d.]+% of your 5-hour limit \(\$0\.\d+\)/);
  await type('/rightsize status');
  await shows(/Cost about [\d.]+% of your 5-hour limit \(\$/);
});

test('where use elsewhere makes it unsteady, the dollars stay', async ({ start }) => {
  let elsewhere = 0;
  const { send, sandbox } = await start(subscriber((usd) => usd / 10 + elsewhere));
  for (let turn = 0; turn < 6; turn += 1) {
    elsewhere += turn % 2 ? 0.04 * turn : 0;
    await send(`Review part ${turn}`, { steps: looks(3) });
  }
  elsewhere += 0.1;
  await send('Review the rest');
  await storedTurns(sandbox, 7);
  expect((await send('/rightsize report today')).text).toContain('You spent $');
});

describe('the forecast', () => {
  const window = (percentUsed, leftMs, kind = 'five_hour') => ({
    kind,
    percentUsed,
    resetsAt: new Date(EVENING + leftMs).toISOString(),
  });

  test.for([
    ['80% in four hours lasts', window(80, HOUR), undefined, undefined],
    ['75% in three hours comes in one more', window(75, 2 * HOUR), undefined, HOUR],
    [
      'but later after a slow half hour',
      window(75, 2 * HOUR),
      { atMs: EVENING - HOUR / 2, percentUsed: 74 },
      undefined,
    ],
    ['and sooner after a fast one', window(75, 2 * HOUR), { atMs: EVENING - HOUR / 2, percentUsed: 50 }, HOUR / 2],
    ["a week's first afternoon says nothing", window(20, 164 * HOUR, 'seven_day'), undefined, undefined],
    ['its third day does', window(50, 96 * HOUR, 'seven_day'), undefined, 72 * HOUR],
  ])('%s', ([, of, earlier, inMs]) => expect(limitAtMs(of, EVENING, earlier)).toBe(inMs && EVENING + inMs));

  test('follows the last hour of a session', async () => {
    const session = await grown({ rateLimits: [window(10, 3 * HOUR)], options: { cache: 'off' } });
    expect(await session.command('status')).not.toContain('pace');
    await session.wait(30 * MINUTE);
    session.world.rateLimits = [window(40, 3 * HOUR)];
    await session.prompt();
    expect(flat(await session.command('status'))).toContain(
      'at this pace the limit comes at 19:30, 1 h 30 min before the reset',
    );
  });

  test.for([
    [60, /5h 75%! limit at \d\d:\d\d|5-hour 75%! limit at \d\d:\d\d/],
    [80, /75%! at this pace the limit comes at \d\d:\d\d, 1 h before the reset/],
  ])('is in the meter at %i columns', async ([columns, words], { open }) => {
    const rig = await open({
      ...subscriber(0.75),
      rateLimits: { '5h': { utilization: 0.75, resetsInS: 7200 } },
      columns,
    });
    const { type, shows } = await rig.terminal();
    await type('Review it');
    await shows(words);
  });
});

test.for([
  ['by list prices, on a key', [], 1],
  ['by its weight on the limit too, for a subscriber', [{ kind: 'five_hour', percentUsed: 10 }], 0],
])('a compact has to pay %s', async ([, rateLimits, compacts]) => {
  // Reading 290K costs $0.058, and weighs as $0.012. The compact costs about $0.65 and weighs as $0.40.
  const { prompt, wait, world } = await grown({
    tokens: 290_000,
    rateLimits,
    options: { autoCompact: 'when it pays' },
  });
  await prompt();
  await wait(MINUTE);
  expect(world.of('compact')).toHaveLength(compacts);
});
