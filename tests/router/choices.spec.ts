import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect } from 'vitest';
import { ROOT } from '../rig/claude';
import { otherMod } from '../rig/other-mod';
import { LOOKUP, RENAME, RESEARCH, REVIEW, RISKY, ROUTINE } from '../rig/ratings';
import { startSite } from '../rig/site';
import { agent, bash, call } from '../rig/stand-in/script';
import { recordedUsd, recordsIn, storedTurns } from '../rig/stored';
import { KEYS } from '../rig/terminal';
import { until } from '../rig/until';
import { AUTOMATIC, carries, looks, padding, ranOn, requestsOf, stepsFor, test, times, where } from '../rig/wire';

const lookup = ['Where is the port set?', { rating: LOOKUP }];
const routine = ['Add a --quiet flag', { rating: ROUTINE }];
const review = ['Look over the branch for bugs', { rating: REVIEW }];
const preferences = { shown: ['welcome', 'sonnet'] };

describe('an effort picked for the session', () => {
  test.for(['high', 'max'])(
    '--effort %s holds for every turn, its subagents and a stuck one',
    async (level, { start }) => {
      const { send, api } = await start({ args: ['--effort', level] });
      api.script('Task: list the callers', { rating: LOOKUP });
      await send(...lookup);
      await send('Compare the libraries', { rating: RESEARCH, steps: [agent('Task: list the callers')] });
      await send('Add a --quiet flag', { rating: ROUTINE, steps: times(3, bash('exit 2')) });
      expect(new Set(where(requestsOf(api, 'step')))).toEqual(new Set([`opus-5-6 ${level}`]));
      // The effort first shows with the first request.
      expect(requestsOf(api, 'rating')).toHaveLength(1);
    },
  );

  test('/effort xhigh holds until it is changed', async ({ start }) => {
    const { send } = await start();
    await send('/effort xhigh');
    for (const turn of [routine, lookup, routine])
      expect(where((await send(...turn)).requests)).toEqual(['opus-5-6 xhigh']);
    await send('/effort medium');
    await send(...routine);
    expect(await ranOn(send, ...routine)).toBe('opus-5-6 low');
  });

  test('a saved level is routed as ever', async ({ start }) => {
    const { send } = await start({ settings: { modelSettings: { 'claude-opus-5-6': { effortLevel: 'xhigh' } } } });
    expect([await ranOn(send, ...routine), await ranOn(send, ...review)]).toEqual([
      'sonnet-5-6 high',
      'opus-5-6 xhigh',
    ]);
  });

  test('from Sonnet, hard work still moves up, at that level', async ({ start }) => {
    const { send } = await start({ model: 'sonnet', args: ['--effort', 'xhigh'] });
    expect([await ranOn(send, ...lookup), await ranOn(send, ...review)]).toEqual([
      'sonnet-5-6 xhigh',
      'opus-5-6 xhigh',
    ]);
  });

  test('in a terminal, where /effort also saves it, one offer is made and a yes is remembered', async ({ open }) => {
    const rig = await open({ preferences });
    const { type, shows, click } = await rig.terminal();
    await type('/effort xhigh');
    await shows('Set effort level to xhigh');
    await type('Add a flag', { rating: ROUTINE });
    await shows(/You picked xhigh effort.* about \$0\.\d+ instead of \$0\.\d+/);
    await click('[ Yes ]');
    await shows('may now run cheaper');
    await (await rig.headless({ args: ['--effort', 'max'] })).send(...routine);
    expect(where(requestsOf(rig.api, 'step'))).toEqual(['opus-5-6 xhigh', 'sonnet-5-6 high']);
  });

  test('one from the model picker holds too', async ({ open }) => {
    const rig = await open({ preferences });
    const { type, shows, press } = await rig.terminal();
    await type('/model');
    await shows(/medium effort/i);
    await sleep(1000);
    press(KEYS.right);
    await shows(/high effort/i);
    press('s');
    await shows('for this session only');
    for (const at of [1, 2, 3]) {
      await type(`Add flag ${at}`, { rating: ROUTINE });
      await storedTurns(rig.sandbox, at);
    }
    expect(where(requestsOf(rig.api, 'step'))).toEqual(times(3, 'opus-5-6 high'));
  });

  test('a no is remembered too', async ({ open }) => {
    const rig = await open({ preferences, args: ['--effort', 'high'] });
    const first = await rig.terminal();
    await first.type(...routine);
    await first.click('No, keep what I pick');
    await first.shows('holds for every turn');
    const { type, shows } = await rig.terminal();
    await type(...routine);
    await storedTurns(rig.sandbox, 2);
    await type('/rightsize yes');
    await shows('No question is open');
    expect(where(requestsOf(rig.api, 'step'))).toEqual(times(2, 'opus-5-6 high'));
  });
});

