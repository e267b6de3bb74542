import { expect, test } from 'vitest';
import { warmChoices } from '../../src/band/cache-row';
import { compactPrice } from '../../src/cache/prices';
import { openQuestion } from '../../src/live/show';
import { EVENING, grown, HOUR, pricesIn, simulate } from '../rig/simulated';

test('a compact is the summary and the write of what is left, and pays back by the reads it cuts', () => {
  const toy = { rates: { input: 1, write5m: 1, write1h: 11, read: 1, output: 100 } };
  const shape = { summaryTokens: 6000, leftTokens: 45_000, againTokens: 0 };
  const priced = (changes) =>
    compactPrice(toy, { tokens: 145_000, cachedTokens: 145_000, roomTokens: Infinity, shape, ...changes }, '1h');
  // Reads 145K, puts out 6K and writes 30K at ten more than a read. Each later request reads 100K less.
  expect(priced()).toEqual({
    usd: expect.closeTo(0.145 + 0.6 + 0.3),
    paybackRequests: 11,
    readUsd: { now: 0.145, after: 0.045 },
  });
  expect(priced({ tokens: 40_000 }).paybackRequests).toBe(Infinity);
  // A prefix that is 50K larger is written too, and halves what a request saves.
  expect(priced({ shape: { ...shape, leftTokens: 95_000 } })).toMatchObject({
    usd: expect.closeTo(1.545),
    paybackRequests: 31,
  });
  expect(priced({ shape: { ...shape, againTokens: 15_000 } }).usd).toBeGreaterThan(priced().usd + 0.15);
  // During a stay a dearer home writes the summary, and has none of the conversation cached.
  const coldHome = { rates: { input: 2, write5m: 2, write1h: 22, read: 0, output: 200 } };
  expect(priced({ coldHome }).usd).toBeCloseTo(0.29 + 1.2 + 0.3);
  expect(priced({ roomTokens: 1000 }).paybackRequests).toBe(1);
});

async function adviceAt({ world, prompt, mod }, tokens) {
  world.tokens = tokens;
  await prompt();
  return mod.timer.status().advice?.reason;
}

/** Earlier conversations that became long, and then each went on for so many turns. */
async function afterLongOnes(turns) {
  const session = await grown({ ttl: '5m', options: { autoCompact: 'off' } });
  for (let count = 0; count < 6; count += 1) {
    for (let turn = 0; turn <= turns; turn += 1) await adviceAt(session, 130_000);
    session.mod.memory.end('conversation');
  }
  await adviceAt(session, 33_000);
  return session;
}

test("whether a compact pays goes by how long the user's conversations go on, and starts cautious", async () => {
  const reasonsIn = async (session) => [await adviceAt(session, 170_000), await adviceAt(session, 330_000)];
  expect(await reasonsIn(await grown({ ttl: '5m' }))).toEqual([undefined, 'pays']);
  expect(await reasonsIn(await afterLongOnes(40))).toEqual(['pays', 'pays']);
  expect(await reasonsIn(await afterLongOnes(1))).not.toContain('pays');
});

test('advice comes when it pays, and once dismissed only at the next tenth of the window', async () => {
  const session = await afterLongOnes(40);
  const seen = [];
  for (const tokens of [60_000, 110_000, 170_000, 180_000, 190_000, 335_000, 366_000]) {
    seen.push(await adviceAt(session, tokens));
    await session.command('dismiss compact');
  }
  expect(seen).toEqual([undefined, undefined, 'pays', undefined, 'pays', 'pays', undefined]);
  expect(session.world.of('compact')).toEqual([]);
});

const nearLimit = (resetsInMs) => ({
  rateLimits: [{ kind: 'five_hour', percentUsed: 92, resetsAt: new Date(EVENING + resetsInMs).toISOString() }],
});

test('near the 5-hour limit it comes once, and only while the cache is warm', async () => {
  const session = await grown(nearLimit(4 * HOUR));
  expect(await adviceAt(session, 150_000)).toBe('limit');
  await session.wait(2 * HOUR);
  expect(session.mod.timer.status().advice?.reason).not.toBe('limit');
  await adviceAt(session, 150_000);
  await session.command('dismiss compact');
  expect(await adviceAt(session, 152_000)).toBeUndefined();
});

test.for([
  ['the compact costs more than the cold cache', 80_000, 4 * HOUR],
  ['the limit resets while the cache is warm', 150_000, HOUR / 2],
])('and not where %s', async ([, tokens, resetsInMs]) => {
  expect(await adviceAt(await grown(nearLimit(resetsInMs)), tokens)).toBeUndefined();
});

test('a compact is priced by what the last one left', async () => {
  const session = await grown({ tokens: 250_000 });
  const usdAt = async (tokens) => {
    await adviceAt(session, tokens);
    return session.mod.timer.status().prices.compact.usd;
  };
  const usual = await usdAt(250_000);
  await session.command('compact');
  await session.wait(1);
  await usdAt(145_000);
  // 100K more than usual is left, and a write costs $7.80 a million more than a read.
  expect((await usdAt(250_000)) - usual).toBeGreaterThan(0.7);
});

test.for([
  [false, 6],
  [true, 3],
])('with a dialog open (%s), half an hour in a tool call has %i pings', async ([isWaiting, pings]) => {
  const { world, prompt } = await grown({ ttl: '5m', isWaiting });
  await prompt({ toolMs: 30 * 60_000 });
  expect(world.of('ping')).toHaveLength(pings);
});

test('a question about compacting is priced anew once the cache is cold, and lapses with any compact', async () => {
  const { prompt, wait, compact, mod, said } = await grown({ tokens: 330_000, options: { beforeCold: 'off' } });
  await prompt();
  const warmUsd = pricesIn(openQuestion(mod))[0];
  await wait(2 * HOUR);
  // The summary then pays for 330K as input, at $4 a million or more, where it read them at $0.20.
  expect(pricesIn(openQuestion(mod))[0] - warmUsd).toBeGreaterThan(0.9);
  await compact();
  expect([openQuestion(mod), said.at(-1)]).toEqual([undefined, expect.stringMatching(/^No answer, so/)]);
});

test('a question about keeping warm says once that it has lapsed', async () => {
  const { prompt, wait, said } = await simulate({ options: { beforeCold: 'ask me' } });
  await prompt();
  await wait(3 * HOUR);
  expect(said).toEqual(['No answer, so the cache went cold at 19:00.']);
});

test.for([
  ['2h', 2],
  ['8h', 8],
  ['usual', 15],
])('warm %s lasts that long, and costs what its button says', async ([words, hours]) => {
  const { prompt, command, wait, world, mod } = await simulate({ tokens: 140_000, options: { beforeCold: 'off' } });
  await prompt();
  const { actions } = warmChoices(mod.timer.status(), EVENING + 15 * HOUR);
  const { label } = actions.find((action) => action.command === `warm ${words}`);
  await command(`warm ${words}`);
  await wait(20 * HOUR);
  const pings = world.of('ping');
  expect(Math.floor((pings.at(-1).atMs + HOUR - EVENING) / HOUR)).toBe(hours);
  // A read of 140K on Opus is $0.028.
  expect(Math.abs(Number(label.split('$')[1]) - 0.0284 * pings.length)).toBeLessThan(0.01);
});
