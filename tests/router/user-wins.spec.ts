import { describe, expect } from 'vitest';
import { LOOKUP, REVIEW, ROUTINE } from '../rig/ratings';
import { bash, call } from '../rig/stand-in/script';
import { recordsIn, storedTurns } from '../rig/stored';
import { AUTOMATIC, looks, ranOn, test, times, where } from '../rig/wire';

const lookup = ['Where is the port set?', { rating: LOOKUP }];
const routine = ['Add a --quiet flag', { rating: ROUTINE }];
const review = ['Look over the branch for bugs', { rating: REVIEW }];

describe('overrides', () => {
  test('ultrathink and "use opus" are neither rated nor changed', async ({ start }) => {
    const { send } = await start();
    for (const prompt of [
      'Ultrathink: where is the port set?',
      'Use Opus. Where is the host set?',
      'Do it with opus',
    ]) {
      const { requests } = await send(prompt, { rating: LOOKUP });
      expect(requests.map(({ kind, model }) => `${kind} ${model}`)).toEqual(['step claude-opus-5-6']);
      expect(requests[0].effort).not.toBe('low');
    }
  });

  test('"use opus" from Sonnet runs that one turn on Opus', async ({ start }) => {
    const { send } = await start({ model: 'sonnet', options: {} });
    expect(await ranOn(send, 'Rename the flag. Use opus for this')).toBe('opus-5-6 medium');
    expect(await ranOn(send, 'Make the client use opus by default')).toBe('sonnet-5-6 medium');
  });

  test.for([
    ['/model sonnet', 'sonnet-5-6 medium'],
    ['/effort medium', 'opus-5-6 medium'],
  ])('after %s the next prompt runs there unchanged', async ([command, home], { start }) => {
    const { send } = await start();
    await send(...routine);
    await send(command);
    expect(await ranOn(send, ...lookup)).toBe(home);
    expect(await ranOn(send, ...lookup)).toBe('haiku-5-5 high');
  });

  test('CLAUDE_CODE_EFFORT_LEVEL is neither lowered nor raised', async ({ start }) => {
    const { send } = await start({ env: { CLAUDE_CODE_EFFORT_LEVEL: 'high' } });
    const { steps } = await send('Add a --quiet flag', { rating: ROUTINE, steps: times(4, bash('exit 2')) });
    expect(where(steps)).toEqual([...times(2, 'sonnet-5-6 high'), ...times(3, 'opus-5-6 high')]);
  });

  test("an organisation's effort cap and model list hold, and nothing else is claimed", async ({ start }) => {
    const settings = { maxEffortLevel: 'medium', availableModels: ['opus', 'sonnet'] };
    const { send, sandbox } = await start({ settings });
    const { steps } = await send('Where is the port set?', { rating: LOOKUP, steps: times(5, bash('exit 2')) });
    expect(where(steps)).toEqual([...times(2, 'opus-5-6 low'), ...times(4, 'opus-5-6 medium')]);
    const [{ moves }] = await storedTurns(sandbox, 1);
    expect(moves.map(({ to }) => to.effort)).toEqual(['medium']);
  });

  test("a skill's own model and effort stand, typed or called", async ({ start }) => {
    const files = {
      '.claude/skills/careful/SKILL.md': '---\ndescription: Careful\nmodel: opus\neffort: medium\n---\nBe careful now.',
    };
    const { send, api } = await start({ files });
    api.script('Be careful now.', { steps: times(3, bash('exit 2')) });
    expect(where((await send('/careful')).requests)).toEqual(times(4, 'opus-5-6 medium'));
    const called = await send('Where is the port set?', {
      rating: LOOKUP,
      steps: [call('Skill', { skill: 'careful' }), ...looks(1)],
    });
    expect(where(called.steps)[0]).toBe('haiku-5-5 high');
    expect(new Set(where(called.steps).slice(1))).toEqual(new Set(['opus-5-6 medium']));
  });

  test('a subscription is not sent to a model that needs usage credits', async ({ start }) => {
    const rateLimits = { '5h': { utilization: 0.1, resetsInS: 9000 } };
    const options = { ...AUTOMATIC, heavyModel: 'fable' };
    for (const [setup, expected] of [
      [{ isSubscription: true, rateLimits }, 'sonnet-5-6 medium'],
      [{}, 'fable-5-2 high'],
    ]) {
      const { send } = await start({ model: 'sonnet', options, ...setup });
      await send('hello');
      expect(await ranOn(send, ...review)).toBe(expected);
    }
  });
});

