import fc from 'fast-check';
import { expect, test } from 'vitest';
import { afterCompact, afterPing, afterStep, NEW_CONVERSATION } from '../../src/conversation/conversation';
import { requestTokens, total } from '../../src/pricing/tokens';
import { send, simulationOf } from '../../src/replay/simulation';
import { model } from '../rig/facts';
import { holds } from '../rig/properties';

// Prices that can be multiplied in the head: a million tokens cost $1 to read and $11 to write at home.
const toy = (key, share) => ({
  key,
  rates: { input: 0, write5m: 6 * share, write1h: 11 * share, read: share, output: 0 },
});
const [home, other] = [{ model: toy('home', 1) }, { model: toy('other', 0.1) }];
const HOUR = 3_600_000;
const M = 1e6;

/** Plays `[where, hours, read, written]`, in millions of tokens. */
function play(requests, start = NEW_CONVERSATION) {
  let result = { conversation: start };
  for (const [ran, hours, read, write] of requests) {
    const { conversation } = result;
    const tokens = requestTokens('1h', { read: read * M, write: write * M });
    result = afterStep(conversation, {
      home,
      ran,
      tokens,
      atMs: hours * HOUR,
      position: conversation.position + 3,
      ttl: '1h',
    });
  }
  return result;
}

test('each model has its own cache, and a request away has both bills', () => {
  const { conversation, bills } = play([
    [home, 0, 0, 1],
    [other, 0, 0, 2],
  ]);
  expect(conversation).toMatchObject({
    tokens: 2 * M,
    requests: 2,
    caches: { home: { tokens: M }, other: { tokens: 2 * M } },
  });
  expect([total(bills.spend.usd), bills.atHomeUsd]).toEqual([expect.closeTo(2.2), expect.closeTo(22)]);
});

test.for([
  ['a warm return', [[home, 0.5, 1, 1]], { shared: 10, lost: 0, cold: 0 }],
  ['a cold return', [[home, 2, 0, 2]], { shared: 20, lost: 0, cold: 10 }],
  [
    'a return that finds home out of reach',
    [
      [other, 0.1, 0, 1],
      [home, 0.2, 0, 2],
    ],
    { shared: 10, lost: 10, cold: 0 },
  ],
])('%s', ([, requests, expected]) => {
  const close = Object.entries(expected).map(([name, usd]) => [name, expect.closeTo(usd)]);
  expect(play([[home, 0, 0, 1], ...requests]).bills.cacheUsd).toMatchObject(Object.fromEntries(close));
});

test('a ping that is read from spares the cold return', () => {
  const { conversation } = play([[home, 0, 0, 1]]);
  const tokens = requestTokens('1h', { read: M });
  const pinged = afterPing(conversation, {
    home,
    entry: conversation.caches.home,
    tokens,
    atMs: 0.9 * HOUR,
    ttl: '1h',
  });
  expect(play([[home, 1.5, 1, 0]], pinged.conversation).bills.cacheUsd.warmed).toBeCloseTo(10);
});

test('a compact voids the caches and the size, and keeps the count', () => {
  expect(afterCompact(play([[home, 0, 0, 1]]).conversation)).toMatchObject({ caches: {}, tokens: 0, requests: 1 });
});

test('fed what a simulation sends, it gives that bill and leaves its input as it was', () => {
  const targets = ['opus', 'sonnet', 'haiku'].map((name) => ({ model: model(name), effort: 'medium' }));
  const request = fc.tuple(fc.constantFrom(...targets), fc.nat(2 * HOUR), fc.nat(30_000));
  holds(fc.array(request, { maxLength: 20 }), fc.constantFrom('5m', '1h'), (requests, ttl) => {
    const simulation = simulationOf(targets[0], ttl, 0);
    let [conversation, atMs, size, usd] = [NEW_CONVERSATION, 0, 20_000, 0];
    for (const [target, gapMs, growth] of requests) {
      [atMs, size] = [atMs + gapMs, size + growth];
      const copy = structuredClone(conversation);
      const { conversation: after, bills } = afterStep(
        conversation,
        send(simulation, target, { atMs, size, output: 500 }),
      );
      const { shared, lost, cold } = bills.cacheUsd;
      expect(conversation).toEqual(copy);
      expect([lost >= 0, cold <= shared + 1e-9, shared + lost <= total(bills.spend.usd)]).toEqual([true, true, true]);
      [conversation, usd] = [after, usd + total(bills.spend.usd)];
    }
    expect(usd).toBeCloseTo(simulation.usd, 9);
  });
});
