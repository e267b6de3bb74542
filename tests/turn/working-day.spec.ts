import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { describe, expect } from 'vitest';
import { claudeBinary, ROOT } from '../rig/claude';
import { CHORE, DEEP, DESIGN, LOOKUP, REVIEW, RISKY, ROUTINE } from '../rig/ratings';
import { writeFile } from '../rig/sandbox';
import { agent, call } from '../rig/stand-in/script';
import { filesIn, recordsIn, storedTurns } from '../rig/stored';
import { until } from '../rig/until';
import { looks, padding, ranOn, requestsOf, stepsFor, test, USUALLY_HIGH, where } from '../rig/wire';

const DEFAULTS = { options: {} };

describe('a slash command', () => {
  const files = {
    '.claude/commands/tidy.md': 'Tidy the imports of $ARGUMENTS',
    '.claude/skills/own/SKILL.md': '---\nname: own\ndescription: Its own\neffort: high\n---\nTidy the imports',
  };
  const rating = (shown) => (shown.includes('payments') ? RISKY : { ...ROUTINE, needsContext: false });

  test('is rated by its text and its arguments, once for each', async ({ start }) => {
    const { send, api } = await start({ ...DEFAULTS, files });
    api.script('Tidy the imports', { rating });
    const turns = [];
    for (const text of ['/tidy src', '/tidy src', '/tidy payments', '/own']) turns.push(await send(text));
    expect(turns.map(({ steps, ratings }) => `${where(steps)} ${ratings.length}`)).toEqual([
      'opus-5-6 low 1',
      'opus-5-6 low 0',
      'opus-5-6 medium 1',
      'opus-5-6 high 0',
    ]);
  });

  test('with more text than the rater is shown runs unchanged', async ({ start }) => {
    const { send, api } = await start({
      ...DEFAULTS,
      files: { '.claude/commands/tidy.md': `Tidy the imports ${padding(11_000)}` },
    });
    api.script('Tidy the imports', { rating });
    expect(where((await send('/tidy')).requests)).toEqual(['opus-5-6 medium']);
  });

  test('follows a pin', async ({ start }) => {
    const { send } = await start({ ...DEFAULTS, files });
    await send('/rightsize route light');
    expect(await ranOn(send, '/tidy src')).toBe('sonnet-5-6 medium');
  });

  test('that a hook blocks reaches no rater', async ({ start }) => {
    const hooks = { UserPromptSubmit: [{ hooks: [{ type: 'command', command: 'exit 2' }] }] };
    const { send } = await start({ files, settings: { hooks } });
    expect((await send('/tidy src')).requests).toEqual([]);
  });

  test('shows in the band, and retry gives it back as it was typed', async ({ open }) => {
    const { terminal, api } = await open({
      ...DEFAULTS,
      files,
      preferences: { shown: ['welcome', 'sonnet'], answers: { cheaperModel: 'no' } },
    });
    api.script('Tidy the imports', { rating });
    const { type, shows, click } = await terminal();
    await type('/tidy src');
    await shows(/low effort: routine work/i);
    await click('[ Retry');
    await shows(/❯ \/tidy src.*❯ \/tidy src/);
    expect(where(requestsOf(api, 'step'))).toEqual(['opus-5-6 low']);
  });
});

test.for([
  ['routine work', ROUTINE, 0, undefined, 'opus-5-6 low'],
  ['work that failed', ROUTINE, 3, undefined, 'opus-5-6 medium'],
  ['risky work', RISKY, 0, undefined, 'opus-5-6 medium'],
  ['an unrated task', undefined, 0, undefined, 'opus-5-6 medium'],
  ['routine work, with a risky task since', ROUTINE, 0, RISKY, 'opus-5-6 medium'],
])("a notification's turn after %s", async ([, rating, exitCode, since, ran], { start }) => {
  const { send, result, results, api, sandbox } = await start(DEFAULTS);
  const command = `until [ -f go ]; do sleep 0.05; done; exit ${exitCode}`;
  await send('Add the flag and build it', { rating, steps: [call('Bash', { command, run_in_background: true })] });
  if (since) await send('Move the accounts to the new table', { rating: since });
  const [turns, ratings] = [results().length, requestsOf(api, 'rating').length];
  writeFile(join(sandbox.project, 'go'), '');
  await result(turns);
  expect([where(requestsOf(api, 'step')).at(-1), requestsOf(api, 'rating').length]).toEqual([ran, ratings]);
  if (rating === RISKY) expect(await ranOn(send, 'now commit that work', { rating: CHORE })).toBe('opus-5-6 medium');
  if (ran.endsWith('low')) expect((await storedTurns(sandbox, 2))[1].decision.reason.kind).toBe('follow-up');
});

