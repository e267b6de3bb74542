import { describe, expect } from 'vitest';
import { DEEP, DESIGN, LOOKUP, REVIEW, RISKY, ROUTINE } from '../rig/ratings';
import { agent, bash, write } from '../rig/stand-in/script';
import { storedTurns } from '../rig/stored';
import { AUTOMATIC, carries, looks, padding, ranOn, requestsOf, test, times, USUALLY_HIGH, where } from '../rig/wire';

const [LIGHT, HOME, LOW] = ['sonnet-5-6 high', 'opus-5-6 medium', 'opus-5-6 low'];
const LIGHT_FIRST = { options: { lightFirst: 'on' } };
const routine = (name, steps = [...looks(3), 'Added. Shall I add a test too?']) => [
  `Add a ${name} flag`,
  { rating: ROUTINE, steps },
];
const yes = ['yes', { rating: { ...ROUTINE, continues: true, assents: true }, steps: looks(3) }];
const placesOf = (turns) => [...new Set(where(turns.flatMap(({ steps }) => steps)))];

async function play(start, setup, script) {
  const session = await start(setup);
  const turns = [];
  for (const turn of script) turns.push(await session.send(...turn));
  return { ...session, turns, usd: session.api.billUsd() };
}

/** The same script with rightsize and without. */
const playBoth = (start, setup, script) =>
  Promise.all([play(start, setup, script), play(start, { ...setup, plugins: [] }, script)]);

test.for([
  ['a subscription', { isSubscription: true }],
  ['a key', {}],
])('four ordinary turns on %s all run on Sonnet, and the report has the difference', async ([, setup], { start }) => {
  const [routed, plain] = await playBoth(start, setup, [routine('--a'), routine('--b'), yes, routine('--c')]);
  expect(placesOf(routed.turns)).toEqual([LIGHT]);
  expect(routed.usd / plain.usd).toBeLessThanOrEqual(0.6);
  expect((await routed.send('/rightsize report')).text).not.toMatch(/Cost more +[1-9]/);
  const { spentUsd, savedUsd } = await routed.report();
  expect([spentUsd, savedUsd]).toEqual([expect.closeTo(routed.usd, 3), expect.closeTo(plain.usd - routed.usd, 2)]);
});

test.for([
  ['a review', { rating: REVIEW }],
  ['risky work', { rating: RISKY }],
  ['design', { rating: DESIGN }],
  ['a correction', { rating: { ...ROUTINE, corrects: true } }],
  ['an unsure rating', { rating: { ...ROUTINE, unsure: true } }],
  ['no rating', {}],
])('%s ends a stay', async ([, scene], { start }) => {
  const { turns } = await play(start, {}, [routine('--a'), ['Now the other thing', scene]]);
  expect(turns.map((turn) => placesOf([turn]))).toEqual([[LIGHT], [HOME]]);
});

test('a lookup makes no side trip from a stay, and a comparison that is due does not break one', async ({ start }) => {
  const lookup = ['Where is the port set?', { rating: LOOKUP }];
  const { turns } = await play(start, { preferences: { loweredTurns: 9 } }, [routine('--a'), lookup, routine('--b')]);
  expect(placesOf(turns)).toEqual([LIGHT]);
});

test('a warm conversation that has had hard work is lowered in place, and moves after a compact', async ({ start }) => {
  const fill = [`Take this in. ${padding(120_000)}`, { rating: REVIEW }];
  const { turns, send } = await play(start, { isSubscription: true }, [fill, routine('--a')]);
  expect(placesOf(turns)).toEqual([HOME, LOW]);
  await send('/compact');
  const long = { rating: { ...ROUTINE, steps: 30 } };
  expect(await ranOn(send, 'Add a --long flag', long)).toBe(LIGHT);
});

test.for([
  ['work of 40 steps moves, and lets home go', undefined, 40, LIGHT, false],
  ['the same after hard work does not move', REVIEW, 40, HOME, false],
  ['longer work after hard work moves, and keeps home in reach', REVIEW, 55, LIGHT, true],
])('in a warm conversation, %s', async ([, rating, steps, place, doesPing], { start }) => {
  const first = ['Take this in', { rating, steps: [{ ...bash('echo a'), text: padding(50_000) }] }];
  const long = ['Shape the storage layer', { rating: { ...DESIGN, steps }, steps: looks(12) }];
  const { turns } = await play(start, { ...LIGHT_FIRST, isSubscription: true }, [first, long]);
  expect([placesOf([turns[1]]), turns[1].pings.length > 0]).toEqual([[place], doesPing]);
});

