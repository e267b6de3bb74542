import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { unrealSchema, withNote } from '../../src/account/second-bills';
import { skipCompact } from '../../src/bills/compacts';
import { billOtherRoute } from '../../src/bills/other-route';
import { billStep, compactSaving } from '../../src/bills/requests';
import { NO_SAVING, worthOf } from '../../src/bills/saving';
import { afterCompact, afterStep, NEW_CONVERSATION } from '../../src/conversation/conversation';
import { sum } from '../../src/pricing/sum';
import { requestTokens, total } from '../../src/pricing/tokens';
import { send as simulate, simulationOf } from '../../src/replay/simulation';
import { model } from '../rig/facts';
import { holds } from '../rig/properties';

// Prices that can be multiplied in the head: a million tokens cost $1 to read and $11 to write at home.
const toy = (key, share) => ({
  key,
  family: key === 'home' ? 'opus' : 'haiku',
  rates: { input: 5 * share, write5m: 6 * share, write1h: 11 * share, read: share, output: 0 },
});
const [home, other] = [{ model: toy('home', 1) }, { model: toy('other', 0.1) }];
const HOUR = 3_600_000;
const M = 1e6;

const send = (simulation, ran, request) => ({
  ...simulate(simulation, ran, request),
  home: simulation.home,
  ran,
  ttl: simulation.ttl,
});

const NEW = { conversation: NEW_CONVERSATION, ...unrealSchema.parse({}) };

/** The conversation and its baseline after a step, with the step's `spend`, `cacheUsd` and `saving`. */
function bill(before, step, cause) {
  const result = afterStep(before.conversation, step);
  return { ...result, result, conversation: result.after, ...billStep(before.baseline, result, cause) };
}

/** Plays `[where, hours, read, written]`, in millions of tokens. `more` is true of each step and of its cause. */
function play(requests, start = NEW, more = {}) {
  return requests.reduce((before, [ran, hours, read, write]) => {
    const tokens = requestTokens('1h', { read: read * M, write: write * M });
    const step = { home, ran, tokens, nowMs: hours * HOUR, position: before.conversation.position + 3, ttl: '1h' };
    return bill(before, { ...step, ...more }, { usual: home, ...more });
  }, start);
}

test('each model has its own cache, and a request away has both bills', () => {
  const { conversation, spend, saving } = play([
    [home, 0, 0, 1],
    [other, 0, 0, 2],
  ]);
  expect(conversation).toMatchObject({
    tokens: 2 * M,
    requests: 2,
    caches: { home: { tokens: M }, other: { tokens: 2 * M } },
  });
  // Home would have read one million and written the other.
  expect([total(spend.usd), saving.priced]).toEqual([expect.closeTo(2.2), { cheaper: expect.closeTo(12 - 2.2) }]);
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
  expect(play([[home, 0, 0, 1], ...requests]).cacheUsd).toMatchObject(Object.fromEntries(close));
});

test('a ping that is read from spares the cold return', () => {
  const { conversation, baseline } = play([[home, 0, 0, 1]]);
  const caches = { home: { ...conversation.caches.home, atMs: 0.9 * HOUR } };
  const pinged = { baseline, conversation: { ...conversation, caches } };
  expect(play([[home, 1.5, 1, 0]], pinged).saving.priced).toEqual({ warm: expect.closeTo(10) });
});

test('a compact voids the caches and the size, and keeps the count', () => {
  expect(afterCompact(play([[home, 0, 0, 1]]).conversation)).toMatchObject({ caches: {}, tokens: 0, requests: 1 });
});

