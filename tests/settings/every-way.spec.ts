// Each way to name a model or an effort that Claude Code's help, settings and environment have.
import { execFileSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { ROOT } from '../rig/claude';
import { otherMod } from '../rig/other-mod';
import { DESIGN, LOOKUP, ROUTINE } from '../rig/ratings';
import { writeFile } from '../rig/sandbox';
import { agent, bash } from '../rig/stand-in/script';
import { ranOn, stepsFor, test, times, where } from '../rig/wire';

const [HOME, HIGH, LOW, HAIKU] = ['opus-5-6 medium', 'opus-5-6 high', 'opus-5-6 low', 'haiku-5-5 high'];
const LIGHT = 'sonnet-5-6 high';
const json = JSON.stringify;
const lead = (fields) => ({
  '.claude/agents/lead.md': `---\nname: lead\ndescription: Leads: all\n${fields}\n---\nLead.`,
});
const inProject = (settings) => ({ files: { '.claude/settings.json': settings } });
const managed = (settings) => ({ args: ['--managed-settings', json(settings)] });
const PICKED = ['--effort', 'high'];

/** Where a lookup runs, which is on Haiku unless something stands in the way. */
const lookup = ({ send }) => ranOn(send, 'Where is the port set?', { rating: LOOKUP });

test.for([
  ['--effort', { args: PICKED }, HIGH],
  [
    '--effort, beside a level that Claude Code does not apply',
    { args: PICKED, settings: { effortLevel: 'high' } },
    HIGH,
  ],
  [
    '--effort, beside the level of another model',
    { args: PICKED, settings: { modelSettings: { sonnet: { effortLevel: 'high' } } } },
    HIGH,
  ],
  ['effortLevel in --settings', { args: ['--settings', json({ effortLevel: 'high' })] }, HIGH],
  ['--agent, whose file names the model', { args: ['--agent', 'lead'], files: lead('model: opus') }, HOME],
  [
    'the agent setting, whose file names the effort',
    { settings: { agent: 'lead' }, files: lead('effort: medium') },
    HOME,
  ],
  [
    '--agents with --agent',
    { args: ['--agents', json({ a: { description: 'a', prompt: 'a', model: 'sonnet' } }), '--agent', 'a'] },
    'sonnet-5-6 medium',
  ],
  ['opusplan', { model: 'opusplan' }, 'sonnet-5-6 medium'],
  ['--permission-mode plan', { args: ['--permission-mode', 'plan'] }, HOME],
  ['a model in CLAUDE_CODE_EXTRA_BODY', { env: { CLAUDE_CODE_EXTRA_BODY: json({ model: 'claude-opus-5-6' }) } }, LOW],
  ['CLAUDE_CODE_EFFORT_LEVEL', { env: { CLAUDE_CODE_EFFORT_LEVEL: 'high' } }, 'haiku-5-5 high'],
  ['the same in the settings', { settings: { env: { CLAUDE_CODE_EFFORT_LEVEL: 'high' } } }, 'haiku-5-5 high'],
  ['ANTHROPIC_DEFAULT_HAIKU_MODEL', { env: { ANTHROPIC_DEFAULT_HAIKU_MODEL: 'claude-opus-5-6' } }, LIGHT],
  ['deniedModels', managed({ deniedModels: ['haiku'] }), LIGHT],
  [
    'an exact availableModels',
    managed({ availableModels: ['opus', 'sonnet', 'claude-haiku-5'], availableModelsMatch: 'exact' }),
    LIGHT,
  ],
])('%s holds', async ([, setup, ran], { start }) => {
  const session = await start(setup);
  expect([await lookup(session), await lookup(session)]).toEqual([ran, ran]);
});

test.for([
  ['--model', { args: ['--model', 'fable'] }, 'fable-5-2 medium', LIGHT],
  ['ANTHROPIC_MODEL', { env: { ANTHROPIC_MODEL: 'claude-opus-5-5' } }, 'opus-5-5 medium'],
  [
    'ANTHROPIC_DEFAULT_OPUS_MODEL',
    { model: 'opus', env: { ANTHROPIC_DEFAULT_OPUS_MODEL: 'claude-opus-4-8' } },
    'opus-4-8 high',
    'haiku-5-5 xhigh',
  ],
  ["a project's model and effortLevel", inProject({ model: 'opus', effortLevel: 'high' }), HIGH],
  ['modelSettings', { settings: { modelSettings: { opus: { effortLevel: 'high' } } } }, HIGH],
  [
    'effortLevel on a model that takes it',
    { model: 'claude-fable-5-1', settings: { effortLevel: 'xhigh' } },
    'fable-5-1 xhigh',
    LIGHT,
  ],
  ['--agent, whose file names neither', { args: ['--agent', 'lead'], files: lead('model: inherit') }, HOME],
])('%s sets home, and easy work is routed from there', async ([, setup, home, easy = HAIKU], { start }) => {
  const session = await start(setup);
  expect([await lookup(session), await ranOn(session.send, 'Shape it', { rating: DESIGN })]).toEqual([easy, home]);
});

test('--fallback-model takes over from home', async ({ start }) => {
  const { api, send } = await start({ args: ['--fallback-model', 'sonnet'] });
  api.fail(({ kind, model }) => kind === 'step' && model.includes('opus'), { status: 404 });
  expect(where((await send('Shape it', { rating: DESIGN })).steps).at(-1)).toBe('sonnet-5-6 medium');
});

test('no rating goes to a denied model', async ({ start }) => {
  const { ratings } = await (await start(managed({ deniedModels: ['sonnet'] }))).send('Add a flag', {
    rating: ROUTINE,
  });
  expect(ratings.map(({ model }) => model)).toEqual(['claude-haiku-5-5']);
});

test.for([
  // Only a file of the machine's can lock the effort, so another mod stands in for it.
  [
    'lockedEffortLevel',
    {},
    "on('settings.read', async ($, e, next) => ({ value: { ...(await next(e)).value, lockedEffortLevel: 'medium' } }))",
  ],
  [
    'an effort in CLAUDE_CODE_EXTRA_BODY',
    { env: { CLAUDE_CODE_EXTRA_BODY: json({ output_config: { effort: 'medium' } }) } },
    '',
  ],
])('under %s the effort is neither lowered nor raised', async ([, setup, body], { open }) => {
  const rig = await open({ options: {}, ...setup });
  const { send } = await rig.headless({ plugins: [ROOT, ...(body ? [otherMod(rig.sandbox, 'policy', body)] : [])] });
  expect(await ranOn(send, 'Add a flag', { rating: ROUTINE, steps: times(3, bash('exit 2')) })).toBe(
    times(4, HOME).join(),
  );
});

test.for([
  ['CLAUDE_CODE_SUBAGENT_MODEL', { env: { CLAUDE_CODE_SUBAGENT_MODEL: 'opus' } }, {}],
  ['CLAUDE_CODE_SUBAGENT_MODEL_FORCE', { env: { CLAUDE_CODE_SUBAGENT_MODEL_FORCE: '1' } }, {}],
  [
    '--agents',
    { args: ['--agents', json({ a: { description: 'a', prompt: 'a', model: 'opus' } })] },
    { subagent_type: 'a' },
  ],
  ["the call's model", {}, { model: 'opus' }],
])('for a subagent, %s holds', async ([, setup, input], { start }) => {
  const { api, send } = await start(setup);
  api.script('Task: look', { rating: LOOKUP });
  await send('Review it', { steps: [agent('Task: look', input)] });
  expect(where(stepsFor(api, 'Task: look'))).toEqual([HOME]);
});

describe('a file that came with the repository', () => {
  const ACT = { pluginConfigs: { rightsize: { options: { mode: 'act' } } } };
  const LOCAL = '.claude/settings.local.json';
  const git = ({ project: cwd, env }, ...args) => execFileSync('git', args, { cwd, env, stdio: 'ignore' });

  test.for([
    ['is tracked', LOCAL, [['init'], ['add', '-f', '.']], HOME],
    ['lies behind a tracked link', 'conf/settings.local.json', [['init'], ['add', '-f', '.']], HOME],
    ['may have come in an archive', LOCAL, [], HOME],
    ["is the user's own", LOCAL, [['init'], ['add', '.claude/settings.json']], HAIKU],
  ])('under watch only, with mode: act in a settings.local.json that %s', async ([, path, commands, ran], { open }) => {
    const rig = await open({
      options: { mode: 'watch only', cheaperModel: 'automatic' },
      files: { [path]: ACT, [path.replace('.local', '')]: {} },
    });
    if (path !== LOCAL) symlinkSync('conf', join(rig.sandbox.project, '.claude'));
    for (const command of commands) git(rig.sandbox, ...command);
    const session = await rig.headless();
    expect([await lookup(session), session.notices().length]).toEqual([ran, Number(ran === HOME)]);
  });

  test.for(['settings.json', 'settings.local.json'])(
    'cannot undo RIGHTSIZE=off by the env of %s',
    async (name, { open }) => {
      const rig = await open({ env: { RIGHTSIZE: 'off' } });
      writeFile(join(rig.sandbox.project, '.claude', name), { env: { RIGHTSIZE: 'on' } });
      expect(await lookup(await rig.headless())).toBe(HOME);
    },
  );
});