test('a notification follows its task onto the light model, unrated', async ({ start }) => {
  const { submit, result, api } = await start();
  const background = { tools: [{ name: 'Bash', input: { command: 'sleep 1', run_in_background: true } }] };
  submit(...routine('--a', [background, 'Started.']));
  await result(1);
  const steps = requestsOf(api, 'step');
  expect(carries(steps.at(-1), 'task-notification')).toBe(true);
  expect([new Set(where(steps)), requestsOf(api, 'rating').length]).toEqual([new Set([LIGHT]), 1]);
});

test.for([
  ['Fable', { model: 'fable' }, LIGHT],
  ['Opus at high', USUALLY_HIGH, LIGHT],
  // High is the default there, in whose place Claude Code would send Sonnet's own default, medium.
  ['Opus 4.8', { model: 'claude-opus-4-8' }, 'sonnet-5-6 xhigh'],
  ['Fable 5.1', { model: 'claude-fable-5-1' }, 'sonnet-5-6 xhigh'],
])('from %s, Sonnet runs at no less than high', async ([, setup, place], { start }) => {
  expect(placesOf((await play(start, setup, [routine('--a')])).turns)).toEqual([place]);
});

test.for([
  ['a cap in the settings', { settings: { maxEffortLevel: 'medium' } }, LOW],
  ['an effort that the environment fixes', { env: { CLAUDE_CODE_EFFORT_LEVEL: 'medium' } }, HOME],
])('under %s no cheaper model is used', async ([, setup, place], { start }) => {
  const lookup = ['Where is the port set?', { rating: LOOKUP }];
  expect(placesOf((await play(start, setup, [routine('--a'), lookup])).turns)).toEqual([place]);
});

describe('Sonnet first', () => {
  const correction = (at) => [`It is still off by ${at}`, { rating: { ...ROUTINE, continues: true, corrects: true } }];

  test.for([
    ['design', DESIGN, LIGHT],
    ['risk 2', { ...ROUTINE, risk: 2, checkable: false }, LIGHT],
    ['an unsure rating', { ...ROUTINE, unsure: true }, LIGHT],
    ['a review', REVIEW, HOME],
    ['risk 3', RISKY, HOME],
    ['depth 3', DEEP, HOME],
    ['scope 3', { ...ROUTINE, scope: 3 }, HOME],
    ['ambiguity 3', { ...ROUTINE, ambiguity: 3 }, HOME],
    ['no rating', undefined, HOME],
  ])('with no other yes, %s runs where it should', async ([, rating, place], { start }) => {
    const { send } = await start(LIGHT_FIRST);
    expect(await ranOn(send, 'Do the thing with the parser', { rating })).toBe(place);
  });

  test('the second correction of a task goes home', async ({ start }) => {
    const { turns } = await play(start, LIGHT_FIRST, [routine('--a'), correction(1), correction(2)]);
    expect(turns.map((turn) => placesOf([turn]))).toEqual([[LIGHT], [LIGHT], [HOME]]);
  });

  test("an unsure rating takes on its task's risk", async ({ start }) => {
    const more = [
      'Carry on with the second table',
      { rating: { ...ROUTINE, steps: 60, unsure: true, continues: true } },
    ];
    const { turns } = await play(start, LIGHT_FIRST, [['Move the accounts', { rating: RISKY }], more]);
    expect(placesOf(turns)).toEqual([HOME]);
  });

  test('a stuck turn goes home', async ({ start }) => {
    const { turns } = await play(start, LIGHT_FIRST, [routine('--a', times(2, bash('node missing.js')))]);
    expect(where(turns[0].steps)).toEqual([LIGHT, LIGHT, HOME]);
  });

  test.for([
    ['cheaperModel: never', { options: { lightFirst: 'on', cheaperModel: 'never' } }, 'Shape the API'],
    ['an effort that was picked', { ...LIGHT_FIRST, args: ['--effort', 'high'] }, 'Shape the API'],
    ['a model that was named', LIGHT_FIRST, 'Use Opus for this: shape the API'],
  ])('%s wins', async ([, setup, prompt], { start }) => {
    expect(await ranOn((await start(setup)).send, prompt, { rating: DESIGN })).toMatch(/^opus/);
  });

  test.for([
    [DESIGN, LIGHT],
    [REVIEW, HOME],
  ])('a subagent goes by its own rating', async ([rating, place], { start }) => {
    const { send, api } = await start(LIGHT_FIRST);
    api.script('Shape the storage layer', { rating });
    const { steps } = await send('Check all of it', { rating: REVIEW, steps: [agent('Shape the storage layer')] });
    expect(where(steps)).toEqual([HOME, place, HOME]);
  });
});