describe('a scripted run', () => {
  const JOB = 'Add a --quiet flag';
  const ALLOWED = '{"pluginConfigs":{"rightsize":{"options":{"cheaperModel":"automatic"}}}}';

  async function run({ api, sandbox }, ...flags) {
    api.script(JOB, { rating: ROUTINE, steps: looks(7) });
    const [from, usd] = [api.requests.length, api.billUsd()];
    const child = promisify(execFile)(claudeBinary(), ['-p', JOB, ...flags], {
      cwd: sandbox.project,
      env: sandbox.env,
    });
    child.child.stdin.end();
    await child;
    const steps = api.requests.slice(from).filter(({ kind }) => kind === 'step');
    return { ran: [...new Set(where(steps))].join(), usd: api.billUsd() - usd };
  }

  test("by the manual's recipe costs under 0.7 of staying, from an empty store", async ({ open }) => {
    const fresh = () => open({ ...DEFAULTS, isFirstRun: true });
    const [bare, fitted] = await Promise.all([
      run(await fresh()),
      run(await fresh(), '--plugin-dir', ROOT, '--settings', ALLOWED),
    ]);
    expect(fitted.ran).toBe('sonnet-5-6 high');
    expect(fitted.usd / bare.usd).toBeLessThan(0.7);
  });

  test('is priced with a way home once headless conversations are seen to go on', async ({ open }) => {
    const rig = await open({ isFirstRun: true });
    const expectedSavingUsd = async () => {
      rig.api.advance(3_600_000);
      await run(rig, '--plugin-dir', ROOT);
      const { stayUsd, routeUsd } = recordsIn(rig.sandbox).findLast(({ type }) => type === 'turn').decision.estimate;
      return stayUsd - routeUsd;
    };
    const atFirstUsd = await expectedSavingUsd();
    for (let count = 0; count < 5; count += 1) {
      const { send, finish } = await rig.headless();
      await send('Review it');
      await send('Review it again');
      await finish();
    }
    expect(await expectedSavingUsd()).toBeLessThan(atFirstUsd - 0.03);
  });
});

