// A route ends with its turn. No session here is started with --model, unless that is what is tested.
import { execFile } from 'node:child_process';
import { existsSync, lstatSync, readFileSync, renameSync, rmSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { describe, expect } from 'vitest';
import { claudeBinary, ROOT } from '../rig/claude';
import { otherMod } from '../rig/other-mod';
import { DESIGN, LOOKUP, REVIEW, ROUTINE } from '../rig/ratings';
import { agent, bash } from '../rig/stand-in/script';
import { filesIn, storedTurns } from '../rig/stored';
import { KEYS } from '../rig/terminal';
import { gate, until } from '../rig/until';
import { carries, requestsOf, test, times, where } from '../rig/wire';

const HOME = 'opus-5-6 medium';
const lookup = ['Where is the port set?', { rating: LOOKUP, steps: ['In config.ts.'] }];
const design = ['Shape the plugin API', { rating: DESIGN, steps: ['Like this.'] }];
const settingsPath = ({ configDir }) => join(configDir, 'settings.json');
const settingsOf = (sandbox) => readFileSync(settingsPath(sandbox), 'utf8');
const shownModel = ({ events }) => events.findLast(({ subtype }) => subtype === 'init').model;
const transcriptsOf = ({ configDir }) =>
  filesIn(join(configDir, 'projects'))
    .map((path) => readFileSync(path, 'utf8'))
    .join('');

/** Ends a session on a turn that ran elsewhere, and gives its id. */
async function leave(rig, turn = lookup, launch = undefined) {
  const session = await rig.headless(launch);
  const { steps } = await session.send(...turn);
  expect(steps[0].model).not.toBe(shownModel(session));
  await storedTurns(rig.sandbox, 1);
  await session.close();
  return session.results()[0].session_id;
}

async function expectHome(rig, launch, home = HOME) {
  const before = settingsOf(rig.sandbox);
  const session = await rig.headless(launch);
  const { steps, text } = await session.send(...design);
  expect([where(steps), text, shownModel(session)]).toEqual([[home], 'Like this.', steps[0].model]);
  expect([settingsOf(rig.sandbox), session.notices()]).toEqual([before, []]);
  return session;
}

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
    await expectHome(rig, { args: ['--continue'] });
  });

  test.for([undefined, 'opus'])(
    "when the turn ran on the user's default model, %s, and home was another",
    async (model, { open }) => {
      const rig = await open({ model });
      await leave(rig, ['Review the auth module', { rating: REVIEW }], { model: 'sonnet' });
      await expectHome(rig, { args: ['--continue'] }, 'sonnet-5-6 medium');
    },
  );

  test('with the long window that home had', async ({ open }) => {
    const rig = await open({ model: 'claude-sonnet-4-6[1m]' });
    await leave(rig, ['Review the auth module', { rating: REVIEW }]);
    const { send, events } = await rig.headless({ args: ['--continue'] });
    expect([where((await send(...design)).steps), shownModel({ events })]).toEqual([
      ['sonnet-4-6 high'],
      'claude-sonnet-4-6[1m]',
    ]);
  });

  test("when home is the project's", async ({ open }) => {
    const rig = await open({ files: { '.claude/settings.json': '{"model":"sonnet"}' } });
    await leave(rig, ['Review the auth module', { rating: REVIEW }]);
    await expectHome(rig, { args: ['--continue'] }, 'sonnet-5-6 medium');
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
    const rig = await open();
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

test('a settings file keeps its bytes, its link and its mode, and none is left where there was none', async ({
  open,
}) => {
  const rig = await open({ settings: { env: { RETRIES: 3, PROXY: null } } });
  const [path, target] = [settingsPath(rig.sandbox), join(rig.sandbox.root, 'dotfile.json')];
  const id = await leave(rig);
  writeFileSync(
    target,
    `\uFEFF${JSON.stringify(JSON.parse(settingsOf(rig.sandbox)), null, '\t').replaceAll('\n', '\r\n')}\r\n`,
    { mode: 0o600 },
  );
  renameSync(path, `${path}.old`);
  symlinkSync(target, path);
  await expectHome(rig, { args: ['--resume', id, '--fork-session'] });
  expect([lstatSync(path).isSymbolicLink(), statSync(path).mode & 0o777]).toEqual([true, 0o600]);

  rmSync(path);
  const { send } = await rig.headless({ args: ['--resume', id] });
  expect([where((await send(...design)).steps), existsSync(path)]).toEqual([[HOME], false]);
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

test('an older version comes back too, and its alias is the newest again after /model', async ({ open }) => {
  const rig = await open({ model: 'claude-opus-4-8' });
  await leave(rig);
  const session = await expectHome(rig, { args: ['--continue'] }, 'opus-4-8 high');
  await session.send('List the files. Use haiku.');
  await session.close();
  const { send } = await expectHome(rig, { args: ['--continue'] }, 'opus-4-8 high');
  await send('/model opus');
  expect(where((await send(...design)).steps)).toEqual([HOME]);
});

test('where Claude Code refuses to switch back, requests still go home, and one line says so', async ({ open }) => {
  const rig = await open();
  await leave(rig);
  const locked = otherMod(rig.sandbox, 'locked', "on('config.set', () => ({ deny: 'Locked.' }))");
  const { send, notices } = await rig.headless({ args: ['--continue'], plugins: [ROOT, locked] });
  const turns = [await send(...lookup), await send('Find the race', { steps: [agent('Task: read the locks')] })];
  expect(where(turns.flatMap(({ requests }) => requests))).toEqual(times(4, HOME));
  expect(notices()).toEqual([expect.stringContaining('Requests go to Opus 5.6')]);
  await send('/model haiku');
  expect(where((await send(...design)).steps)).toEqual(['haiku-5-5 medium']);
});

describe('in a terminal, Claude Code shows home and the next request runs there', () => {
  const preferences = { shown: ['welcome', 'sonnet'] };

  async function expectHomeOnScreen(rig, { type, shows }, before, [label, home] = ['Opus 5.6', HOME]) {
    await shows(`${label} · API`);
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
    ['claude-opus-4-8', ['Opus 4.8', 'opus-4-8 high']],
  ])('after --continue, with the model saved as %s', async ([model, home], { open }) => {
    const rig = await open({ preferences, model });
    const before = settingsOf(rig.sandbox);
    await (await routedTurn(rig)).close();
    await expectHomeOnScreen(rig, await rig.terminal({ args: ['--continue'] }), before, home);
  });

  test('on an older version, whose alias is the newest again after a changed setting and /model', async ({ open }) => {
    const rig = await open({ preferences, model: 'claude-opus-4-8' });
    const id = await leave(rig);
    const { type, shows, answer } = await rig.terminal({ args: ['--resume', id] });
    await shows('Opus 4.8 · API');
    await type('/rightsize set band always');
    await shows('band is now always');
    // The change reloads the module.
    await sleep(2000);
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
    await shows(/low effort.*(?:saved|lost) /i);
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
