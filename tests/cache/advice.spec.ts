import { expect, test } from 'vitest';
import { compactPrice } from '../../src/cache/prices';
import { simulate } from '../rig/simulated';

test('a compact is the summary and the write of what is left, and pays back by the reads it cuts', () => {
  const toy = { rates: { input: 1, write5m: 1, write1h: 11, read: 1, output: 100 } };
  // Reads 145K, puts out 6K and writes 30K at ten more than a read. Each later request reads 100K less.
  expect(compactPrice(toy, 145_000, 145_000, '1h')).toEqual({
    usd: expect.closeTo(0.145 + 0.6 + 0.3),
    paybackRequests: 11,
  });
  expect(compactPrice(toy, 40_000, 40_000, '1h').paybackRequests).toBe(Infinity);
});

async function adviceAt({ world, prompt, mod }, tokens) {
  world.tokens = tokens;
  await prompt();
  return mod.timer.status().advice?.reason;
}

test('advice comes when it pays, and once dismissed only at the next tenth from 40 to 90%', async () => {
  const session = await simulate({ ttl: '5m' });
  const seen = [];
  for (const tokens of [60_000, 130_000, 140_000, 150_000, 170_000, 190_000, 335_000, 366_000]) {
    seen.push(await adviceAt(session, tokens));
    await session.command('dismiss compact');
  }
  expect(seen).toEqual([undefined, 'pays', undefined, 'window', undefined, 'window', 'window', undefined]);
  expect(session.world.of('compact')).toEqual([]);
});

test('near the 5-hour limit it comes once, and only while the cache is warm', async () => {
  const session = await simulate({ rateLimits: [{ kind: 'five_hour', percentUsed: 92 }] });
  expect(await adviceAt(session, 80_000)).toBe('limit');
  await session.wait(2 * 3_600_000);
  expect(session.mod.timer.status().advice.reason).not.toBe('limit');
  await adviceAt(session, 80_000);
  await session.command('dismiss compact');
  expect(await adviceAt(session, 82_000)).toBeUndefined();
});
