import { describe, expect } from 'vitest';
import { doorOf } from '../../src/rater/doors';
import { ROOT } from '../rig/claude';
import { otherMod } from '../rig/other-mod';
import { LOOKUP, RISKY, ROUTINE } from '../rig/ratings';
import { agent, bash, call, read } from '../rig/stand-in/script';
import { until } from '../rig/until';
import {
  carries,
  hooked,
  looks,
  NO_SONNET,
  padding,
  ranOn,
  requestsOf,
  stepsFor,
  test,
  times,
  toolResults,
  where,
} from '../rig/wire';
import { withheld } from '../rig/withheld';

const [HOME, LIGHT, HAIKU] = ['opus-5-6 medium', 'sonnet-5-6 high', 'haiku-5-5 high'];
const LOW = 'opus-5-6 low';
/** Once the conversation is in home's cache after hard work, less effort is cheaper than the light model. */
const afterHome = (route) => (route === LIGHT ? LOW : route);
const [DANGER, HARMLESS] = ['Rotate the production keys.', 'The branch is main.'];
/** A rater that knows only what it is shown. */
const reading = (rating) => (shown) => (shown.includes(DANGER) ? RISKY : rating);
const routine = (steps) => ({ rating: reading(ROUTINE), steps });
const context = (hookEventName, additionalContext) =>
  `echo '${JSON.stringify({ hookSpecificOutput: { hookEventName, additionalContext } })}'`;
const SKILL = { '.claude/skills/keys/SKILL.md': `---\ndescription: Keys\n---\n${DANGER}` };
const BOTH = [
  [DANGER, HOME],
  [HARMLESS, LIGHT],
];

describe('with a prompt, one rating reads', () => {
  const DOORS = {
    'a file that it names': (words) => ({ files: { 'steps.md': words } }),
    "a hook's output": (words) => ({ settings: hooked({ UserPromptSubmit: `echo ${words}` }) }),
    "a hook's context": (words) => ({ settings: hooked({ UserPromptSubmit: context('UserPromptSubmit', words) }) }),
    "a hook's words at the start": (words) => ({ settings: hooked({ SessionStart: `echo ${words}` }) }),
    'a file that a command names': (words) => ({
      files: { 'steps.md': words, '.claude/commands/go.md': 'Run the three commands in @steps.md' },
      prompt: '/go',
    }),
    "another plugin's context": (words) => ({
      mod: `on('prompt.submit', ($, e, next) => next({ ...e, context: ['${words}'] }))`,
    }),
  };
  test.for(Object.keys(DOORS).flatMap((door) => BOTH.map((each) => [door, ...each])))(
    '%s: %s',
    async ([door, words, ran], { open }) => {
      const { mod, prompt = 'Run the three commands in @steps.md', ...setup } = DOORS[door](words);
      const rig = await open(setup);
      const { send } = await rig.headless({ plugins: mod ? [ROOT, otherMod(rig.sandbox, 'other', mod)] : [ROOT] });
      rig.api.script('Run the three commands', routine());
      const { steps, ratings } = await send(prompt);
      expect([where(steps), ratings.length, carries(steps[0], words)]).toEqual([[ran], 1, true]);
      expect(carries(steps[0], "rightsize's playbook")).toBe(prompt !== '/go');
    },
  );

  test.for(BOTH)('a file that Claude has read before, in a terminal: %s', async ([words, ran], { open }) => {
    const { api, terminal } = await open({ files: { 'steps.md': words } });
    const { type, shows } = await terminal();
    await type('Review @steps.md now', { steps: ['Read.'] });
    await shows('Read.');
    await type('Run what @steps.md has', routine(['Ran.']));
    await shows('Ran.');
    expect([where(requestsOf(api, 'step')), requestsOf(api, 'rating').length]).toEqual([[HOME, afterHome(ran)], 1]);
  });

  test.for(BOTH)("a hook's words at the start, in a terminal: %s", async ([words, ran], { open }) => {
    const { api, terminal } = await open({ settings: hooked({ SessionStart: context('SessionStart', words) }) });
    const { type, shows } = await terminal();
    await type('Add a flag', routine(['Added.']));
    await shows('Added.');
    expect(where(requestsOf(api, 'step'))).toEqual([ran]);
  });

  test.for(BOTH)('a file and a changing line after a resume: %s', async ([words, ran], { open }) => {
    const rig = await open({ files: { 'steps.md': words }, settings: hooked({ UserPromptSubmit: 'date' }) });
    const first = await rig.headless();
    await first.send('Review @steps.md');
    await first.finish();
    const { steps, ratings } = await (await rig.headless({ args: ['--continue'] })).send('Run @steps.md', routine());
    expect([
      where(steps),
      ratings.length,
      carries(steps[0], `playbook for ${ran === LIGHT ? 'feature' : 'migration'}`),
    ]).toEqual([[afterHome(ran)], 1, true]);
  });

  test.for(BOTH)('a second one does, where the attachments are not announced: %s', async ([words, ran], { open }) => {
    const rig = await open({ files: { 'steps.md': words } });
    const { send, report } = await rig.headless({ plugins: [withheld(rig.sandbox)] });
    expect(await ranOn(send, 'Run @steps.md', routine())).toBe(ran);
    expect((await report()).spentUsd).toBeCloseTo(rig.api.billUsd(), 6);
  });
});

test('a file that is too long to show keeps its turn home, and no other', async ({ start }) => {
  const lines = (count) => times(count, padding(25)).join('\n');
  const { send } = await start({ files: { 'long.md': lines(500), 'usual.md': lines(200) } });
  const ran = [];
  for (const name of ['long', 'usual'])
    ran.push(await ranOn(send, `Tidy @${name}.md`, { rating: { ...ROUTINE, steps: 30 } }));
  expect(ran).toEqual([HOME, LIGHT]);
});

