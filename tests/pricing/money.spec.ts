import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { estimateUsd } from '../../src/conversation/estimate';
import { addSpend, priceRequest, spentUsd } from '../../src/pricing/spend';
import { addTokens, NO_TOKENS, tokensOf, total, usdOf } from '../../src/pricing/tokens';
import { anySituation, model, warmAt } from '../rig/facts';
import { anyText, holds } from '../rig/properties';

const TOY = { rates: { input: 1, write5m: 2, write1h: 3, read: 0.1, output: 10 } };
const anyTokens = fc.record(Object.fromEntries(Object.keys(NO_TOKENS).map((bucket) => [bucket, fc.nat(500_000)])));

describe('a request', () => {
  test('is priced in five buckets', () => {
    expect(usdOf(TOY, { input: 1e6, write5m: 1e6, write1h: 1e6, read: 1e6, output: 1e6 })).toBeCloseTo(16.1);
  });

  test('keeps 1 h writes apart from 5 min ones', () => {
    const usage = { input_tokens: 0, output_tokens: 0, cache_read_input_tokens: 0, cache_creation_input_tokens: 3e6 };
    const split = tokensOf({ ...usage, ephemeral_5m_input_tokens: 1e6, ephemeral_1h_input_tokens: 2e6 }, '5m');
    expect(usdOf(model('opus'), split)).toBeCloseTo(5 + 2 * 8);
    expect(usdOf(model('opus'), tokensOf(usage, '1h'))).toBeCloseTo(3 * 8);
  });

  test('on Haiku 5.5 costs five times as much, all of it, past 100,000 prompt tokens', () => {
    const at = (input) => usdOf(model('haiku'), { ...NO_TOKENS, input, read: 60_000, write1h: 40_000, output: 1e6 });
    expect(at(0)).toBeCloseTo(0.5086);
    expect(at(1)).toBeCloseTo(5 * 0.5086);
  });

  test('costs the sum of its parts where there is no tier', () =>
    holds(anyTokens, anyTokens, (a, b) => {
      expect(usdOf(TOY, addTokens(a, b))).toBeCloseTo(usdOf(TOY, a) + usdOf(TOY, b), 9);
    }));

  test('is never free, whatever the model is called', () =>
    holds(anyText, anyTokens, fc.option(fc.nat(3), { nil: undefined }), (name, tokens, ledgerUsd) => {
      const spend = priceRequest(model(name), { purpose: 'step', model: name, tokens }, ledgerUsd);
      expect(total(spend.usd) > 0).toBe(total(tokens) > 0);
    }));

  test('keeps its own tier and its count when it is added to others', () =>
    holds(fc.array(fc.tuple(fc.constantFrom('haiku', 'opus'), anyTokens)), (requests) => {
      const spends = requests.map(([name, tokens]) =>
        priceRequest(model(name), { purpose: 'step', model: name, tokens }),
      );
      const merged = spends.reduce(addSpend, []);
      expect(spentUsd(merged)).toBeCloseTo(spentUsd(spends), 9);
      expect(merged.reduce((sum, spend) => sum + spend.requests, 0)).toBe(requests.length);
    }));
});

describe('an estimate', () => {
  const toy = (key) => ({ model: { ...TOY, key, family: 'opus' }, effort: 'medium' });
  const [home, away] = [toy('home'), toy('away')];
  const step = { outputTokens: 0, growthTokens: 0, blocks: 3, durationMs: 0 };
  const situation = warmAt(home, 1e6, { step });

  test('at home is the reads, warm or cold, since every route pays the write', () => {
    expect(estimateUsd(situation, home, 4)).toBeCloseTo(0.4);
    expect(estimateUsd({ ...situation, caches: {} }, home, 4)).toBeCloseTo(0.4);
  });

  test('away has the write on the way out, unless that model is warm too', () => {
    expect(estimateUsd(situation, away, 4)).toBeCloseTo(3 + 0.3);
    const caches = { ...situation.caches, away: situation.caches.home };
    expect(estimateUsd({ ...situation, caches }, away, 4)).toBeCloseTo(0.4);
  });

  test('of a long turn away has the pings that keep home in reach, or else the rewrite', () => {
    expect(estimateUsd(situation, away, 10)).toBeCloseTo(3 + 0.9 + 2 * 0.1);
    expect(estimateUsd({ ...situation, canPing: false }, away, 10)).toBeCloseTo(3 + 0.9 + 2.9);
    expect(estimateUsd({ ...situation, caches: {} }, away, 10)).toBeCloseTo(3 + 0.9);
  });

  test('is positive, and grows with the steps', () =>
    holds(
      anySituation,
      fc.constantFrom('haiku', 'sonnet', 'opus'),
      fc.integer({ min: 1, max: 100 }),
      (facts, name, steps) => {
        const usd = (count) => estimateUsd(facts, { model: model(name), effort: 'medium' }, count);
        expect(usd(steps)).toBeGreaterThan(0);
        expect(usd(steps + 1)).toBeGreaterThan(usd(steps));
      },
    ));
});