describe('plan mode', () => {
  const PLAN = ['--permission-mode', 'plan'];

  test('is left alone at every prompt, with its subagents, and after a resume', async ({ open }) => {
    const rig = await open({ settings: { useAutoModeDuringPlan: false } });
    rig.api.script('Task: list the callers', { rating: LOOKUP });
    for (const args of [PLAN, [...PLAN, '--continue']]) {
      const { send, close } = await rig.headless({ args });
      await send(...routine);
      await send('Where is the port set?', { rating: LOOKUP, steps: [agent('Task: list the callers')] });
      await close();
    }
    expect(where(rig.api.requests)).toEqual(times(8, 'opus-5-6 medium'));
    expect(carries(rig.api.requests.at(-1), 'rightsize')).toBe(false);
  });

  test('is seen where permissions are bypassed too', async ({ start }) => {
    const { send, api } = await start({
      args: [...PLAN, '--allow-dangerously-skip-permissions'],
      env: { IS_SANDBOX: '1' },
    });
    await send(...lookup);
    await send(...routine);
    expect(where(requestsOf(api, 'step'))).toEqual(times(2, 'opus-5-6 medium'));
  });

  test('opusplan is left alone outside it too', async ({ start }) => {
    const { send, api } = await start({ model: 'opusplan' });
    for (const turn of [lookup, routine, review]) await send(...turn);
    expect(where(api.requests)).toEqual(times(3, 'sonnet-5-6 medium'));
  });

  test('ends a route when it begins in mid-turn', async ({ open }) => {
    const rig = await open({ preferences });
    const { type, shows } = await rig.terminal();
    await type('Add a --quiet flag', { rating: ROUTINE, steps: [call('EnterPlanMode', {}), 'Here is the plan.'] });
    await shows('Here is the plan.');
    expect(where(requestsOf(rig.api, 'step'))).toEqual(['sonnet-5-6 high', 'opus-5-6 medium']);
  });

  test.for([
    [RISKY, 'opus-5-6 medium'],
    [ROUTINE, 'opus-5-6 low'],
  ])(
    '"go ahead" after an approved plan has the rating of the plan, on the home model',
    async ([rating, expected], { open }) => {
      const rig = await open({ preferences, args: PLAN });
      const { type, shows, answer } = await rig.terminal();
      await type('Change how balances are kept', { rating, steps: [call('ExitPlanMode', {}), 'Ready to begin.'] });
      await answer(/1\. Yes/);
      await shows('Ready to begin.');
      await storedTurns(rig.sandbox, 1);
      await type('go ahead', { rating: LOOKUP, steps: ['Changed.'] });
      await shows('Changed.');
      expect(where(requestsOf(rig.api, 'step'))).toEqual(['opus-5-6 medium', 'opus-5-6 medium', expected]);
    },
  );
});

