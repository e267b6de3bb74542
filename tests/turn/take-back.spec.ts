import { expect } from 'vitest';
import { LOOKUP, RENAME, ROUTINE } from '../rig/ratings';
import { agent, bash } from '../rig/stand-in/script';
import { recordedUsd, recordsIn, storedTurns } from '../rig/stored';
import { gate, until } from '../rig/until';
import { looks, padding, requestsOf, stepsFor, test, times, toolResults, where } from '../rig/wire';

const DEFAULTS = { options: {}, preferences: { shown: ['welcome', 'sonnet'], answers: { cheaperModel: 'yes' } } };
const BRIEF = 'Brief: rename it.';
const HOME = 'opus-5-6 medium';

test.for([
  ['a cheaper model', LOOKUP, 'Run on your model', 'haiku-5-5 high'],
  ['a lower effort', ROUTINE, 'Run at your effort', 'opus-5-6 low', { cheaperModel: 'never' }],
])(
  'a turn on %s goes on at home, with its subagent, and is not run again',
  async ([, rating, label, routed, options = {}], { open }) => {
    const rig = await open({ ...DEFAULTS, options, columns: 60 });
    const { type, shows, click, screen } = await rig.terminal();
    const { wait, open: goOn } = gate();
    // Its report would else join the turn, or open one of its own, as it happens.
    const report = gate();
    rig.api.script(BRIEF, { rating: LOOKUP, steps: [{ text: 'Found it.', wait: report.wait }] });
    await type('Do the job', {
      rating,
      steps: [bash('echo 0'), { ...bash('echo 1'), wait }, agent(BRIEF), 'Finished.'],
    });
    await until(() => requestsOf(rig.api, 'step').length === 2);
    await click(label);
    await shows('this work runs on Opus 5.6 at medium effort');
    goOn();
    await shows('Finished.');
    await until(() => stepsFor(rig.api, BRIEF).length > 0);
    const [first, second, ...rest] = where(requestsOf(rig.api, 'step'));
    expect([first, second, ...new Set(rest)]).toEqual([routed, routed, HOME]);
    expect(screen()).not.toMatch(/─\n❯\sDo the job/);

    await storedTurns(rig.sandbox, 1);
    report.open();
    await storedTurns(rig.sandbox, 2);
    await type('Do the next job', { rating: ROUTINE, steps: ['Next.'] });
    await shows('Next.');
    expect(where(requestsOf(rig.api, 'step')).at(-1)).toBe('opus-5-6 low');
    await type('/rightsize log');
    await shows('you took it back');
  },
);

async function inBigChat(open) {
  const rig = await open(DEFAULTS);
  const session = await rig.terminal();
  await session.type('Review this', { steps: [{ thinking: padding(150_000), text: 'Read.' }] });
  await storedTurns(rig.sandbox, 1);
  await session.type('Review it again');
  await storedTurns(rig.sandbox, 2);
  return { ...rig, ...session, ...gate() };
}

test.for([{}, { model: 'haiku' }])(
  'a helper (%j) goes on with your model, past its old limit, and no other is started',
  async (input, { open }) => {
    const { api, sandbox, type, shows, click, wait, open: goOn } = await inBigChat(open);
    const costly = { ...bash('echo 1'), thinking: padding(60_000) };
    api.script(BRIEF, { rating: RENAME, steps: [{ ...bash('echo 0'), wait }, costly, ...looks(2), 'First try.'] });
    api.script('First try.', { steps: [agent('Brief: again.'), 'All renamed.'] });
    api.script('Brief: again.', { rating: RENAME });
    await type('Rename fetchUser everywhere', { rating: RENAME, steps: [agent(BRIEF, input), 'It is under way.'] });
    await storedTurns(sandbox, 3);
    await click('Run on your model');
    await shows('Taken back');
    goOn();
    await shows('All renamed.');

    const helper = stepsFor(api, BRIEF);
    expect(where(helper)).toEqual(['haiku-5-5 high', ...times(4, HOME)]);
    expect(toolResults(helper.at(-1)).filter(({ is_error }) => is_error)).toEqual([]);
    expect(stepsFor(api, 'Brief: again.')).toEqual([]);
    await storedTurns(sandbox, 4);
    await until(() => Math.abs(recordedUsd(recordsIn(sandbox)) - api.billUsd()) < 0.01);
  },
);

test('a hand-off that is taken back before its helper starts is done in the main chat', async ({ open }) => {
  const { api, type, shows, click, wait, open: goOn } = await inBigChat(open);
  api.script(BRIEF, { rating: RENAME });
  await type('Rename fetchUser everywhere', { rating: RENAME, steps: [{ ...agent(BRIEF), wait }, 'I did it.'] });
  await click('Run on your model');
  await shows('Taken back');
  goOn();
  await shows('I did it.');
  expect(stepsFor(api, BRIEF)).toEqual([]);
  expect(JSON.stringify(toolResults(requestsOf(api, 'step').at(-1)))).toContain('do the rest of the work yourself');
});

test('a helper can still be taken back after another prompt', async ({ open }) => {
  const { api, sandbox, type, shows, wait, open: goOn } = await inBigChat(open);
  api.script(BRIEF, { rating: RENAME, steps: [{ ...bash('echo 0'), wait }, 'First try.'] });
  await type('Rename fetchUser everywhere', { rating: RENAME, steps: [agent(BRIEF), 'It is under way.'] });
  await storedTurns(sandbox, 3);
  await type('Review the plan meanwhile', { steps: ['It holds.'] });
  await storedTurns(sandbox, 4);
  await shows(/It holds\..*Run on your model/);
  await type('/rightsize takeback');
  await shows('this work runs on');
  goOn();
  await until(() => stepsFor(api, BRIEF).length === 2);
  expect(where(stepsFor(api, BRIEF))).toEqual(['haiku-5-5 high', HOME]);
});
