import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect } from 'vitest';
import { readSetting } from '../../src/settings/parse';
import { holds } from '../rig/properties';
import { REVIEW } from '../rig/ratings';
import { HOUR, simulate } from '../rig/simulated';
import { storedTurns } from '../rig/stored';
import { ranOn, test } from '../rig/wire';

const shown = ['welcome', 'sonnet'];
/** A reply that costs about so much on Opus. */
const costing = (usd) => ({ steps: [{ text: `That was ${usd}.`, outputTokens: usd * 50_000 }] });

test.for([
  ...['$20', '20', 20, ' 20.00 ', '$ 20', '20$', 'USD 20', '20 dollars', 'US$20', '$20/day', '20 a day'].map(
    (typed) => [typed, '$20'],
  ),
  ['7,5', '$7.50'],
  ['.5', '$0.50'],
  ['$1,000', '$1000'],
  ...['', 'None', 'off', '0', '$0', false].map((typed) => [typed, 'none']),
  ...['€20', '-5', '1.000', '20%', '1e3', 'lots'].map((typed) => [typed, undefined]),
])('a budget of %j reads as %s', ([typed, value]) => expect(readSetting('dailyBudget', typed).value).toBe(value));

test('any amount reads back as itself', () =>
  holds(fc.integer({ min: 1, max: 1e8 }), fc.constantFrom('en', 'de'), (cents, locale) => {
    const typed = (cents / 100).toLocaleString(locale, { useGrouping: locale === 'en' });
    const { value } = readSetting('dailyBudget', typed);
    expect([Number(value.slice(1)), readSetting('dailyBudget', value).value]).toEqual([cents / 100, value]);
  }));

test('it counts every session, warns once at 80% and at 100%, and stops no work', async ({ open }) => {
  const rig = await open({ options: { dailyBudget: 10 }, preferences: { shown } });
  const [one, two] = [await rig.headless(), await rig.headless()];
  const warnings = () =>
    [one, two].map(({ notices }) =>
      notices().flatMap((line) => /(\d+)% of your daily budget of \$10/.exec(line)?.[1] ?? []),
    );
  let turns = 0;
  async function spend({ send }, usd) {
    const { text } = await send(`Review part ${++turns}`, costing(usd));
    await storedTurns(rig.sandbox, turns);
    return text;
  }
  await spend(one, 5);
  expect(warnings()).toEqual([[], []]);
  await spend(two, 3);
  await spend(one, 1);
  expect(warnings()).toEqual([[], ['80']]);
  await spend(one, 1);
  expect(await spend(two, 2)).toBe('That was 2.');
  expect(warnings()).toEqual([['100'], ['80']]);

  const { shows } = await rig.terminal();
  await shows(
    new RegExp(`budget .*${Math.floor(10 * rig.api.billUsd())}%!! \\$${rig.api.billUsd().toFixed(2)} of \\$10`),
  );
});

test.for([
  ['$10', 'opus-5-6 high'],
  ['$1.10', 'sonnet-5-6 medium'],
])(
  "with %s a day, after another session's dollar, a review from Sonnet runs on %s",
  async ([dailyBudget, ran], { open }) => {
    const rig = await open({
      model: 'sonnet',
      options: { dailyBudget },
      preferences: { answers: { strongerModel: 'yes' } },
    });
    await (await rig.headless()).send('Go on', costing(2));
    await storedTurns(rig.sandbox, 1);
    const { send, notices } = await rig.headless();
    expect(await ranOn(send, 'Look over the branch', { rating: REVIEW })).toBe(ran);
    expect(notices().some((line) => /usage guard is on, at 9\d% of your daily budget/.test(line))).toBe(
      ran.startsWith('sonnet'),
    );
  },
);

test('any amount can be set, and the next session has it', async ({ open }) => {
  const rig = await open({ preferences: { shown } });
  const { type, shows } = await rig.terminal();
  const saved = () =>
    JSON.stringify(JSON.parse(readFileSync(join(rig.sandbox.configDir, 'settings.json'), 'utf8')).pluginConfigs);
  await type('/rightsize set dailyBudget 20');
  await shows(/dailyBudget is now \$20.*budget .*0% \$0\.00 of \$20/);
  expect(saved()).toContain('"dailyBudget":"$20"');
  await type('/rightsize set dailyBudget $12.5');
  await shows(/of \$12\.50/);
  expect((await (await rig.headless()).send('/rightsize status')).text).toContain('dailyBudget: $12.50');
});

test('it starts anew at midnight', async () => {
  const { prompt, wait, mod, said } = await simulate({ options: { dailyBudget: '$1', cache: 'off' } });
  const percent = () => mod.billing.windows(Date.now())[0].percentUsed;
  await prompt();
  expect(percent()).toBeGreaterThan(100);
  await wait(7 * HOUR);
  expect(percent()).toBe(0);
  await prompt();
  expect(said.filter((line) => line.includes('No work is stopped'))).toHaveLength(2);
});
