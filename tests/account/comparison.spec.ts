import fc from 'fast-check';
import { describe, expect } from 'vitest';
import prices from '../../prices.json';
import { differenceInterval, logRatio } from '../../src/account/intervals';
import { holds } from '../rig/properties';
import { ROUTINE } from '../rig/ratings';
import { hasSessions } from '../rig/sessions';
import { EVENING, HOUR, MINUTE, simulate } from '../rig/simulated';
import { ranOn, test, times } from '../rig/wire';
import { coverage, EFFECTS, recordedTurns } from './coverage';

const routine = (at) => [`Add flag number ${at}`, { rating: ROUTINE }];
const [LOW, UNCHANGED] = ['opus-5-6 low', 'opus-5-6 medium'];

test('on default settings every tenth turn that would be lowered runs unchanged, counted across sessions', async ({
  open,
}) => {
  const rig = await open({ options: {} });
  const ran = [];
  for (const turns of [7, 13]) {
    const { send, finish, report } = await rig.headless();
    for (let turn = 0; turn < turns; turn += 1) {
      ran.push(await ranOn(send, ...routine(ran.length)));
      if (turn % 4 === 1) await send('Review the branch');
    }
    if (ran.length === 20) {
      expect((await send('/rightsize status')).text).toMatch(/Kept Opus 5\.6 at medium effort: one easy turn in ten/);
      expect((await send('/rightsize report')).text.replace(/\s+/g, ' ')).toContain(
        'too few to tell, at 18 lowered and 2 unchanged. It takes about 55 more',
      );
      expect(await report()).toMatchObject({
        savedRange: null,
        uncounted: { compared: 2 },
        comparisons: [{ moreNeeded: 55, ratios: { usd: null } }],
      });
    }
    await finish();
  }
  expect(ran).toEqual([...times(9, LOW), UNCHANGED, ...times(9, LOW), UNCHANGED]);
});

test.for([
  ['compare: off', { options: { compare: 'Off' } }],
  [
    'the usage guard',
    { options: {}, isSubscription: true, rateLimits: { '5h': { utilization: 0.9, resetsInS: 9000 } } },
  ],
])('%s ends it', async ([, setup], { start }) => {
  const { send, report } = await start({ ...setup, preferences: { loweredTurns: 9 } });
  await send('Review the branch');
  expect([await ranOn(send, ...routine(0)), (await report()).comparisons]).toEqual([LOW, []]);
});

test('the band says so, and its button ends it', async ({ open }) => {
  const rig = await open({ options: {}, preferences: { loweredTurns: 9, shown: ['welcome', 'sonnet'] } });
  const { type, shows, click } = await rig.terminal();
  await type(...routine(0));
  await shows(/one easy turn in ten, to compare cost /);
  await click('Stop comparing');
  await shows('compare is now off');
});

describe('with enough turns', () => {
  /** Plays so many routine turns, which put out `outputAt(effort)` give or take a half. */
  async function play(turns, outputAt, afterTurn) {
    const session = await simulate({ tokens: 30_000, options: { cheaperModel: 'never', playbooks: 'off' } });
    const { world, prompt } = session;
    const { request } = world;
    world.request = (kind, name, effort) =>
      request(kind, name, effort, outputAt(effort) * [0.5, 1, 1.5][world.requests.length % 3]);
    for (let turn = 0; turn < turns; turn += 1) {
      await prompt({ rating: { ...ROUTINE, steps: 1 + (turn % 2) } });
      await afterTurn?.(session, turn);
    }
    return { ...session, figures: JSON.parse(await session.command('report json')) };
  }

  test('the groups stand side by side, and the measured factor takes over the account', async () => {
    const { command, figures, world } = await play(210, (effort) => (effort === 'low' ? 2000 : 4000));
    expect(await command('report')).toMatch(
      /\(\$[\d.]+ to \$[\d.]+\)\.\n.*\n.*your own turns show[\s\S]*Turns +189 +21\n.*\nOutput +2,000 +4,000 +-50% \(-5\d% to -4\d%\)\nRequests +1\.0 +1\.0 .*\nWent wrong +0% +0%/,
    );
    // 189 turns put out 2,000 tokens less, at $20 a million. The published factor would give $3.72.
    const { savedRange, savedUsd, assumed } = figures;
    expect(Math.abs(assumed.effortUsd / 7.56 - 1)).toBeLessThan(0.15);
    expect([savedRange.lowUsd < savedUsd, savedUsd < savedRange.highUsd]).toEqual([true, true]);

    const later = await simulate({ disk: world.disk, atMs: EVENING + 60 * 24 * HOUR });
    await later.wait(MINUTE);
    expect(later.mod.history.factors()[`opus-${prices.aliases.direct.opus} low medium`].output).toBeCloseTo(
      figures.comparisons[0].factors.output.value,
      9,
    );
  });

  test('where lowering turns out to cost more, it claims a loss and stops', async () => {
    const { figures, world } = await play(210, (effort) => (effort === 'low' ? 6000 : 3000));
    expect(figures.savedByLever.effort).toBeLessThan(-5);
    expect(
      world
        .of('step')
        .slice(-10)
        .map(({ effort }) => effort),
    ).toEqual(times(10, 'medium'));
  });

  test('more misses are said first, and a later word on a turn replaces an earlier', async () => {
    // Too seldom for the route to be paused.
    const { command, figures } = await play(
      400,
      (effort) => (effort === 'low' ? 2000 : 4000),
      async ({ command: say }, turn) => {
        if (turn % 10 === 6 || turn === 9) await say('bad');
        if (turn === 9) await say('good');
      },
    );
    expect(figures.comparisons[0]).toMatchObject({ lowered: { missShare: 1 / 9 }, unchanged: { missShare: 0 } });
    expect(await command('report')).toMatch(/^Lowered turns go wrong more often: 11% against 0% unchanged/);
  });
});

test.skipIf(!hasSessions).for(Object.keys(EFFECTS))(
  'on the recorded sessions, the intervals cover the truth in 85%% of runs with effect: %s',
  (name) => {
    const sessions = recordedTurns();
    for (const comparisonTurns of [20, undefined])
      for (const share of Object.values(coverage(sessions, EFFECTS[name], { comparisonTurns, runs: 400 })))
        expect(share).toBeGreaterThanOrEqual(0.85);
  },
);

test('a ratio does not depend on the unit, and an interval holds its value', () => {
  const figures = fc.array(fc.integer({ min: 1, max: 1e5 }), { minLength: 2 });
  const moments = (all, unit) => ({
    count: all.length,
    sum: all.reduce((a, b) => a + b * unit, 0),
    squares: all.reduce((a, b) => a + (b * unit) ** 2, 0),
  });
  holds(figures, figures, (a, b) => {
    const [whole, small] = [1, 1e-6].map((unit) => logRatio(moments(a, unit), moments(b, unit)));
    expect(small).toEqual({ log: expect.closeTo(whole.log, 6), error: expect.closeTo(whole.error, 6) });
    const { low, value, high } = differenceInterval(a[0] % (a.length + 1), a.length, b[0] % (b.length + 1), b.length);
    expect([low >= -1 - 1e-9, low <= value, value <= high, high <= 1 + 1e-9]).toEqual([true, true, true, true]);
  });
});
