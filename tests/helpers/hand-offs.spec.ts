import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { RENAME, REVIEW } from '../rig/ratings';
import { agent, bash, write } from '../rig/stand-in/script';
import { recordedUsd, recordsIn, storedTurns } from '../rig/stored';
import { AUTOMATIC, looks, padding, test, times, toolResults, where } from '../rig/wire';

const PROMPT = 'Rename fetchUser to loadUser everywhere';
const BRIEF = 'Brief: rename it. Done when grep finds no fetchUser.';
const edits = (count) => times(count, (at) => write(`file-${at}.js`, 'loadUser();'));
const hasNote = ({ body }) => JSON.stringify(body.messages).includes('hand this job to a helper');
const isHelper = ({ body }) => JSON.stringify(body.messages[0]).includes(BRIEF);

async function inBigChat(start, setup, tokens = 120_000) {
  const session = await start(setup);
  await session.send(`Review this. ${padding(tokens)}`);
  return session;
}

async function handOff(start, helperSteps, { main = [agent(BRIEF)], ...setup } = {}) {
  const session = await inBigChat(start, setup);
  session.api.script(BRIEF, { rating: RENAME, steps: helperSteps });
  const { steps } = await session.send(PROMPT, { rating: RENAME, steps: main });
  return { ...session, helper: steps.filter(isHelper), main: steps.filter((step) => !isHelper(step)) };
}

test('a 60-step rename in a 250K conversation is handed off, and bills under half of staying', async ({ start }) => {
  const [routed, plain] = await Promise.all([{}, { plugins: [] }].map((setup) => inBigChat(start, setup, 238_000)));
  routed.api.script(BRIEF, { rating: RENAME, steps: [...edits(59), 'STATUS: done'] });
  const [withHelper, staying] = await Promise.all([
    routed.send(PROMPT, {
      rating: RENAME,
      steps: [agent(BRIEF, { run_in_background: true }), bash('grep -r fetchUser .')],
    }),
    plain.send(PROMPT, { steps: edits(59) }),
  ]);
  expect(hasNote(withHelper.steps[0])).toBe(true);
  expect(where(withHelper.steps)).toEqual([
    'opus-5-6 medium',
    ...times(60, 'haiku-5-5 high'),
    ...times(2, 'opus-5-6 medium'),
  ]);
  expect(JSON.stringify(withHelper.steps[1].body.messages[0])).toContain('Report on each done-item');
  const bill = ({ requests }) => requests.reduce((sum, { usd }) => sum + usd, 0);
  expect(bill(withHelper) / bill(staying)).toBeLessThan(0.5);

  const [, turn] = await storedTurns(routed.sandbox, 2);
  const records = recordsIn(routed.sandbox);
  expect(records.filter(({ type }) => type === 'helper')).toMatchObject([{ parent: turn.id, role: 'hand-off' }]);
  expect(recordedUsd(records)).toBeCloseTo(routed.api.billUsd(), 6);
  expect((await routed.send('/rightsize status')).text).toMatch(
    /Handed to a helper on Haiku 5\.5[\s\S]*without rightsize/,
  );
});

test.for([
  ['a three-step edit', {}, { ...RENAME, steps: 3 }],
  ['a job from Sonnet', { model: 'sonnet' }, RENAME],
  ['risky work', {}, { ...RENAME, risk: 2 }],
  ['a job under handOffs: off', { options: { ...AUTOMATIC, handOffs: 'off' } }, RENAME],
  ['a job in watch-only mode', { options: { ...AUTOMATIC, mode: 'watch only' } }, RENAME],
  ['a job that nobody can be asked about', { options: {} }, RENAME],
])('%s is not handed off', async ([, setup, rating], { start }) => {
  const { send } = await inBigChat(start, setup, 238_000);
  expect(hasNote((await send(PROMPT, { rating })).steps[0])).toBe(false);
});

test('Claude ignores the note: no saving is claimed', async ({ start }) => {
  const { main, send, sandbox } = await handOff(start, [], { main: edits(2) });
  expect([hasNote(main[0]), ...new Set(where(main))]).toEqual([true, 'opus-5-6 medium']);
  await storedTurns(sandbox, 2);
  const { text } = await send('/rightsize status');
  expect(text).toContain('Claude did this itself');
  expect(text).not.toContain('estimate');
});

