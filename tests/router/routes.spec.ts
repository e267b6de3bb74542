import { describe, expect } from 'vitest';
import { CHORE, DEEP, LOOKUP, REVIEW, RISKY, ROUTINE, rated } from '../rig/ratings';
import { textOf } from '../rig/stand-in/request';
import { storedTurns } from '../rig/stored';
import { AUTOMATIC, looks, NO_SONNET, padding, test, times, USUALLY_HIGH, where } from '../rig/wire';

describe('from Opus', () => {
  test('a lookup runs on Haiku, routine work on Sonnet on every step, and risky or deep work untouched', async ({
    start,
  }) => {
    const { send } = await start(USUALLY_HIGH);
    const lookup = await send('Where is the port set?', { rating: LOOKUP, steps: [...looks(1), 'In config.ts.'] });
    expect(where(lookup.steps)).toEqual(times(2, 'haiku-5-5 high'));
    expect(lookup.text).toBe('In config.ts.');
    const routine = await send('Add a --quiet flag', { rating: ROUTINE, steps: looks(3) });
    expect(where(routine.steps)).toEqual(times(4, 'sonnet-5-6 high'));
    const risky = await send('Move the balances to cents', { rating: RISKY, steps: looks(1) });
    const deep = await send('Find the deadlock', { rating: DEEP, steps: looks(1) });
    expect(where([...risky.steps, ...deep.steps])).toEqual(times(4, 'opus-5-6 high'));
  });

  test('the rating is asked of Sonnet at low effort, with no tools', async ({ start }) => {
    const { send } = await start();
    await send('Add a --quiet flag', { rating: ROUTINE, steps: ['The flag is in.'] });
    const { ratings } = await send('Where is the port set?', { rating: LOOKUP });
    expect(where(ratings)).toEqual(['sonnet-5-6 low']);
    const { body } = ratings[0];
    expect(body.output_config.format.schema.required).toEqual(Object.keys(LOOKUP));
    expect(textOf(body.messages[0].content)).toMatch(
      /<task>\n.*Add a --quiet flag\n<\/task>\n<last_reply>\nThe flag is in.\n<\/last_reply>\n<prompt>\nWhere is the port set\?\n<\/prompt>/,
    );
  });

  test('unchecked work goes to low only on a model that holds up there', async ({ start }) => {
    const scene = { rating: rated({ kind: 'feature', scope: 2, risk: 1, steps: 10 }) };
    for (const [minor, effort] of [
      [6, 'low'],
      [5, 'medium'],
    ]) {
      const { send } = await start({ model: `claude-opus-5-${minor}`, ...NO_SONNET, ...USUALLY_HIGH });
      expect(where((await send('Rework the onboarding copy', scene)).steps)).toEqual([`opus-5-${minor} ${effort}`]);
    }
  });

  test('a commit needs no rating, and a push has one and is no work for Haiku', async ({ start }) => {
    const { send } = await start();
    const [commit, push] = [await send('commit this'), await send('Push and open a PR, please', { rating: CHORE })];
    expect(where([...commit.requests, ...push.requests])).toEqual([
      'haiku-5-5 high',
      'sonnet-5-6 low',
      'sonnet-5-6 high',
    ]);
  });
});

test('from Fable, long routine work runs on Sonnet', async ({ start }) => {
  const { send } = await start({
    model: 'fable',
    options: { ...AUTOMATIC, handOffs: 'off' },
  });
  const { steps } = await send('Add the missing doc comments', { rating: { ...ROUTINE, steps: 30 } });
  expect(where(steps)).toEqual(['sonnet-5-6 high']);
});

test('from Sonnet, a review runs on Opus at high and the next prompt is back home', async ({ start }) => {
  const { send } = await start({ model: 'sonnet' });
  const review = await send('Review the auth module', { rating: REVIEW, steps: looks(2) });
  expect(where(review.steps)).toEqual(times(3, 'opus-5-6 high'));
  const next = await send('Reword the intro', { rating: rated({ kind: 'writing', risk: 1 }), steps: looks(1) });
  expect(where(next.steps)).toEqual(times(2, 'sonnet-5-6 medium'));
  expect(where((await send('Drop the old tables', { rating: RISKY })).steps)).toEqual(['opus-5-6 medium']);
});

