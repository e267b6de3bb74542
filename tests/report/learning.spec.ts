import { describe, expect, test } from 'vitest';
import { stepScale } from '../../src/account/lessons';
import { driftAfter } from '../../src/pricing/ledger';
import { paceOf } from '../../src/pricing/windows';
import { chooseRoute } from '../../src/router/choose';
import { dollars } from '../../src/text/format';
import { factsFor, model, warmAt } from '../rig/facts';

import { DEEP, LOOKUP, ROUTINE } from '../rig/ratings';
import { grown, HOUR, pricesIn, simulate } from '../rig/simulated';

describe('calibration', () => {
  test('a cheap turn that runs ten times its estimate hardly moves it', () => {
    expect(stepScale({ turns: 11, estimate: 10.01, actual: 10.1 })).toBeCloseTo(1.009, 3);
  });

  test("the user's own turns scale later estimates", async () => {
    const { prompt, world, command } = await simulate({ tokens: 30_000 });
    await prompt({ rating: ROUTINE });

    for (let turn = 0; turn < 10; turn += 1) await prompt({ rating: { ...DEEP, steps: 2 } });
    await prompt({ rating: ROUTINE });
    const [before, after] = world.records().filter(({ decision }) => decision.route.kind === 'lowered');
    expect(after.decision.estimate.stayUsd).toBeLessThan(0.6 * before.decision.estimate.stayUsd);
    expect(await command('report details')).toMatch(/expected \$0\.5\d for 12 turns, and the\s+cost was \$0\.1\d/);
  });
});

test.for([
  [59, 'usual'],
  [61, 'ahead'],
  [85, 'guarded'],
])('half way through a window, %i percent is %s', ([percentUsed, pace]) => {
  expect(paceOf([{ kind: 'five_hour', percentUsed, resetsAt: new Date(2.5 * HOUR).toISOString() }], 0, 85)).toBe(pace);
});

test('the bar for a cheaper model moves with the pace', () => {
  const facts = factsFor(warmAt({ model: model('fable'), effort: 'low' }, 30_000));
  const leastSteps = (pace) => {
    const moves = (steps) => chooseRoute({ ...facts, pace }, { rating: { ...ROUTINE, steps } }).route.kind !== 'stay';
    return Array.from({ length: 200 }, (_, at) => at + 1).find(moves);
  };
  expect(leastSteps('ahead')).toBeLessThanOrEqual(leastSteps('usual'));
  expect(leastSteps('guarded')).toBeLessThan(leastSteps('usual'));
});

test('a difference from the ledger counts once it repeats', () => {
  const factorAfter = (ratios) => ratios.reduce((drift, ratio) => driftAfter(drift, ratio), undefined).factor;
  expect([[1.37], [1.37, 1.5], [1.5, 1.5], [1.5, 1.5, 1.9], [1.5, 1.5, 1]].map(factorAfter)).toEqual([
    1, 1, 1.5, 1.5, 1,
  ]);
});

test('watch only says after seven days what it would have saved, once', async () => {
  const { prompt, wait, mod, command } = await simulate({
    tokens: 30_000,
    options: { mode: 'watch only', cheaperModel: 'never' },
  });
  await prompt({ rating: ROUTINE });
  expect(mod.band.offer()).toBeUndefined();
  await wait(7 * 24 * HOUR);
  await prompt({ rating: ROUTINE });
  // Watching buys the ratings too, so they are on both sides.
  const [[noUsd, yesUsd], report] = [pricesIn(mod.band.offer()), JSON.parse(await command('report json'))];
  const savedUsd = report.wouldHaveSavedUsd - report.savedByLever.ratings;
  expect([mod.band.offer().kind, savedUsd]).toEqual(['act', expect.closeTo(2 * 0.33 * 0.008, 5)]);
  expect([noUsd, yesUsd]).toEqual(
    [report.spentUsd, report.spentUsd - savedUsd].map((usd) => Number(dollars(usd).slice(1))),
  );
  expect(report.savedUsd).toBeLessThan(0);
  await prompt({ rating: ROUTINE });
  expect(mod.band.offer()).toBeUndefined();
});

test('the report leaves out what the user overrode, and takes back a turn that was run again', async () => {
  const { prompt, command } = await simulate({ tokens: 30_000, options: { cheaperModel: 'automatic' } });
  const savedUsd = async () => JSON.parse(await command('report json')).savedUsd;
  await prompt({ text: 'Use haiku. List the files' });
  expect(await savedUsd()).toBe(0);
  await prompt({ rating: LOOKUP });
  expect(await savedUsd()).toBeGreaterThan(0);
  await command('retry');
  const lost = await savedUsd();
  await command('retry');
  expect([lost < 0, await savedUsd()]).toEqual([true, lost]);
  expect(await command('report')).toMatch(/Cost more +1 of 1 changed turn/);
});

test('a turn that cost more, and is then run again, counts once among those', async () => {
  const { prompt, command, world } = await simulate({ tokens: 90_000, options: { cheaperModel: 'automatic' } });
  const costMore = async () => /Cost more +(.*), by \$([\d.]+)/.exec(await command('report')).slice(1);
  await prompt();
  // Haiku writes it all, at five times its price, where Opus would have written the new part.
  const { request } = world;
  world.request = (...args) => ({ ...request(...args), cache_creation_input_tokens: 101_000 });
  await prompt({ rating: LOOKUP });
  const [turns, usd] = await costMore();
  await command('retry');
  const [turnsAfter, usdAfter] = await costMore();
  expect([turns, turnsAfter]).toEqual(['1 of 1 changed turn', '1 of 1 changed turn']);
  expect(Number(usdAfter)).toBeGreaterThan(Number(usd));
});

test('the details have each cold return, the warm ones that pings bought, and a setting before and after', async () => {
  const { prompt, command, wait, mod } = await grown();
  await prompt();
  await wait(1.5 * HOUR);
  await prompt();
  expect(JSON.parse(await command('report json')).savedByLever.warm).toBeCloseTo(1.17 - 0.03, 2);
  Object.assign(mod.settings, { beforeCold: 'off' });
  await wait(3 * HOUR);
  await prompt();
  const details = (await command('report details')).replace(/\s+/g, ' ');
  expect(details).toContain('150K after 3 h: $1.17; a compact would have saved $0.56');
  expect(details).toMatch(
    /beforeCold: off: \$1\.21 a turn over 1, .*; without it, \$0\.42 a turn over 3, saving \$0\.3/,
  );
});