describe("Claude Code's settings", () => {
  test.for([
    [['zdr'], 0],
    [['some-new-rule'], 0],
    [[], 1],
  ])('under the data rules %j the endpoint gets %i prompts', async ([rules, count], { open }) => {
    const site = await startSite((response) => response.end('{"summary":"Yes."}'));
    const rig = await open({ options: { ...AUTOMATIC, researchEndpoint: site.url } });
    const answer = `({ value: { ...(await next(e)).value, dataRules: ${JSON.stringify(rules)} } })`;
    const org = otherMod(rig.sandbox, 'org', `on('session.info', async ($, e, next) => ${answer})`);
    const { steps } = await (await rig.headless({ plugins: [ROOT, org] })).send('Compare the libraries', {
      rating: RESEARCH,
    });
    expect([site.received.length, carries(steps[0], 'Have subagents do')]).toEqual([count, count === 0]);
  });

  test('with a PreModelSwitch hook the model never changes, and the effort still does', async ({ start }) => {
    const settings = { hooks: { PreModelSwitch: [{ hooks: [{ type: 'command', command: 'exit 2' }] }] } };
    expect(await ranOn((await start({ settings })).send, ...lookup)).toBe('opus-5-6 low');
    expect(await ranOn((await start({ settings, model: 'sonnet' })).send, ...review)).toBe('sonnet-5-6 medium');
  });

  test.for([[[]], [['sonnet', 'haiku']]])(
    'availableModels with older versions, and %j, uses and prices those',
    async ([families], { start }) => {
      const availableModels = ['opus', 'claude-sonnet-4-6', 'claude-haiku-4-5', ...families];
      const { send, api, sandbox } = await start({ settings: { availableModels } });
      // Haiku 4.5 costs ten times as much, so a short lookup no longer pays for its write.
      const short = await send(...lookup);
      const long = await send('Find every port', { rating: { ...LOOKUP, steps: 60, needsContext: true } });
      expect(where([...short.requests, ...long.requests])).toEqual([
        'sonnet-4-6 low',
        'opus-5-6 low',
        'sonnet-4-6 low',
        'haiku-4-5',
      ]);
      await storedTurns(sandbox, 2);
      expect(recordedUsd(recordsIn(sandbox))).toBeCloseTo(api.billUsd(), 6);
    },
  );

  test.for(['DISABLE_PROMPT_CACHING', 'DISABLE_PROMPT_CACHING_OPUS'])(
    '%s sends no ping, and prices the whole input',
    async (name, { start }) => {
      const { send, api, sandbox } = await start({ env: { [name]: '1' } });
      await send(`Review this. ${padding(60_000)}`);
      const away = await send('Find every port', { rating: { ...LOOKUP, steps: 6 }, steps: looks(12) });
      expect((await send('/rightsize warm')).text).toContain('Caching is off');
      const stayed = await send('Look over the branch for bugs', { rating: { ...REVIEW, steps: 1 } });
      expect([new Set(where(away.steps)), requestsOf(api, 'ping')]).toEqual([new Set(['haiku-5-5 high']), []]);
      const { decision } = (await storedTurns(sandbox, 3))[2];
      expect(decision.estimate.stayUsd / stayed.steps[0].usd).toBeCloseTo(1, 1);
    },
  );

  test('DISABLE_PROMPT_CACHING_SONNET keeps long work off a model that would read all of it at each step', async ({
    start,
  }) => {
    const job = ['Add the missing doc comments', { rating: { ...ROUTINE, steps: 30 } }];
    const setup = { model: 'fable', options: { ...AUTOMATIC, handOffs: 'off' } };
    expect(await ranOn((await start(setup)).send, ...job)).toBe('sonnet-5-6 high');
    expect(await ranOn((await start({ ...setup, env: { DISABLE_PROMPT_CACHING_SONNET: '1' } })).send, ...job)).toBe(
      'fable-5-2 low',
    );
  });

  test("ENABLE_PROMPT_CACHING_1H is in a subagent's price, as it is in its bill", async ({ start }) => {
    const [short, long] = await Promise.all(
      [{}, { ENABLE_PROMPT_CACHING_1H: '1' }].map(async (env) => {
        const { send, api, sandbox } = await start({ env });
        api.script('Task: judge it', { rating: { ...REVIEW, steps: 1 } });
        await send('Review it', { steps: [agent('Task: judge it')] });
        const { decision } = await until(() => recordsIn(sandbox).find(({ type }) => type === 'helper'));
        return { estimate: decision.estimate.stayUsd, bill: stepsFor(api, 'Task: judge it')[0].usd };
      }),
    );
    expect(long.estimate / short.estimate).toBeCloseTo(long.bill / short.bill, 1);
    expect(long.estimate / short.estimate).toBeGreaterThan(1.4);
  });

  test('CLAUDE_CODE_SUBAGENT_MODEL leaves no helper to hand off to', async ({ start }) => {
    const { send } = await start({ env: { CLAUDE_CODE_SUBAGENT_MODEL: 'opus' } });
    await send(`Review this. ${padding(120_000)}`);
    expect(carries((await send('Rename it everywhere', { rating: RENAME })).steps[0], 'hand this job')).toBe(false);
  });
});
