// In a terminal every subagent runs in the background: its turn ends first, and its report opens another.
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';
import { LOOKUP, RENAME, RESEARCH } from '../rig/ratings';
import { agent, bash, call, write } from '../rig/stand-in/script';
import { recordedUsd, recordsIn, storedTurns } from '../rig/stored';
import { gate, until } from '../rig/until';
import { AUTOMATIC, looks, padding, requestsOf, stepsFor, test, times, toolResults, where } from '../rig/wire';

const BRIEF = 'Brief: rename it everywhere.';
const REWORK = 'Brief: one file was missed.';
// The sandbox has no repository and no remote, so a push that got through would only fail.
const PUSH = bash('git -C . push');
const wasDenied = (steps, words) => toolResults(steps.at(-1)).map(({ content }) => content.includes(words));

/** Hands a job off in a terminal, and returns once its turn has ended, with the helper yet to begin. */
async function handOff(open, helperSteps, setup) {
  const preferences = { shown: ['welcome', 'sonnet'], answers: { cheaperModel: 'yes' } };
  const rig = await open({ preferences, ...setup });
  const session = await rig.terminal();
  const { wait, open: goOn } = gate();
  await session.type('Review this', { steps: [{ thinking: padding(150_000), text: 'Read.' }] });
  await storedTurns(rig.sandbox, 1);
  await session.type('Review it again');
  await storedTurns(rig.sandbox, 2);
  rig.api.script(BRIEF, { rating: RENAME, steps: [{ ...bash('echo 0'), wait }, ...helperSteps] });
  await session.type('Rename fetchUser everywhere', { rating: RENAME, steps: [agent(BRIEF), 'It is under way.'] });
  const [, , turn] = await storedTurns(rig.sandbox, 3);
  return { ...rig, ...session, turn, goOn };
}

test('on default settings, the helper of a hand-off and that of its rework may not push, and all is booked to the hand-off', async ({
  open,
}) => {
  const { api, sandbox, shows, screen, type, turn, goOn } = await handOff(open, [PUSH, 'First try.'], { options: {} });
  api.script('First try.', { steps: [...looks(1), agent(REWORK), 'Sent back.'] });
  api.script(REWORK, { rating: RENAME, steps: [PUSH, 'Second try.'] });
  api.script('Second try.', { steps: [PUSH, 'All renamed.'] });
  await shows(/helper on Haiku 5\.5.*Run on your model/i);
  expect(screen()).not.toMatch(/saved|lost/);
  goOn();
  await shows('All renamed.');
  await shows(/helper on Haiku 5\.5.*(?:saved|lost) /i);

  const [helper, rework] = [stepsFor(api, BRIEF), stepsFor(api, REWORK)];
  expect(new Set(where([...helper, ...rework]))).toEqual(new Set(['haiku-5-5 high']));
  expect([wasDenied(helper, 'may not push'), wasDenied(rework, 'may not push')]).toEqual([[false, true], [true]]);
  expect(toolResults(requestsOf(api, 'step').at(-1)).at(-1).content).toContain('not a git repository');

  await storedTurns(sandbox, 5);
  const records = recordsIn(sandbox);
  const ofJob = records.filter(({ parent }) => parent === turn.id);
  expect(ofJob.map(({ type, role }) => `${type} ${role}`)).toEqual([
    'helper hand-off',
    'turn hand-off',
    'helper hand-off',
    'turn hand-off',
  ]);
  expect(recordedUsd(records)).toBeCloseTo(api.billUsd(), 6);
  await type('/rightsize report');
  await shows(/on 3 turns.*hand-offs -\$/);
});

test('it keeps its limit there, and its guard after /clear', async ({ open }) => {
  const edits = times(8, (at) => write(`file-${at}.js`, 'loadUser();'));
  const stepOutputTokens = ({ model }) => (model.includes('haiku') ? 200_000 : 0);
  const { api, type, shows, click, screen, goOn } = await handOff(open, [PUSH, ...edits, 'My report.'], {
    stepOutputTokens,
  });
  api.script('My report.', { steps: ['Taken over.'] });
  await type('/clear');
  await until(() => !screen().includes('It is under way.'), screen);
  goOn();
  await shows(
    /limit, at \$0\.\d+\. If it stops, .* put at \$\d\.\d\d.*With no answer, the helper stops and reports in 30 s/,
  );
  await click('[ No, have it report');
  await shows('Taken over.');
  const helper = stepsFor(api, BRIEF);
  expect([wasDenied(helper, 'may not push')[1], wasDenied(helper, 'spend limit').at(-1)]).toEqual([true, true]);
});

