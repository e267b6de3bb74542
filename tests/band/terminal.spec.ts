import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { LOOKUP, ROUTINE } from '../rig/ratings';
import { bash } from '../rig/stand-in/script';
import { storeOf } from '../rig/stored';
import { KEYS } from '../rig/terminal';
import { until } from '../rig/until';
import { AUTOMATIC, carries, requestsOf, test, times, where } from '../rig/wire';

const stepsOf = (api) => where(api.requests.filter(({ kind }) => kind === 'step'));
const lookup = (answer) => [`Where is ${answer} set?`, { rating: LOOKUP, steps: [`Found ${answer}.`] }];

test('"ask first" asks once, and the answer holds in the next session', async ({ open }) => {
  const rig = await open({ options: {} });
  const { type, shows, answer } = await rig.terminal();
  await type(...lookup('the port'));
  await shows('Run this one turn on Haiku 5.5?');
  expect(stepsOf(rig.api)).toEqual([]);
  await answer('1. Yes, and move easy work from now on (recommended)');
  await shows('Found the port.');
  await (await rig.headless()).send(...lookup('the host'));
  expect(stepsOf(rig.api)).toEqual(times(2, 'haiku-5-5 medium'));
  expect(JSON.parse(readFileSync(join(storeOf(rig.sandbox), 'store.json'))).preferences.answers).toEqual({
    cheaperModel: 'yes',
  });
});

test('"ask me" asks each time, and a no gets the best route that needs no question', async ({ open }) => {
  const rig = await open({ options: { cheaperModel: 'ask me' } });
  const { type, shows, answer } = await rig.terminal();
  for (const [thing, option] of [
    ['the port', 2],
    ['the host', 1],
  ]) {
    await type(...lookup(thing));
    await answer('No, stay on Opus 5.6', option);
    await shows(`Found ${thing}.`);
  }
  expect(stepsOf(rig.api)).toEqual(['opus-5-6 low', 'haiku-5-5 medium']);
});

test('a question that nobody answers ends by itself and is not asked again', async ({ open }) => {
  const rig = await open({ options: {} });
  const { type, shows } = await rig.terminal();
  await type(...lookup('the port'));
  await shows('With no answer in 30 s, it runs on Opus 5.6 at low effort.');
  await shows('Found the port.', 60_000);
  await shows('No answer, so it runs on Opus 5.6 at low effort.');
  await type(...lookup('the host'));
  await shows('Found the host.', 20_000);
  expect(stepsOf(rig.api)).toEqual(times(2, 'opus-5-6 low'));
});

test.for([{ askFirst: 'on' }, { lowering: 'ask me', raising: 'ask me' }])(
  '%j asks before a lowering and before a raise',
  async (options, { open }) => {
    const rig = await open({ options: { ...AUTOMATIC, ...options } });
    const { type, shows, answer } = await rig.terminal();
    await type('Fix the sum', { rating: ROUTINE, steps: [...times(4, bash('exit 2')), 'Fixed.'] });
    await answer('Run it at low effort?');
    await shows(
      /about \$0\.\d+ at high effort and \$0\.\d+ at medium.*With no answer in 30 s, it carries on at medium/,
    );
    await answer('Raise the effort to high?');
    await shows('Fixed.');
    expect(
      carries(requestsOf(rig.api, 'step').at(-1), 'rightsize, a cost plugin that the user installed, has changed'),
    ).toBe(true);
    expect(stepsOf(rig.api)).toEqual(['low', 'low', 'medium', 'medium', 'high'].map((effort) => `opus-5-6 ${effort}`));
  },
);

test('Esc during the rating gives the prompt back and sends nothing', async ({ open }) => {
  const rig = await open();
  const { type, shows, press, screen } = await rig.terminal();
  rig.api.fail(({ kind }) => kind === 'rating', { hangs: true, times: 1 });
  await type(...lookup('the port'));
  await until(() => rig.api.requests.some(({ kind }) => kind === 'rating'));
  press(KEYS.escape);
  await until(() => /─\n❯\sWhere is the port set\?/.test(screen()), screen);
  expect(stepsOf(rig.api)).toEqual([]);
  press(KEYS.enter);
  await shows('Found the port.');
  expect(stepsOf(rig.api)).toEqual(['haiku-5-5 medium']);
});
