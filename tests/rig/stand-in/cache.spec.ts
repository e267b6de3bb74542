import { expect, test } from 'vitest';
import { createCache } from './cache';

/** A conversation of so many blocks of about 1,000 tokens, marked for the cache at its end. */
function request(blocks, { model = 'claude-opus-5-6', ttl = '5m' } = {}) {
  const content = Array.from({ length: blocks }, (_, at) => ({ type: 'text', text: `${at}`.padEnd(3975, '.') }));
  content.at(-1).cache_control = { type: 'ephemeral', ttl };
  return { model, messages: [{ role: 'user', content }] };
}

test.for([
  ['a longer conversation reads the prefix', request(5), 0, 2000],
  ['another model does not', request(5, { model: 'claude-haiku-5-5' }), 0, 0],
  ['an entry 19 blocks back is in reach', request(21), 0, 2000],
  ['one 20 blocks back is not', request(22), 0, 0],
  ['it lives for five minutes', request(5), 299_000, 2000],
  ['and no longer', request(5), 300_000, 0],
])('%s', ([, second, nowMs, read]) => {
  const serve = createCache();
  expect(serve(request(2), { nowMs: 0 }).cache_creation.ephemeral_5m_input_tokens).toBe(2000);
  expect(serve(second, { nowMs }).cache_read_input_tokens).toBe(read);
});

test('a read renews an entry for its own lifetime', () => {
  const serve = createCache();
  const reads = [0, 3_000_000, 6_000_000, 9_700_000].map((nowMs) => serve(request(2, { ttl: '1h' }), { nowMs }));
  expect(reads.map((usage) => usage.cache_read_input_tokens)).toEqual([0, 2000, 2000, 0]);
});

test.for([
  ['5m', '1h', 0],
  ['1h', '5m', 2000],
])('after a %s write, a %s request reads %i tokens', ([first, second, read]) => {
  const serve = createCache();
  serve(request(2, { ttl: first }), { nowMs: 0 });
  expect(serve(request(3, { ttl: second }), { nowMs: 0 }).cache_read_input_tokens).toBe(read);
});