describe('switches', () => {
  test('a pin outranks the table and holds across sessions', async ({ open }) => {
    const rig = await open({ options: {} });
    await (await rig.headless()).send('/rightsize route light');
    const { send } = await rig.headless();
    expect(where((await send(...review)).requests)).toEqual(['sonnet-5-6 medium']);
    await send('/rightsize route HEAVY');
    expect(where((await send(...lookup)).requests)).toEqual(['opus-5-6 medium']);
    expect(await ranOn((await rig.headless({ model: 'sonnet' })).send, ...lookup)).toBe('opus-5-6 medium');
    await send('/rightsize route auto');
    expect(await ranOn(send, ...lookup)).toBe('opus-5-6 low');
  });

  test('route off ends model changes only', async ({ start }) => {
    const { send } = await start();
    await send('/rightsize route off');
    expect(await ranOn(send, ...lookup)).toBe('opus-5-6 low');
  });

  test.for([
    ['routing: off', { options: { routing: 'off' } }],
    ['RIGHTSIZE=off', { env: { RIGHTSIZE: 'off' } }],
    ['RIGHTSIZE=OFF', { env: { RIGHTSIZE: 'OFF ' } }],
    [
      'every rule at never',
      { options: { cheaperModel: 'never', strongerModel: 'never', lowering: 'never', raising: 'never' } },
    ],
    ['askFirst where nobody can be asked', { options: { ...AUTOMATIC, askFirst: 'on' } }],
  ])('%s makes no call and no change', async ([, setup], { start }) => {
    const { send } = await start(setup);
    const { requests } = await send('Where is the port set?', { rating: LOOKUP, steps: times(3, bash('exit 2')) });
    expect(where(requests)).toEqual(times(4, 'opus-5-6 medium'));
  });

  test('/rightsize off ends everything until /rightsize on', async ({ start }) => {
    const { send, sandbox } = await start();
    await send('/rightsize off');
    expect(where((await send(...lookup)).requests)).toEqual(['opus-5-6 medium']);
    expect(recordsIn(sandbox)).toEqual([]);
    await send('/rightsize on');
    expect(await ranOn(send, ...lookup)).toBe('haiku-5-5 high');
  });

  test.for(['watch only', ' Watch Only'])(
    'mode "%s" records the decision and changes nothing',
    async (mode, { start }) => {
      const { send, sandbox } = await start({ options: { mode } });
      const { steps } = await send('Where is the port set?', { rating: LOOKUP, steps: times(3, bash('exit 2')) });
      expect(where(steps)).toEqual(times(4, 'opus-5-6 medium'));
      expect(await storedTurns(sandbox, 1)).toMatchObject([
        { isWatched: true, decision: { route: { model: 'haiku' } } },
      ]);
    },
  );

  test('headless, "ask first" and "ask me" get the best route that needs no question', async ({ start }) => {
    expect(await ranOn((await start({ options: {} })).send, ...lookup)).toBe('opus-5-6 low');
    const { send } = await start({ model: 'sonnet', options: { strongerModel: 'ask me' } });
    expect(await ranOn(send, ...review)).toBe('sonnet-5-6 medium');
  });

  test('a setting that cannot be read is named, and does the least', async ({ start }) => {
    const { send, notices } = await start({ options: { cheaperModel: 'sometimes', lightModel: 'gpt' } });
    expect(await ranOn(send, ...lookup)).toBe('opus-5-6 low');
    expect(notices()).toEqual([
      expect.stringMatching(/cheaperModel must be one of: ask first/),
      expect.stringMatching(/lightModel must be/),
    ]);
  });
});
