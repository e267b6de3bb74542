import fc from 'fast-check';
import { expect, test } from 'vitest';
import { serve } from '../../src/conversation/caches';
import { promptTokens, TTL_MS, writtenTokens } from '../../src/pricing/tokens';
import { model } from '../rig/facts';
import { holds } from '../rig/properties';

const at = (name, effort = 'medium') => ({ model: model(name), effort });
const [OPUS, SONNET] = [at('opus'), at('sonnet')];
const { caches: WARM } = serve({}, OPUS, { nowMs: 0, position: 10, ttl: '5m' }, 1000);

test.for([
  ['the same model a moment later', OPUS, {}, {}, 1000],
  ['another effort', at('opus', 'low'), {}, {}, 1000],
  ['another model', SONNET, {}, {}, 0],
  ['a request after five minutes', OPUS, { nowMs: 300_000 }, {}, 0],
  ['one 17 blocks on', OPUS, { position: 27 }, {}, 1000],
  ['one 18 blocks on', OPUS, { position: 28 }, {}, 0],
  ['the same with the entry kept in reach', OPUS, { position: 28 }, { isInReach: true }, 1000],
  ['one that was cut back behind the entry', OPUS, { position: 9 }, {}, 0],
  ['another model that has the prefix', SONNET, {}, { sharedTokens: 300 }, 300],
])('what %s reads', ([, target, moment, extras, read]) => {
  const { tokens } = serve(WARM, target, { nowMs: 1000, position: 13, ttl: '5m', ...moment }, 1500, extras);
  expect(tokens).toEqual({ input: 0, read, write5m: 1500 - read, write1h: 0, output: 0 });
});

test('on an older model each effort has a cache of its own', () => {
  const moment = { nowMs: 0, position: 0, ttl: '1h' };
  const { caches } = serve({}, at('claude-opus-4-8'), moment, 1000);
  expect(['medium', 'low'].map((effort) => serve(caches, at('claude-opus-4-8', effort), moment, 1000).isHit)).toEqual([
    true,
    false,
  ]);
});

const anyTarget = fc.constantFrom(OPUS, SONNET, at('haiku'));
const anyRequests = fc.array(fc.tuple(anyTarget, fc.nat(400_000), fc.nat(25), fc.nat(30_000)), { maxLength: 20 });
const anyTtl = fc.constantFrom('5m', '1h');

/** Serves a growing conversation, and hands `check` each request with the caches before it. */
function play(requests, ttl, check) {
  let [caches, moment, size] = [{}, { nowMs: 0, position: 0, ttl }, 1000];
  for (const [target, gapMs, blocks, growth] of requests) {
    moment = { ttl, nowMs: moment.nowMs + gapMs, position: moment.position + blocks };
    size += growth;
    const served = serve(Object.freeze(caches), target, moment, size);
    check(served, { caches, target, moment, size });
    caches = served.caches;
  }
}

test('every token is read or written once, and the same request again reads them all', () => {
  holds(anyRequests, anyTtl, (requests, ttl) =>
    play(requests, ttl, ({ tokens, caches }, { target, moment, size }) => {
      expect([promptTokens(tokens), tokens[`write${ttl}`]]).toEqual([size, size - tokens.read]);
      expect(writtenTokens(serve(caches, target, moment, size).tokens)).toBe(0);
    }),
  );
});

test('a request reads just what the last one on its model sent, if that is alive and in reach', () => {
  holds(anyRequests, anyTtl, (requests, ttl) => {
    const last = new Map();
    play(requests, ttl, ({ tokens }, { target, moment, size }) => {
      const before = last.get(target);
      const isFound = before && moment.nowMs - before.nowMs < TTL_MS[ttl] && moment.position - before.position < 18;
      expect(tokens.read).toBe(isFound ? before.size : 0);
      last.set(target, { ...moment, size });
    });
  });
});

test('waiting longer, or going further, never reads more', () => {
  holds(anyRequests, anyTtl, fc.nat(4_000_000), fc.nat(20), (requests, ttl, ms, blocks) =>
    play(requests, ttl, ({ tokens }, { caches, target, moment, size }) => {
      const later = { ttl, nowMs: moment.nowMs + ms, position: moment.position + blocks };
      expect(serve(caches, target, later, size).tokens.read).toBeLessThanOrEqual(tokens.read);
    }),
  );
});