test('fed what a simulation sends, it gives that bill and leaves its input as it was', () => {
  const targets = ['opus', 'sonnet', 'haiku'].map((name) => ({ model: model(name), effort: 'medium' }));
  const request = fc.tuple(fc.constantFrom(...targets), fc.nat(2 * HOUR), fc.nat(30_000));
  holds(fc.array(request, { maxLength: 20 }), fc.constantFrom('5m', '1h'), (requests, ttl) => {
    const simulation = simulationOf(targets[0], ttl, 0);
    let [state, atMs, size, usd] = [NEW, 0, 20_000, 0];
    for (const [target, gapMs, growth] of requests) {
      [atMs, size] = [atMs + gapMs, size + growth];
      const copy = structuredClone(state);
      const step = send(simulation, target, { atMs, size, output: 500 });
      const after = bill(state, step, { usual: targets[0] });
      const { shared, lost, cold } = after.cacheUsd;
      expect(state).toEqual(copy);
      expect([lost >= 0, cold <= shared + 1e-9, shared + lost <= total(after.spend.usd)]).toEqual([true, true, true]);
      [state, usd] = [after, usd + total(after.spend.usd)];
    }
    expect(usd).toBeCloseTo(simulation.usd, 9);
  });
});

const savedBy = (...args) => worthOf(play(...args).saving, {}).byLever;
const warm = play([[home, 0, 0, 1]]);

test('a miss on the way home is ours in full, unless the prefix itself has gone', () => {
  const away = play([[other, 0.1, 0, 1]], warm);
  expect(savedBy([[home, 0.2, 0.1, 0.9]], away)).toEqual({ cheaper: expect.closeTo(-9) });
  expect(savedBy([[home, 0.2, 0, 1]], away)).toEqual({});
});

describe('behind a proxy, a miss that comes with a change of effort', () => {
  const at = (effort) => ({ ...home, effort });
  const cause = { usual: at('medium'), mayEffortRewrite: true, isFirst: true };
  const start = play([[at('medium'), 0, 0, 1]], NEW, cause);

  test.for([
    ['is ours', [[at('low'), 0.1, 0.1, 0.9]], {}, -9],
    ['is not, where Claude Code changed the tools', [[at('low'), 0.1, 0.1, 0.9]], { isPrefixChanged: true }, 0],
    ['is not yet, where nothing at all was read', [[at('low'), 0.1, 0, 1.1]], {}, 0],
    [
      'is then ours if the next change misses too',
      [
        [at('low'), 0.1, 0, 1.1],
        [at('medium'), 0.2, 1, 0.1],
      ],
      {},
      -10,
    ],
    [
      'and not if it does not',
      [
        [at('low'), 0.1, 0, 1.1],
        [at('medium'), 0.2, 1.1, 0],
      ],
      {},
      0,
    ],
  ])('%s', ([, requests, more, usd]) => {
    expect(savedBy(requests, start, { ...cause, ...more }).effort ?? 0).toBeCloseTo(usd);
  });
});

test('a note costs its write, and then its read in every request', () => {
  const noted = { ...warm, ...withNote(warm, 0.1 * M) };
  expect(savedBy([[home, 0.1, 1, 0.1]], noted)).toEqual({ notes: expect.closeTo(-1.1) });
  expect(
    savedBy(
      [
        [home, 0.1, 1, 0.1],
        [home, 0.2, 1.1, 0],
      ],
      noted,
    ),
  ).toEqual({ notes: expect.closeTo(-0.1) });
  expect(
    compactSaving(warm.conversation, warm.baseline, home, requestTokens('5m', { read: M }), { nowMs: 1000, ttl: '1h' }),
  ).toEqual(NO_SAVING);
});