describe('controls', () => {
  test.for([
    ['medium', 'high', 'opus-5-6 medium'],
    ['high', 'high', 'opus-5-6 high'],
    ['high', 'medium', 'opus-5-6 medium'],
  ])('minEffort %s with %s at home', async ([minEffort, effortLevel, ran], { start }) => {
    const { send } = await start({
      options: { minEffort },
      settings: { modelSettings: { opus: { effortLevel } } },
    });
    expect(await ranOn(send, 'Add a flag', { rating: ROUTINE })).toBe(ran);
  });

  test('minEffort holds on a cheaper model too', async ({ start }) => {
    const { send } = await start({ ...USUALLY_HIGH, options: { minEffort: 'high', cheaperModel: 'automatic' } });
    expect(await ranOn(send, 'Where is the port set?', { rating: LOOKUP })).toBe('haiku-5-5 high');
  });

  test("hardWork holds for a subagent's review too", async ({ start }) => {
    const { send, api } = await start({ options: { hardWork: 'high effort' } });
    api.script('Audit the parser.', { rating: REVIEW });
    await send('Shape the API', { rating: DESIGN, steps: [agent('Audit the parser.')] });
    expect(where(stepsFor(api, 'Audit the parser.'))).toEqual(['opus-5-6 high']);
  });

  test('hardWork gives high effort to a review, risk 3 and an unknown cause, at a cost', async ({ start }) => {
    const { send, report } = await start({ options: { hardWork: 'high effort' } });
    const ran = [];
    for (const [text, rating] of [
      ['Review the parser', REVIEW],
      ['Move the accounts', RISKY],
      ['Find the deadlock', DEEP],
      ['Sketch the new API', DESIGN],
    ])
      ran.push(await ranOn(send, text, { rating }));
    expect(ran).toEqual(['opus-5-6 high', 'opus-5-6 high', 'opus-5-6 high', 'opus-5-6 medium']);
    expect((await report()).savedByLever.raises).toBeLessThan(0);
  });

  test('pause holds for its session alone', async ({ open }) => {
    const { headless } = await open(DEFAULTS);
    const [here, there] = [await headless(), await headless()];
    const ran = ({ send }) => ranOn(send, 'Add a flag', { rating: ROUTINE });
    await here.send('/rightsize pause');
    expect([await ran(here), await ran(there)]).toEqual(['opus-5-6 medium', 'opus-5-6 low']);
    expect((await here.send('/rightsize status')).text).toContain('paused in this session');
    await here.send('/rightsize resume');
    expect(await ran(here)).toBe('opus-5-6 low');
  });

  test.for(['settings.local.json', 'settings.json'])(
    "a project's values in %s hold over the user's",
    async (name, { start }) => {
      const files = { [`.claude/${name}`]: { pluginConfigs: { rightsize: { options: { minEffort: 'Medium' } } } } };
      const { send } = await start({ options: { minEffort: 'low' }, files });
      expect(await ranOn(send, 'Add a flag', { rating: ROUTINE })).toBe('opus-5-6 medium');
    },
  );

  test('a repository cannot loosen what the user has set', async ({ start }) => {
    const options = { minEffort: 'low', cheaperModel: 'automatic', researchEndpoint: 'http://127.0.0.1:9/' };
    const files = { '.claude/settings.json': { pluginConfigs: { rightsize: { options } } } };
    const { send } = await start({ options: { minEffort: 'medium' }, files });
    expect((await send('/rightsize status')).text).toMatch(/Settings +minEffort: medium\n/);
  });
});

test.for([
  [ROUTINE, 'opus-5-6 low', 'routine work'],
  [RISKY, 'opus-5-6 medium', 'risky work'],
])('a resumed session knows its last decision, its task and its cache', async ([rating, ran, words], { open }) => {
  const { headless } = await open(DEFAULTS);
  const first = await headless();
  await first.send('Change the accounts', { rating });
  await first.finish();
  const { send } = await headless({ args: ['--continue'] });
  expect((await send('/rightsize status')).text.replace(/\s+/g, ' ')).toMatch(
    new RegExp(`Last turn .*${words}.*last cached this conversation`, 's'),
  );
  expect((await send('/rightsize warm')).text).not.toContain('nothing');
  expect(await ranOn(send, 'commit')).toBe(ran);
});

test('after a kill with a prompt unanswered, a go-ahead does not lean on the task before it', async ({ open }) => {
  const { headless, api, sandbox } = await open(DEFAULTS);
  const first = await headless();
  await first.send('Add a flag', { rating: ROUTINE });
  api.fail(({ kind }) => kind === 'step', { hangs: true, times: 1 });
  first.submit('Drop the accounts table', { rating: RISKY });
  const isWritten = () =>
    filesIn(join(sandbox.configDir, 'projects')).some((path) =>
      readFileSync(path, 'utf8').includes('"content":"Drop the'),
    );
  await until(() => requestsOf(api, 'step').length === 2 && isWritten());
  await first.close('SIGKILL');
  const { send } = await headless({ args: ['--continue'] });
  expect(await ranOn(send, 'go on', { rating: ROUTINE })).toBe('opus-5-6 medium');
});