test('at its limit it asks in the band, goes on after a yes, and stops when 30 s bring no answer', async ({ open }) => {
  const edits = times(12, (at) => write(`file-${at}.js`, 'loadUser();'));
  const stepOutputTokens = ({ model }) => (model.includes('haiku') ? 200_000 : 0);
  const { api, type, shows, goOn } = await handOff(open, [...edits, 'My report.'], { stepOutputTokens });
  api.script('My report.', { steps: ['Taken over.'] });
  goOn();
  await shows('Let it spend');
  const asked = stepsFor(api, BRIEF).length;
  await type('/rightsize yes');
  await until(() => stepsFor(api, BRIEF).length > asked);
  await shows(/The helper goes on.*Let it spend/);
  const waiting = stepsFor(api, BRIEF).length;
  await type('1 more thing', { steps: ['Noted.'] });
  await shows(/Noted\..*Let it spend/);
  // Longer than a hook may take by itself.
  await sleep(12_000);
  expect(stepsFor(api, BRIEF)).toHaveLength(waiting);
  await shows(/No answer, so the helper stops and reports.*Taken over\./, 60_000);
  expect(wasDenied(stepsFor(api, BRIEF), 'spend limit').indexOf(true)).toBe(waiting - 1);
});

test('a helper that is sent more to do keeps its guard', async ({ open }) => {
  const { api, shows, goOn } = await handOff(open, ['First try.']);
  const [, to] = /agentId: (\w+)/.exec(
    JSON.stringify(toolResults(requestsOf(api, 'step').findLast((step) => toolResults(step).length))),
  );
  api.script('First try.', { steps: [call('SendMessage', { to, summary: 'More', message: REWORK }), 'Sent back.'] });
  api.script(REWORK, { steps: [PUSH, 'Second try.'] });
  api.script('Second try.', { steps: ['All renamed.'] });
  goOn();
  await shows('All renamed.');
  expect(wasDenied(stepsFor(api, BRIEF), 'may not push').at(-1)).toBe(true);
});

test('after an unsure report, no further helper is started', async ({ open }) => {
  const { api, shows, goOn } = await handOff(open, ['First try.\nSTATUS: unsure']);
  api.script('STATUS: unsure</result>', { steps: [agent(REWORK), 'I did the rest.'] });
  api.script(REWORK, { rating: RENAME });
  goOn();
  await shows('I did the rest.');
  expect([stepsFor(api, REWORK), wasDenied(requestsOf(api, 'step'), 'Finish the work yourself').at(-1)]).toEqual([
    [],
    true,
  ]);
});

test('a hand-off whose helper never finishes claims no saving', async ({ open }) => {
  const { close, headless } = await handOff(open, []);
  await close();
  const { text } = await (await headless()).send('/rightsize report json');
  const { savedByLever, uncounted } = JSON.parse(text.replace(/^[^{]*/, ''));
  expect([savedByLever.handOffs <= 0, uncounted.unfinished]).toEqual([true, 1]);
});

test('research in a terminal is read on Haiku, and its answer is booked to it', async ({ open }) => {
  const rig = await open({ options: AUTOMATIC });
  const { type, shows } = await rig.terminal();
  const { wait, open: goOn } = gate();
  rig.api.script('Read up on dates', { rating: RESEARCH, steps: [{ text: 'Three sources.', wait }] });
  rig.api.script('Three sources.', { steps: ['Use Temporal.'] });
  await type('Compare the date libraries', { rating: RESEARCH, steps: [agent('Read up on dates'), 'Reading.'] });
  await shows(/Research: .*Haiku 5\.5/);
  goOn();
  await shows(/Use Temporal\..*subagents on Haiku 5\.5 did the reading/);
  const [turn, answer] = await storedTurns(rig.sandbox, 2);
  expect(answer).toMatchObject({ parent: turn.id, role: 'research' });
});

test("on default settings, one of Claude's own is asked about, and may push", async ({ open }) => {
  const rig = await open({ options: {} });
  const { type, shows } = await rig.terminal();
  for (const [name, ran] of [
    ['callers', 'opus-5-6 low'],
    ['imports', 'haiku-5-5 high'],
  ]) {
    rig.api.script(`Task: list the ${name}`, { rating: LOOKUP, steps: [PUSH, `Two ${name}.`] });
    rig.api.script(`Two ${name}.`, { steps: [`Both ${name} are sound.`] });
    await type(`Review the ${name}`, { steps: [agent(`Task: list the ${name}`), 'Looking.'] });
    await shows(`Both ${name} are sound.`);
    const steps = stepsFor(rig.api, `Task: list the ${name}`);
    expect([where(steps), wasDenied(steps, 'may not push')]).toEqual([times(2, ran), [false]]);
    await type('/rightsize yes');
    await shows('Easy work may now run');
  }
});
