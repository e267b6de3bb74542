import { expect } from 'vitest';
import { runSpawn } from '../../src/live/tool';
import { DEEP, LOOKUP, REVIEW, ROUTINE } from '../rig/ratings';
import { simulate } from '../rig/simulated';
import { agent, together, write } from '../rig/stand-in/script';
import { recordedUsd, recordsIn, storedTurns } from '../rig/stored';
import { gate, until } from '../rig/until';
import { AUTOMATIC, looks, stepsFor, test, times, toolResults, USUALLY_HIGH, where } from '../rig/wire';

test('each subagent runs on the cheapest model that its own floor allows, from its first step', async ({ start }) => {
  const { send, api } = await start(USUALLY_HIGH);
  const tasks = { 'Task: list the callers': LOOKUP, 'Task: add the flag': ROUTINE, 'Task: judge the locking': REVIEW };
  for (const [task, rating] of Object.entries(tasks)) api.script(task, { rating, steps: looks(1) });
  await send('Find the deadlock', {
    rating: DEEP,
    steps: [together(...Object.keys(tasks).map((task) => agent(task)))],
  });
  expect(Object.keys(tasks).map((task) => where(stepsFor(api, task)))).toEqual(
    ['haiku-5-5 high', 'sonnet-5-6 high', 'opus-5-6 high'].map((setting) => times(2, setting)),
  );
});

test.for([
  ['an explicit model', {}, { model: 'opus' }, 'opus-5-6 medium'],
  ['an explicit effort', {}, { effort: 'medium' }, 'opus-5-6 medium'],
  [
    'a model in its definition',
    { files: { '.claude/agents/mine.md': '---\nname: mine\ndescription: Mine\nmodel: opus\n---\nWork.' } },
    { subagent_type: 'mine' },
    'opus-5-6 medium',
  ],
  ['CLAUDE_CODE_SUBAGENT_MODEL', { env: { CLAUDE_CODE_SUBAGENT_MODEL: 'opus' } }, {}, 'opus-5-6 medium'],
  ['watch only', { options: { ...AUTOMATIC, mode: 'watch only' } }, {}, 'opus-5-6 medium'],
])('a subagent with %s is left alone', async ([, setup, input, expected], { start }) => {
  const { send, api } = await start(setup);
  api.script('Task: list the callers', { rating: LOOKUP });
  await send('Find the deadlock', { rating: DEEP, steps: [agent('Task: list the callers', input)] });
  expect(where(stepsFor(api, 'Task: list'))).toEqual([expected]);
});

test.for([{}, { fork: true }, { resume: { agentId: 'a' } }, { isTeammate: true }])(
  'a spawn with %o is rated only if it is plain',
  async (kind) => {
    const { mod, prompt, wait } = await simulate({ options: AUTOMATIC });
    const turn = prompt({ rating: LOOKUP, toolMs: 1000 });
    await wait(0);
    const spawn = {
      prompt: 'List the callers',
      subagentType: 'general-purpose',
      provider: { plugin: 'engine' },
      ...kind,
    };
    expect(await runSpawn(mod, spawn, new AbortController().signal)).toBe(spawn);
    mod.helpers.noteStart({ agentId: 'agent', text: spawn.prompt });
    expect(mod.helpers.takeSpawn('agent').task?.ask).toBe(Object.keys(kind).length === 0 ? spawn.prompt : undefined);
    await turn;
  },
);

test('a subagent whose model fails runs at home', async ({ start }) => {
  const { send, api } = await start();
  api.fail(({ kind, model }) => kind === 'step' && model.includes('haiku'), { status: 529 });
  api.script('Task: list the callers', { rating: LOOKUP, steps: ['Two callers.'] });
  const { steps } = await send('Find the deadlock', { rating: DEEP, steps: [agent('Task: list the callers')] });
  expect(JSON.stringify(steps.at(-1).body)).toContain('Two callers.');
});

test('a background helper that outlives its turn is recorded under that turn', async ({ start }) => {
  const { send, api, sandbox } = await start();
  const { wait, open } = gate();
  api.script('Task: list the callers', { rating: LOOKUP, steps: [{ ...looks(1)[0], wait }] });
  await send('Find the deadlock', {
    rating: DEEP,
    steps: [agent('Task: list the callers', { run_in_background: true })],
  });
  await send('Review the branch');
  open();
  const helper = await until(() => recordsIn(sandbox).find(({ type, end }) => type === 'helper' && end));
  const [first] = await storedTurns(sandbox, 3);
  expect([helper.parent, helper.spend.find(({ purpose }) => purpose === 'step').requests]).toEqual([first.id, 2]);
  expect(recordedUsd(recordsIn(sandbox))).toBeCloseTo(api.billUsd(), 6);
});

test.for([
  ['a cheaper model', {}, 'sonnet-5-6 high'],
  ['less effort', { cheaperModel: 'never' }, 'opus-5-6 low'],
])("one of Claude's own on %s does all its work, at home from its limit on", async ([, options, away], { start }) => {
  const { send, api } = await start({
    options: { ...AUTOMATIC, ...options },
    stepOutputTokens: () => 4000,
    ...USUALLY_HIGH,
  });
  const edits = times(29, (at) => write(`file-${at}.js`, 'x'));
  api.script('Task: fix each file', { rating: { ...ROUTINE, steps: 6 }, steps: [...edits, 'All fixed.'] });
  await send('Find the deadlock', { rating: DEEP, steps: [agent('Task: fix each file')] });
  const steps = stepsFor(api, 'Task: fix');
  expect([steps.length, ...new Set(where(steps))]).toEqual([30, away, 'opus-5-6 high']);
  expect([where(steps).at(-1), toolResults(steps.at(-1)).filter(({ is_error }) => is_error)]).toEqual([
    'opus-5-6 high',
    [],
  ]);
});