test('a helper may not push, publish or deploy, and the main chat may', async ({ start }) => {
  // The sandbox has no repository and no remote, so a push that got through would only fail.
  const outward = ['git -C . push', 'npm run deploy', 'sh -c "make publish"'];
  const { helper, main } = await handOff(start, [...outward.map((command) => bash(command)), bash('echo git push')], {
    main: [agent(BRIEF), bash('git -C . push')],
  });
  expect(toolResults(helper.at(-1)).map(({ content }) => content.includes('may not push'))).toEqual([
    true,
    true,
    true,
    false,
  ]);
  expect(toolResults(main.at(-1)).at(-1).content).toContain('not a git repository');
});

test.for([
  ['two reworks', 'STATUS: done', 3],
  ['an unsure report', 'Mostly.\nSTATUS: unsure', 1],
])('after %s the main chat is told to finish the work itself', async ([, report, helpers], { start }) => {
  const { helper, main } = await handOff(start, [report], { main: times(helpers + 1, agent(BRIEF)) });
  expect(helper).toHaveLength(helpers);
  expect(JSON.stringify(toolResults(main.at(-1)).at(-1))).toContain('Finish the work yourself');
});

test.for([
  ['risky', { ...RENAME, risk: 3 }, true],
  ['not rated', 'No idea.', true],
  ['a review', REVIEW, false],
])('a brief that is %s runs at home, guarded if it is the job', async ([, rating, isGuarded], { start }) => {
  const { send, api } = await inBigChat(start);
  api.script(BRIEF, { rating, steps: [bash('git -C . push')] });
  const helper = (await send(PROMPT, { rating: RENAME, steps: [agent(BRIEF)] })).steps.filter(isHelper);
  expect([where(helper), toolResults(helper.at(-1))[0].content.includes('may not push')]).toEqual([
    times(2, 'opus-5-6 medium'),
    isGuarded,
  ]);
});

test('a brief whose floor does not allow the planned helper is not given to it', async ({ start }) => {
  const { send, api } = await inBigChat(start, { args: ['--effort', 'low'] }, 238_000);
  const job = { ...RENAME, kind: 'refactor', scope: 1 };
  for (const [depth, expected] of [
    [1, 'sonnet-5-6 high'],
    [3, 'opus-5-6 low'],
  ]) {
    api.script(BRIEF, { rating: { ...job, depth } });
    const { steps } = await send(PROMPT, { rating: job, steps: [agent(BRIEF)] });
    expect(where(steps.filter(isHelper))).toEqual([expected]);
  }
});

describe('at its spend limit', () => {
  // Each step of the helper costs $0.10, against a limit of about $0.45.
  const stepOutputTokens = ({ model }) => (model.includes('haiku') ? 200_000 : 0);

  test.for([
    ['stop at the limit', edits(8), true],
    ['ask me', edits(8), true],
    ['continue while progressing', edits(8), false],
    ['continue while progressing', looks(8), true],
  ])(
    'under "%s" a helper can always report, and its work is kept',
    async ([longHelpers, steps, isStopped], { start }) => {
      const options = { ...AUTOMATIC, longHelpers };
      const { helper, main, sandbox } = await handOff(start, [...steps, 'My report.'], { options, stepOutputTokens });
      const denied = toolResults(helper.at(-1)).map(({ content }) => content.includes('spend limit'));
      expect([denied[0], denied.at(-1)]).toEqual([false, isStopped]);
      expect(JSON.stringify(toolResults(main.at(-1)))).toContain('My report.');
      expect(existsSync(join(sandbox.project, 'file-0.js'))).toBe(steps[0].tools[0].name === 'Write');
    },
  );
});

test('a helper that fails is shown as failed, and all that it cost is a loss', async ({ start }) => {
  const { api, send, report, sandbox } = await inBigChat(start);
  api.script(BRIEF, { rating: RENAME, steps: edits(30) });
  api.fail((request) => request.kind === 'step' && isHelper(request) && toolResults(request).length >= 5, {
    status: 400,
  });
  const { steps } = await send(PROMPT, { rating: RENAME, steps: [agent(BRIEF), 'It failed.'] });
  await send('Review what is there');
  await storedTurns(sandbox, 3);
  const helperUsd = steps.filter(isHelper).reduce((sum, { usd }) => sum + usd, 0);
  expect((await report()).savedByLever.handOffs).toBeLessThanOrEqual(-helperUsd);
  expect((await send('/rightsize log')).text).toContain('its helper failed');
  await send(PROMPT, { rating: RENAME, steps: [agent(BRIEF), 'It failed.'] });
  expect((await send('/rightsize status')).text).toMatch(/The helper on .* failed[\s\S]*Cost \$/);
});