describe('after a compact of ours from a million to a fifth', () => {
  const compacted = (fields) => ({
    conversation: afterCompact({ ...warm.conversation, lastCompact: { summaryTokens: 0 }, ...fields }),
    baseline: skipCompact(warm.baseline, 'compact'),
  });
  const first = [home, 0.1, 0, 0.2];

  test('what it left is written once, and the rest is never read again', () => {
    expect(savedBy([first], compacted())).toEqual({ compact: expect.closeTo(1 - 2.2) });
    expect(savedBy([first, [home, 0.2, 0.2, 0]], compacted())).toEqual({ compact: expect.closeTo(0.8) });
  });

  test('a part of what it grows by is taken to be read again, and is kept apart', () => {
    const { saving } = play([first, [home, 0.2, 0.2, 0.011]], compacted());
    // 4K of the 11K are written again, by a request of their own that reads a million.
    expect(worthOf(saving, {})).toMatchObject({
      measuredUsd: expect.closeTo(0.8),
      assumed: { readingAgainUsd: expect.closeTo(-1.044, 3) },
    });
  });

  test.for([
    ['at its threshold', { compactAtTokens: 1.05 * M }, [home, 0.2, 0.2, 0.1], 0.3],
    ['in an idle hour', { idleCompactAtTokens: 0.5 * M }, [home, 3, 0, 0.2], 3.1],
  ])('it saves no more once Claude Code would have compacted %s', ([, fields, second, hours]) => {
    const usd = savedBy([first, second, [home, hours, second[2] + second[3], 0]], compacted(fields)).compact ?? 0;
    expect(usd).toBeLessThanOrEqual(1e-9);
  });
});

test("watching counts the write of a route whose entry has gone out of the API's reach", () => {
  let [state, route] = [NEW, {}];
  for (const [at, target] of [other, ...Array(6).fill(home), other].entries()) {
    state = play([[home, at / 100, at ? 1 : 0, at ? 0 : 1]], state);
    route = billOtherRoute(route.state, state.result, {}, home, target);
  }
  expect(route.saving.priced).toEqual({ cheaper: expect.closeTo(1 - 1.1) });
});

const anyCount = fc.nat(300_000);

test('where rightsize did nothing the two bills are equal, whatever befell the cache', () => {
  const usual = { model: model('opus'), effort: 'medium' };
  const tokens = fc.record({ input: anyCount, write5m: anyCount, write1h: anyCount, read: anyCount, output: anyCount });
  holds(fc.array(fc.tuple(tokens, fc.nat(2 * HOUR), fc.nat(40)), { maxLength: 12 }), (requests) => {
    let [state, nowMs] = [NEW, 0];
    for (const [each, gapMs, blocks] of requests) {
      nowMs += gapMs;
      const step = {
        home: usual,
        ran: usual,
        tokens: each,
        nowMs,
        position: state.conversation.position + blocks,
        ttl: '5m',
      };
      state = bill(state, { ...step, mayEffortRewrite: true }, { usual });
      expect(state.saving).toEqual(NO_SAVING);
    }
  });
});

test('the spend and the saving add up to the bill of a simulation that stays, and watching gives the same saving', () => {
  const targets = ['opus', 'sonnet', 'fable'].map((name) => ({ model: model(name), effort: 'medium' }));
  const [usual] = targets;
  const request = fc.tuple(fc.constantFrom(...targets), fc.constantFrom(1, 10_000, 200_000, 2 * HOUR), fc.nat(30_000));
  holds(fc.array(request, { maxLength: 5 }), fc.constantFrom('5m', '1h'), (requests, ttl) => {
    const [routed, stayed] = [simulationOf(usual, ttl, 0), simulationOf(usual, ttl, 0)];
    let [acted, watched, otherRoute, saving, wouldSave] = [NEW, NEW, {}, NO_SAVING, NO_SAVING];
    let [atMs, size] = [0, 20_000];
    for (const [target, gapMs, growth] of requests) {
      [atMs, size, routed.prefixTokens, stayed.prefixTokens] = [atMs + gapMs, size + growth, 0, 0];
      const planned = { atMs, size, output: 500 };
      acted = bill(acted, send(routed, target, planned), { usual });
      watched = bill(watched, send(stayed, usual, planned), { usual });
      otherRoute = billOtherRoute(otherRoute.state, watched.result, {}, usual, target);
      [saving, wouldSave] = [sum(saving, acted.saving), sum(wouldSave, otherRoute.saving)];
    }
    for (const each of [saving, wouldSave]) expect(routed.usd + worthOf(each, {}).usd).toBeCloseTo(stayed.usd, 9);
  });
});
