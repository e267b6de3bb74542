import { expect } from 'vitest';
import { LOOKUP, REVIEW, ROUTINE } from '../rig/ratings';
import { recordedUsd, storedTurns } from '../rig/stored';
import { AUTOMATIC, looks, padding, test, where } from '../rig/wire';

// The stand-in writes as much at every effort, so none of these bills leans on a saving that we assume.

const fill = (tokens) => [`Take this in. ${padding(tokens)}`, { rating: REVIEW }];
const routine = (name) => [`Add a ${name} flag`, { rating: ROUTINE, steps: looks(5) }];
const lookup = (steps) => ['Where is the port set?', { rating: LOOKUP, steps: looks(steps - 1) }];
const atHome = ['Check the whole design', { rating: REVIEW }];

async function play(start, setup, script) {
  const session = await start(setup);
  const turns = [];
  for (const [prompt, scene] of script) turns.push(await session.send(prompt, scene));
  return { ...session, turns, usd: session.api.billUsd() };
}

test.for([
  ['routine work in a warm 150K conversation', {}, [fill(130_000), routine('--a'), routine('--b'), atHome]],
  ['a 16-step lookup at 80K', {}, [fill(60_000), lookup(16), atHome]],
  ['the same on a subscription', { isSubscription: true }, [fill(60_000), lookup(16), atHome]],
  ['the same with default settings', { options: {} }, [fill(60_000), lookup(16), atHome]],
  [
    'a mixed session on Opus 4.8',
    { model: 'claude-opus-4-8' },
    [routine('--a'), fill(60_000), routine('--b'), lookup(16), atHome],
  ],
])('the bill is at most 1.05 of staying for %s', async ([, setup, script], { start }) => {
  const [routed, plain] = await Promise.all([
    play(start, setup, script),
    play(start, { ...setup, plugins: [] }, script),
  ]);
  expect(routed.usd / plain.usd).toBeLessThanOrEqual(1.05);
  expect(routed.turns.map((turn) => turn.steps.length)).toEqual(plain.turns.map((turn) => turn.steps.length));
});

test.for(['opus', 'claude-opus-4-8'])(
  'a long turn on Haiku keeps the cache of %s in reach',
  async (model, { start }) => {
    const long = [
      'Find every caller of parseDate',
      { rating: { ...LOOKUP, kind: 'search', steps: 16 }, steps: looks(16) },
    ];
    const { turns, sandbox, usd } = await play(start, { model, options: AUTOMATIC }, [fill(50_000), long, atHome]);
    const [first, away, back] = turns;
    expect(new Set(where(away.steps))).toEqual(new Set([model === 'opus' ? 'haiku-5-5 high' : 'haiku-5-5 xhigh']));
    expect(away.pings.length).toBeGreaterThan(0);
    expect(away.pings.length).toBeLessThanOrEqual(4);
    const written = first.steps[0].usage.cache_creation_input_tokens;
    for (const { usage } of [...away.pings, ...back.steps])
      expect(usage.cache_read_input_tokens).toBeGreaterThanOrEqual(written);

    const records = await storedTurns(sandbox, 3);
    expect(recordedUsd(records)).toBeCloseTo(usd, 6);
    expect(records.map(({ cacheUsd }) => cacheUsd.lost)).toEqual([0, 0, 0]);
  },
);

test("the stand-in's bill agrees with Claude Code's own ledger", async ({ start }) => {
  const { usd, results } = await play(start, { isSubscription: true }, [fill(20_000), lookup(3), routine('--a')]);
  expect(usd).toBeCloseTo(results().at(-1).total_cost_usd, 6);
});