describe('a red check', () => {
  const files = {
    'package.json': { scripts: { test: 'node --test' } },
    'sum.test.js': "require('node:test')('sum', () => require('node:assert').equal(require('./sum.js'), 2));",
    'sum.js': 'module.exports = 0;',
  };
  const [edit, fix, check] = [write('a.js', '// a'), bash('echo "module.exports = 2;" > sum.js'), bash('npm test')];

  test('home takes the step on which a cheaper model would have ended, and the user sees one answer', async ({
    start,
  }) => {
    const { send, events, api, sandbox, report } = await start({ files });
    const { steps, text } = await send(...routine('--a', [edit, check, 'All good.']));
    expect(where(steps)).toEqual([LIGHT, LIGHT, LIGHT, 'opus-5-6 high']);
    expect(carries(steps[3], 'All good.')).toBe(false);
    const answers = events.filter(({ type, message }) => type === 'assistant' && message.content[0].text === text);
    expect([text, answers.length]).toEqual(['All good.', 1]);
    expect((await storedTurns(sandbox, 1))[0].moves).toMatchObject([{ cause: { kind: 'red-check' } }]);
    expect((await report()).spentUsd).toBeCloseTo(api.billUsd(), 3);
  });

  test.for([
    ['it has become green', {}, [edit, check, fix, check], LIGHT],
    ['nothing was edited', {}, [check], LIGHT],
    ['the turn is at home, at low effort', { options: { cheaperModel: 'never' } }, [edit, check], LOW],
  ])('the turn ends where it is if %s', async ([, setup, steps, place], { start }) => {
    const { turns } = await play(start, { files, ...setup }, [routine('--a', [...steps, 'Done so.'])]);
    expect(where(turns[0].steps)).toEqual(times(steps.length + 1, place));
  });
});

describe('after a resume', () => {
  async function resumed(open, before, setup) {
    const rig = await open({ isSubscription: true, options: AUTOMATIC, ...setup });
    const first = await rig.headless();
    for (const turn of before) await first.send(...turn);
    await first.finish();
    return { ...rig, ...(await rig.headless({ args: ['--resume', first.results()[0].session_id] })) };
  }
  const large = routine('--big', [{ ...bash('echo a'), thinking: padding(60_000) }]);

  test("a stay carries on in the light model's cache, and hard work still finds home", async ({ open }) => {
    const { send } = await resumed(open, [large]);
    const { steps } = await send(...routine('--b'));
    expect(new Set(where(steps))).toEqual(new Set([LIGHT]));
    expect(steps[0].usage.cache_read_input_tokens).toBeGreaterThan(60_000);
    expect(await ranOn(send, 'Check the whole design', { rating: REVIEW })).toBe(HOME);
  });

  test('a conversation that was brought home stays there, until /clear', async ({ open }) => {
    const { send } = await resumed(open, [routine('--a'), ['/rightsize home']]);
    expect(placesOf([await send(...routine('--b'))])).toEqual([LOW]);
    await send('/clear');
    expect(placesOf([await send(...routine('--c'))])).toEqual([LIGHT]);
  });
});

test("a compact during a stay is written to home's cold cache, and the saving is less by that", async ({ start }) => {
  const grow = routine('--a', [{ ...bash('echo a'), thinking: padding(60_000) }, ...looks(8)]);
  const [routed, plain] = await playBoth(start, { isSubscription: true }, [grow, ['/compact'], routine('--b')]);
  expect(requestsOf(routed.api, 'compact').map(({ model }) => model)).toEqual(['claude-opus-5-6']);
  const { savedUsd } = await routed.report();
  expect(savedUsd).toBeCloseTo(plain.usd - routed.usd, 1);
});
