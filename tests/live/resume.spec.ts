// A route ends with its turn. No session here is started with --model, unless that is what is tested.

import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { describe, expect } from 'vitest';
import { claudeBinary, ROOT } from '../rig/claude';
import { otherMod } from '../rig/other-mod';
import { LOOKUP, REVIEW, ROUTINE } from '../rig/ratings';
import { agent, bash } from '../rig/stand-in/script';
import { filesIn } from '../rig/stored';
import { KEYS } from '../rig/terminal';
import { gate, until } from '../rig/until';
import { AUTOMATIC, carries, NO_SONNET, padding, requestsOf, stepsFor, test, toolResults, where } from '../rig/wire';
import { CAN_SET_BACK, design, expectHome, HOME, leave, lookup, settingsOf, transcriptsOf } from './resuming';

describe('headless, the first request runs at home and the settings do not change', () => {
  test.for([
    ['--continue', () => ['--continue']],
    ['--resume', (id) => ['--resume', id]],
    ['a fork', (id) => ['--resume', id, '--fork-session']],
  ])('after %s', async ([, argsFor], { open }) => {
    const rig = await open();
    await expectHome(rig, { args: argsFor(await leave(rig)) });
    expect(transcriptsOf(rig.sandbox)).toMatch(/"model":"claude-haiku-5-5"[^\n]*In config\.ts/);
  });

  test('from Sonnet, after an Opus review', async ({ open }) => {
    const rig = await open({ model: 'sonnet' });
    await leave(rig, ['Review the auth module', { rating: REVIEW }]);
    await expectHome(rig, { args: ['--continue'] }, 'sonnet-5-6 medium');
  });

  test('when home was a flag of the first session', async ({ open }) => {
    const rig = await open({ model: 'sonnet' });
    await leave(rig, lookup, { model: 'opus' });
    await expectHome(rig, { args: ['--continue'] }, HOME, true);
  });

  test.for([undefined, 'opus'])(
    "when the turn ran on the user's default model, %s, and home was another",
    async (model, { open }) => {
      const rig = await open({ model });
      await leave(rig, ['Review the auth module', { rating: REVIEW }], { model: 'sonnet' });
      await expectHome(rig, { args: ['--continue'] }, 'sonnet-5-6 medium', true);
    },
  );

  test('when home is saved by its id, with a long window', async ({ open }) => {
    const rig = await open({ model: 'claude-sonnet-4-6[1m]' });
    await leave(rig, ['Review the auth module', { rating: REVIEW }]);
    await expectHome(rig, { args: ['--continue'] }, 'sonnet-4-6 high', true);
  });

  test("when home is the project's", async ({ open }) => {
    const rig = await open({ files: { '.claude/settings.json': '{"model":"sonnet"}' } });
    await leave(rig, ['Review the auth module', { rating: REVIEW }]);
    await expectHome(rig, { args: ['--continue'] }, 'sonnet-5-6 medium', true);
    const ofProject = filesIn(rig.sandbox.project).map((path) => readFileSync(path, 'utf8'));
    expect(ofProject).toEqual(['{"model":"sonnet"}']);
  });

  test('under opusplan, after an order', async ({ open }) => {
    const rig = await open({ model: 'opusplan' });
    await leave(rig, ['List the files. Use haiku.']);
    const { send } = await expectHome(rig, { args: ['--continue'] }, 'sonnet-5-6 medium');
    expect((await send('/rightsize status')).text).toContain('opusplan');
  });

  test('after a lowered turn', async ({ open }) => {
    const rig = await open(NO_SONNET);
    const first = await rig.headless();
    expect(where((await first.send('Add a flag', { rating: ROUTINE })).steps)).toEqual(['opus-5-6 low']);
    await first.close();
    await expectHome(rig, { args: ['--continue'] });
  });

  test.for(['/rightsize off', 'RIGHTSIZE=off'])('with %s meanwhile', async (how, { open }) => {
    const rig = await open();
    const id = await leave(rig);
    if (how === 'RIGHTSIZE=off') rig.sandbox.env.RIGHTSIZE = 'off';
    else await (await rig.headless()).send(how);
    await expectHome(rig, { args: ['--resume', id] });
  });

  test('after a resume in which nothing was asked, and after a compact', async ({ open }) => {
    const rig = await open();
    await leave(rig);
    for (const command of ['/rightsize status', '/compact']) {
      const session = await rig.headless({ args: ['--continue'] });
      await session.send(command);
      await session.close();
    }
    await expectHome(rig, { args: ['--continue'] });
  });

  test('after the process was killed in mid-turn', async ({ open }) => {
    const rig = await open();
    const session = await rig.headless();
    session.submit('Count the ports', { rating: LOOKUP, steps: [bash('echo 1'), { text: 'One.', wait: gate().wait }] });
    await until(() => /"model":"claude-haiku/.test(transcriptsOf(rig.sandbox)));
    await session.close('SIGKILL');
    await expectHome(rig, { args: ['--continue'] });
  });

  test('for several sessions that resume at once', async ({ open }) => {
    const rig = await open({ model: 'sonnet' });
    const id = await leave(rig, lookup, { model: 'opus' });
    const before = settingsOf(rig.sandbox);
    const sessions = await Promise.all([1, 2, 3].map(() => rig.headless({ args: ['--resume', id, '--fork-session'] })));
    await Promise.all(sessions.map(({ send }) => send(...design)));
    expect([where(requestsOf(rig.api, 'step').slice(1)), settingsOf(rig.sandbox)]).toEqual([
      [HOME, HOME, HOME],
      before,
    ]);
  });
});

test('claude -p --continue prints the answer and nothing else', async ({ open }) => {
  const rig = await open();
  await leave(rig);
  rig.api.script(...design);
  const { env, project: cwd } = rig.sandbox;
  const run = promisify(execFile)(claudeBinary(), ['-p', design[0], '--continue', '--plugin-dir', ROOT], { env, cwd });
  run.child.stdin.end();
  expect([(await run).stdout, where(requestsOf(rig.api, 'step')).at(-1)]).toEqual(['Like this.\n', HOME]);
});

describe("a model of the user's own holds", () => {
  test.for(['haiku', 'claude-haiku-5-5'])('--model %s on the resume', async (model, { open }) => {
    const rig = await open();
    await leave(rig);
    await expectHome(rig, { model, args: ['--continue'] }, 'haiku-5-5 medium');
  });

  test('/model haiku after a Haiku turn, on the next resume too', async ({ open }) => {
    const rig = await open();
    const { send, close } = await rig.headless();
    for (const turn of [lookup, ['/model haiku'], design]) await send(...turn);
    await close();
    await expectHome(rig, { args: ['--continue'] }, 'haiku-5-5 medium');
  });
});

describe('where the model cannot be set back', () => {
  const OLDER = 'opus-4-8 high';
  const FILES = {
    '.claude/agents/heir.md': '---\nname: heir\ndescription: Inherits\n---\nLook.',
    '.claude/agents/small.md': '---\nname: small\ndescription: Names its own\nmodel: haiku\n---\nLook.',
  };
  async function astray(open) {
    const rig = await open({ model: 'claude-opus-4-8', files: FILES });
    await leave(rig);
    return { ...rig, ...(await rig.headless({ args: ['--continue'] })) };
  }

  test('routing goes on as usual, pings go home, and it is said once', async ({ open }) => {
    const { send, notices, api, report, headless, finish, sandbox } = await astray(open);
    const turns = [design, lookup, design];
    const ran = [];
    for (const turn of turns) ran.push(...where((await send(...turn)).steps));
    expect([ran, notices()]).toEqual([
      [OLDER, 'haiku-5-5 xhigh', OLDER],
      [expect.stringContaining('Requests go to Opus 4.8')],
    ]);
    const [ping] = (await send('/rightsize warm')).pings;
    expect([ping.model, ping.usage.cache_read_input_tokens > 10_000]).toEqual(['claude-opus-4-8', true]);
    expect((await report()).spentUsd).toBeCloseTo(api.billUsd(), 6);
    await send(...lookup);
    await finish();
    await expectHome({ headless, sandbox }, { args: ['--continue'] }, OLDER, true);
  });

  test('no compact is started, since the other model would write its summary', async ({ open }) => {
    const rig = await open({ model: 'claude-opus-4-8', options: { ...AUTOMATIC, autoCompact: 'when it pays' } });
    await leave(rig);
    const { send } = await rig.headless({ args: ['--continue'] });
    for (const prompt of ['Review it', `Review the log ${padding(230_000)}`, 'Review it again'])
      await send(prompt).then(() => sleep(500));
    expect(requestsOf(rig.api, 'compact')).toEqual([]);
  });

  test('a subagent inherits home, unless it names a model', async ({ open }) => {
    const { send, api } = await astray(open);
    const agents = [{}, { subagent_type: 'heir' }, { subagent_type: 'small' }, { model: 'haiku' }];
    await send('Review it', { steps: agents.map((input, at) => agent(`Task ${at}`, input)) });
    for (const at of agents.keys())
      expect(where(stepsFor(api, `Task ${at}`))).toEqual([at < 2 ? OLDER : 'haiku-5-5 medium']);
  });

  test('/rightsize off leaves nothing in the environment, and /model ends it', async ({ open }) => {
    const { send } = await astray(open);
    await send('/rightsize off');
    const { steps } = await send('Show it', { steps: [bash('env | grep -c _MODEL')] });
    expect([where(steps), toolResults(steps[1])[0].content]).toEqual([[OLDER, OLDER], expect.stringMatching(/^0/)]);
    await send('/model haiku');
    expect(where((await send(...design)).steps)).toEqual(['haiku-5-5 medium']);
  });

  test('so it is where Claude Code refuses the change', async ({ open }) => {
    const rig = await open();
    await leave(rig);
    const locked = otherMod(rig.sandbox, 'locked', "on('config.set', () => ({ deny: 'Locked.' }))");
    await expectHome(rig, { args: ['--continue'], plugins: [ROOT, locked] }, HOME, true);
  });
});

describe('in a terminal, the next request runs at home, which Claude Code shows where it can', () => {
  const preferences = { shown: ['welcome', 'sonnet'] };

  async function expectHomeOnScreen(rig, { type, shows }, before, [label, home] = ['Opus 5.6', HOME]) {
    await shows(CAN_SET_BACK ? `${label} · API` : 'Requests go to');
    await until(() => settingsOf(rig.sandbox) === before);
    await type(...design);
    await shows('Like this.');
    expect([where(requestsOf(rig.api, 'step')).at(-1), settingsOf(rig.sandbox)]).toEqual([home, before]);
  }

  async function routedTurn(rig) {
    const session = await rig.terminal();
    await session.type(...lookup);
    await session.shows(/Haiku 5\.5.*(?:saved|lost) /);
    return session;
  }

  test.for([
    [undefined, undefined],
    ['claude-opus-4-8', ['Haiku 5.5', 'opus-4-8 high']],
  ])('after --continue, with the model saved as %s', async ([model, home], { open }) => {
    const rig = await open({ preferences, model });
    const before = settingsOf(rig.sandbox);
    await (await routedTurn(rig)).close();
    await expectHomeOnScreen(rig, await rig.terminal({ args: ['--continue'] }), before, home);
  });

  test('on an older version, after a changed setting too, and until /model', async ({ open }) => {
    const rig = await open({ preferences, model: 'claude-opus-4-8' });
    const id = await leave(rig);
    const { type, shows, answer } = await rig.terminal({ args: ['--resume', id] });
    await shows('Requests go to Opus 4.8');
    await type('/rightsize set band always');
    await shows('band is now always');
    // The change reloads the module.
    await sleep(2000);
    await type('Review it', { steps: ['Sound.'] });
    await shows('Sound.');
    expect(where(requestsOf(rig.api, 'step')).at(-1)).toBe('opus-4-8 high');
    await type('/model opus');
    await Promise.race([answer('Switch model?').catch(() => undefined), shows('Set model to')]);
    await shows('Set model to');
    await type(...design);
    await shows('Like this.');
    expect(where(requestsOf(rig.api, 'step')).at(-1)).toBe(HOME);
  });

  test('after /resume', async ({ open }) => {
    const rig = await open({ preferences });
    const before = settingsOf(rig.sandbox);
    const id = await leave(rig);
    const session = await rig.terminal();
    await session.type(`/resume ${id}`);
    await session.shows('In config.ts.');
    await expectHomeOnScreen(rig, session, before);
  });

  test('after /branch, and a resume of the branch', async ({ open }) => {
    const rig = await open({ preferences });
    const before = settingsOf(rig.sandbox);
    const session = await routedTurn(rig);
    // An older Claude Code branches from the file, which it writes a moment after the reply.
    await until(() => transcriptsOf(rig.sandbox).includes('In config.ts.'));
    await session.type('/branch');
    await session.shows('Branched');
    await session.shows('Opus 5.6 · API');
    await session.close();
    await expectHomeOnScreen(rig, await rig.terminal({ args: ['--continue'] }), before);
  });

  test('after a rewind to that turn, and a resume of that', async ({ open }) => {
    const rig = await open({ preferences });
    const before = settingsOf(rig.sandbox);
    const { type, shows, press, answer, screen, close } = await routedTurn(rig);
    await type('Add a --quiet flag', { rating: ROUTINE, steps: ['Added.'] });
    await shows(/Sonnet.*saved .* so far/);
    await type('/rewind');
    await shows('(current)');
    await sleep(1000);
    press(KEYS.up);
    await shows('❯ Add a --quiet flag');
    press(KEYS.enter);
    await answer('1. Restore conversation');
    await until(() => !screen().includes('Added.') && /─\n❯\sAdd a --quiet flag/.test(screen()), screen);
    press(KEYS.clearLine);
    await type('/rightsize route');
    await shows('Route auto');
    await close();
    await expectHomeOnScreen(rig, await rig.terminal({ args: ['--continue'] }), before);
    expect(carries(requestsOf(rig.api, 'step').at(-1), 'Added.')).toBe(false);
  });
});