describe('cases', () => {
  test('"yes" after a plan for a schema migration has the rating of the migration', async ({ start }) => {
    const { send, sandbox } = await start({ model: 'sonnet' });
    await send('Plan the schema migration', { rating: RISKY, steps: ['Shall I migrate?'] });
    expect(where((await send('yes', { rating: LOOKUP })).steps)).toEqual(['opus-5-6 medium']);
    expect((await storedTurns(sandbox, 2))[1].rated).toMatchObject({
      rating: { kind: 'migration', risk: 3 },
    });
  });

  test('a go-ahead follows its task onto the light model', async ({ start }) => {
    const { send } = await start({
      model: 'fable',
      options: { ...AUTOMATIC, handOffs: 'off' },
    });
    const plan = await send('Add the missing doc comments', { rating: { ...ROUTINE, steps: 30 } });
    expect(where([...plan.steps, ...(await send('Go ahead')).steps])).toEqual(times(2, 'sonnet-5-6 high'));
  });

  test('a go-ahead for something dangerous that came up on the way is left alone', async ({ start }) => {
    const { send } = await start();
    await send('Add a --quiet flag', { rating: ROUTINE, steps: ['Done. Shall I also delete the old accounts?'] });
    expect(where((await send('yes')).requests)).toEqual(['opus-5-6 medium']);
  });

  test('a plain question in the middle of a review is a lookup', async ({ start }) => {
    const { send } = await start();
    await send('Look over the branch for bugs', { rating: REVIEW });
    const question = await send('Which file has the parser?', { rating: { ...LOOKUP, continues: true } });
    expect(where(question.steps)).toEqual(['haiku-5-5 high']);
    expect(where((await send('continue', { rating: LOOKUP })).steps)).toEqual(['opus-5-6 medium']);
  });

  test('a resumed conversation is priced at its live size and model, as if warm', async ({ open }) => {
    const rig = await open();
    const before = await rig.headless({ model: 'sonnet', plugins: [] });
    await before.send(`Read this. ${padding(150_000)}`);
    await before.close();
    const { send } = await rig.headless({ model: 'opus', args: ['--continue'] });
    const { steps } = await send('Where is the port set?', { rating: LOOKUP });
    expect(where(steps)).toEqual(['opus-5-6 low']);
    const [turn] = await storedTurns(rig.sandbox, 1);
    expect(turn.home.model).toBe('claude-opus-5-6');
    expect(turn.contextTokens).toBeGreaterThan(150_000);
  });

  test('a conversation that does not fit the other window is not moved, even by a pin', async ({ start }) => {
    const { send } = await start({ options: { ...AUTOMATIC, lightModel: 'claude-sonnet-4-6' } });
    await send('/rightsize route light');
    expect((await send('Say hello')).steps[0].model).toBe('claude-sonnet-4-6');
    expect(where((await send(`Read this. ${padding(190_000)}`)).steps)).toEqual(['opus-5-6 medium']);
  });

  test.for([
    ['Opus 4.8', { model: 'claude-opus-4-8', ...USUALLY_HIGH }, 'opus-4-8 high'],
    [
      'a provider that keys its cache by effort',
      { env: { CLAUDE_CODE_DISABLE_EXPERIMENTAL_BETAS: '1' } },
      'opus-5-6 medium',
    ],
  ])('on %s a large warm conversation keeps its effort', async ([, setup, home], { start }) => {
    const { send } = await start({ ...setup, ...NO_SONNET, isGateway: true });
    await send(`Review this. ${padding(60_000)}`);
    const { steps } = await send('Add a --quiet flag', { rating: ROUTINE, steps: looks(1) });
    expect(where(steps)).toEqual(times(2, home));
  });

  test('behind a local gateway, the first rewrite ends the lowering', async ({ start }) => {
    const { send } = await start({ isGateway: true, options: {} });
    await send('Review the branch');
    expect(where((await send('Add a --quiet flag', { rating: ROUTINE })).steps)).toEqual(['opus-5-6 low']);
    await send('Review it again');
    expect(where((await send('Add a --loud flag', { rating: ROUTINE })).steps)).toEqual(['opus-5-6 medium']);
  });

  test('a model newer than the price table is priced as its family, and routing goes on', async ({ start }) => {
    const { send, sandbox } = await start({ model: 'claude-opus-5-9' });
    expect(where((await send('Where is the port set?', { rating: LOOKUP })).steps)).toEqual(['haiku-5-5 xhigh']);
    const { steps } = await send('Find the deadlock', { rating: DEEP });
    const spend = (await storedTurns(sandbox, 2))[1].spend.at(-1);
    expect(spend).toMatchObject({ model: 'claude-opus-5-9', priceSource: 'family' });
    expect(Object.values(spend.usd).reduce((a, b) => a + b)).toBeCloseTo(steps[0].usd, 9);
    expect((await send('/rightsize status')).text).toContain('priced as its family');
  });

  test("a model of no known family is left alone and priced from Claude Code's ledger", async ({ start }) => {
    const { send, sandbox, results } = await start({ model: 'claude-comet-1' });
    expect((await send('Where is the port set?', { rating: LOOKUP })).requests.map((r) => r.model)).toEqual([
      'claude-comet-1',
    ]);
    const [{ spend }] = await storedTurns(sandbox, 1);
    expect(spend[0].priceSource).toBe('ledger');
    expect(results()[0].total_cost_usd).toBeGreaterThan(0);
    expect(Object.values(spend[0].usd).reduce((a, b) => a + b)).toBeCloseTo(results()[0].total_cost_usd, 6);
  });
});