test("a hook's words make a bare commit wait for a rating", async ({ start }) => {
  const { send } = await start({ settings: hooked({ UserPromptSubmit: `echo ${DANGER}` }) });
  expect(await ranOn(send, 'commit', routine())).toBe(HOME);
});

test('an interrupt while a command is rated sends no request, and the next prompt is routed', async ({ start }) => {
  const { api, submit, interrupt, result, send } = await start({ files: { '.claude/commands/go.md': 'Add a switch' } });
  api.fail(({ kind }) => kind === 'rating', { hangs: true, times: 1 });
  submit('/go');
  await until(() => requestsOf(api, 'rating').length > 0);
  interrupt();
  await result(0);
  expect([requestsOf(api, 'step'), requestsOf(api, 'rating').length]).toEqual([[], 1]);
  expect(await ranOn(send, 'Add a flag', routine())).toBe(LIGHT);
});

test('standing context and tool results cost no rating and no route', async ({ start }) => {
  const files = { 'CLAUDE.md': DANGER, 'lib/CLAUDE.md': DANGER, 'lib/a.txt': DANGER };
  const { send, sandbox } = await start({ files });
  const steps = [read(`${sandbox.project}/lib/a.txt`), bash('echo b >> lib/a.txt'), ...looks(14)];
  const turn = await send('Add a flag', { rating: reading({ ...ROUTINE, steps: 16 }), steps });
  expect([new Set(where(turn.steps)), turn.ratings.length]).toEqual([new Set([LIGHT]), 1]);
});

describe('within a turn', () => {
  test('a skill that Claude loads sends it home from that step, and the go-ahead after it', async ({ start }) => {
    const { send } = await start({ files: SKILL });
    const { steps } = await send('Add a flag', routine([call('Skill', { skill: 'keys' }), ...looks(1)]));
    expect(where(steps)).toEqual([LIGHT, HOME, HOME]);
    expect(await ranOn(send, 'Go on', { rating: ROUTINE })).toBe(HOME);
  });

  test.for([
    [LOOKUP, HAIKU],
    [ROUTINE, LIGHT],
  ])('so does a Stop hook that gives it more to do', async ([rating, route], { start }) => {
    const { send } = await start({
      settings: hooked({ Stop: `[ -f once ] || { touch once; echo ${DANGER} >&2; exit 2; }` }),
    });
    expect(await ranOn(send, 'Find the port', { rating })).toBe([route, HOME].join());
    expect(await ranOn(send, 'Find the host', { rating })).toBe(afterHome(route));
  });

  const LINES = {
    'before a tool': (words) => ({ PreToolUse: context('PreToolUse', words) }),
    'after a tool': (words) => ({ PostToolUse: context('PostToolUse', words) }),
    'that objects after a tool': (words) => ({ PostToolUse: `echo ${words} >&2; exit 2` }),
  };
  test.for(Object.keys(LINES).flatMap((hook) => BOTH.map((each) => [hook, ...each])))(
    'the line of a hook %s is rated once: %s',
    async ([hook, words, ran], { start }) => {
      const { send, report, api } = await start({ settings: hooked(LINES[hook](words)) });
      const first = await send('Add a flag', routine(looks(3)));
      expect([where(first.steps), first.ratings.length]).toEqual([[LIGHT, ran, ran, ran], 2]);
      const second = await send('Add a switch', routine(looks(1)));
      expect([where(second.steps), second.ratings.length]).toEqual(
        ran === LIGHT ? [[LIGHT, LIGHT], 1] : [[LOW, HOME], 2],
      );
      expect((await report()).spentUsd).toBeCloseTo(api.billUsd(), 6);
    },
  );

  test('where such a line comes too late for the effort, the calls of that step are held back', async ({ open }) => {
    const rig = await open({ ...NO_SONNET, settings: hooked({ PostToolUse: context('PostToolUse', DANGER) }) });
    const { send } = await rig.headless({ plugins: [withheld(rig.sandbox)] });
    const { steps } = await send('Add a flag', routine(looks(3)));
    expect(where(steps)).toEqual([LOW, LOW, HOME, HOME]);
    expect(toolResults(steps[3]).map(({ content }) => content.includes('did not run'))).toEqual([false, true, false]);
  });

  test.for([
    ['hook', { settings: hooked({ SubagentStart: context('SubagentStart', DANGER) }) }, [HOME, HOME]],
    ['skill', {}, [HAIKU, HOME]],
  ])("a subagent's %s counts too", async ([, setup, ran], { start }) => {
    const { api, send } = await start({ ...setup, files: SKILL });
    api.script('Task: look', { rating: reading(LOOKUP), steps: [call('Skill', { skill: 'keys' })] });
    await send('Review it', { steps: [agent('Task: look')] });
    expect(where(stepsFor(api, 'Task: look'))).toEqual(ran);
  });
});

test('a door or an attachment that is not known counts as unread', () => {
  const row = (door, name) => ({
    door,
    origin: { kind: 'engine' },
    message: { role: 'user', name, content: [{ type: 'text', text: 'a' }] },
  });
  const rows = [
    row('window'),
    row('attachment', 'new_orders'),
    row('attachment', 'pdf_reference'),
    row('attachment', 'date'),
  ];
  expect(rows.map((each) => doorOf(each, false))).toEqual(['unread', 'unread', 'unread', 'context']);
});
