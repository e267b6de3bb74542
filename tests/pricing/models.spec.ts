import fc from 'fast-check';
import { expect, test } from 'vitest';
import { catalogFor } from '../../src/pricing/billing';
import { labelOf } from '../../src/pricing/model-id';
import { CATALOG, findModel } from '../../src/pricing/models';
import { model } from '../rig/facts';
import { anyText, holds } from '../rig/properties';

test('every row is found under each way of writing its id', () =>
  holds(
    fc.constantFrom(...CATALOG.rows),
    fc.constantFrom('', 'anthropic.', 'us.anthropic.', 'publishers/anthropic/models/'),
    fc.constantFrom('', '-20260101', '@20260101', '-20260101-v1:0', '-v1:0', '[1m]'),
    ({ family, version, rates }, prefix, suffix) => {
      const id = `${prefix}claude-${family}-${version.replace('.', '-')}${suffix}`;
      expect(model(id)).toMatchObject({ key: `${family}-${version}`, rates, priceSource: 'listed' });
      expect(model(id.toUpperCase()).key).toBe(`${family}-${version}`);
    },
  ));

test('a match never crosses a version number', () => {
  expect(model('claude-opus-5-10')).toMatchObject({
    key: 'opus-5.10',
    priceSource: 'family',
    effort: { holdsUpAtLow: false },
  });
  expect(model('claude-opus-4-0')).toMatchObject({ key: 'opus-4', priceSource: 'listed' });
  expect(model('claude-3-5-haiku-20241022')).toMatchObject({ key: 'haiku-3.5', priceSource: 'family' });
});

test('[1m] widens an old window', () => {
  expect(['claude-sonnet-4-6', 'claude-sonnet-4-6[1m]'].map((id) => model(id).windowTokens)).toEqual([
    200_000, 1_000_000,
  ]);
});

test('on a cloud provider aliases lag and effort rewrites the cache', () => {
  const catalog = catalogFor({
    noCaching: {},
    providers: [undefined, 'TRUE'],
    aliases: { opus: 'us.anthropic.claude-opus-5-6-v1:0' },
  });
  expect(findModel(catalog, 'haiku').key).toBe('haiku-4.5');
  expect(findModel(catalog, 'opus')).toMatchObject({ key: 'opus-5.6', effort: { keepsCache: false } });
});

test.for([
  ['https://api.anthropic.com', false],
  ['https://api.anthropic.com.example.invalid', true],
  ['https://gateway.example.invalid/v1', true],
])('%s is a gateway: %s', ([baseUrl, isGateway]) => {
  expect(catalogFor({ providers: [], aliases: {}, noCaching: {}, baseUrl }).doesEffortRewriteCache).toBe(isGateway);
});

test('a label is short plain text, whatever the name', () =>
  holds(anyText, (name) => {
    expect(labelOf(name)).toMatch(/^[\w.:/@ -]{0,40}$/);
  }));
