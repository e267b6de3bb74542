import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';
import { LOOKUP, REVIEW, ROUTINE } from '../rig/ratings';
import { bash } from '../rig/stand-in/script';
import { storeOf } from '../rig/stored';
import { KEYS } from '../rig/terminal';
import { gate, until } from '../rig/until';
import { carries, NO_SONNET, requestsOf, test, times, where } from '../rig/wire';

const stepsOf = (api) => where(api.requests.filter(({ kind }) => kind === 'step'));
const lookup = (answer) => [`Where is ${answer} set?`, { rating: LOOKUP, steps: [`Found ${answer}.`] }];

const QUESTION = 'How far may rightsize go?';
const answersIn = ({ sandbox }) => JSON.parse(readFileSync(join(storeOf(sandbox), 'store.json'))).preferences.answers;

test('"ask first" takes no keystroke, stands across prompts, and its answer holds in the next session', async ({
  open,
}) => {
  const rig = await open({ options: {} });
  const { type, shows } = await rig.terminal();
  const { wait, open: goOn } = gate();
  await type('Where is the port set?', { rating: LOOKUP, steps: [{ text: 'Found the port.', wait }] });
  await shows(QUESTION);
  await type('1 more thing: the host', { rating: LOOKUP, steps: ['Found the host.'] });
  goOn();
  await shows(/Found the host\..*How far may rightsize go/);
  expect(carries(requestsOf(rig.api, 'step').at(-1), '1 more thing: the host')).toBe(true);
  // The button of a helper's question, pressed as that lapses.
  await type('/rightsize yes helper');
  await shows('That question has lapsed');
  expect(answersIn(rig)?.cheaperModel).toBeUndefined();

  await type('/rightsize yes');
  await shows('Easy work may now run on a cheaper model');
  await (await rig.headless()).send(...lookup('the path'));
  expect(stepsOf(rig.api)).toEqual(['opus-5-6 low', 'opus-5-6 low', 'haiku-5-5 high']);
  expect(answersIn(rig)).toEqual({ cheaperModel: 'yes' });
});

test.for([
  ['[ Effort only', { cheaperModel: 'no' }, false],
  ['[ Not now', {}, true],
])('%s ends the question in this session', async ([button, answers, isAskedAgain], { open }) => {
  const rig = await open({ options: {}, preferences: { shown: ['welcome', 'sonnet'] } });
  const first = await rig.terminal();
  await first.type(...lookup('the port'));
  await first.shows(/Found the port\..*saved/);
  await first.click(button);
  await until(() => !first.screen().includes('[ Not now'), first.screen);
  await first.type(...lookup('the host'));
  expect([(await first.shows('Found the host.')).includes('[ Not now'), answersIn(rig)]).toEqual([false, answers]);

  const second = await rig.terminal();
  await second.type(...lookup('the path'));
  expect((await second.shows(/Found the path\..*saved/)).includes('[ Not now')).toBe(isAskedAgain);
  expect(stepsOf(rig.api)).toEqual(times(3, 'opus-5-6 low'));
});

test('with the band off, a line asks, and from Sonnet it asks about hard work', async ({ open }) => {
  const rig = await open({ options: { band: 'off' }, model: 'sonnet' });
  const { type, shows } = await rig.terminal();
  await type('Review the lock', { rating: REVIEW, steps: ['It holds.'] });
  await shows(/Run hard work on a stronger model from now on\?.*Answer with \/rightsize yes.*It holds\./);
  await type('/rightsize yes');
  await shows('Hard work may now run');
  await type('Review the key', { rating: REVIEW, steps: ['It fits.'] });
  await shows('It fits.');
  expect(stepsOf(rig.api)).toEqual(['sonnet-5-6 medium', 'opus-5-6 high']);
});

test('in a dialog that the user chose, a stray 1 agrees to nothing that lasts, and stray words are given back', async ({
  open,
}) => {
  const rig = await open({ options: { askFirst: 'on' } });
  const { type, shows, answer, press, screen } = await rig.terminal();
  await type(...lookup('the port'));
  await answer('Run this turn on Haiku 5.5?');
  await shows('Found the port.');
  await type(...lookup('the host'));
  await answer('Run this turn on Haiku 5.5?', 3);
  await sleep(300);
  press('and the path too');
  await shows('and the path too');
  press(KEYS.enter);
  await until(() => /Found the host\.[\s\S]*─\n❯\sand the path too/.test(screen()), screen);
  expect([stepsOf(rig.api), answersIn(rig)?.cheaperModel]).toEqual([['haiku-5-5 high', 'opus-5-6 medium'], undefined]);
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
  expect(stepsOf(rig.api)).toEqual(['opus-5-6 low', 'haiku-5-5 high']);
});

test('a dialog that nobody answers ends by itself', async ({ open }) => {
  const rig = await open({ options: { cheaperModel: 'ask me' } });
  const { type, shows } = await rig.terminal();
  await type(...lookup('the port'));
  await shows('With no answer in 30 s, it runs on Opus 5.6 at low effort.');
  await shows('Found the port.', 60_000);
  await shows('No answer, so it runs on Opus 5.6 at low effort.');
  expect(stepsOf(rig.api)).toEqual(['opus-5-6 low']);
});

test.for([{ askFirst: 'on' }, { lowering: 'ask me', raising: 'ask me' }])(
  '%j asks before a lowering and before a raise',
  async (options, { open }) => {
    const rig = await open({ options: { ...NO_SONNET.options, ...options } });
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
  expect(stepsOf(rig.api)).toEqual(['haiku-5-5 high']);
});
