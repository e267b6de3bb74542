import fc from 'fast-check';
import { cacheKeyOf } from '../../src/conversation/caches';
import { USUAL_STEP } from '../../src/conversation/estimate';
import { CATALOG, findModel } from '../../src/pricing/models';
import { KINDS } from '../../src/rater/rating';
import { NO_LIMITS } from '../../src/settings/limits';

// Facts for the pure rules.

export const model = (name) => findModel(CATALOG, name);

/** A conversation whose last request ran at home a moment ago. */
export function warmAt(home, contextTokens, fields = {}) {
  const caches = { [cacheKeyOf(home)]: { tokens: contextTokens, atMs: 0, position: 10 } };
  return {
    home,
    contextTokens,
    caches,
    nowMs: 0,
    position: 12,
    ttl: '1h',
    helperTtl: '5m',
    step: USUAL_STEP,
    canPing: true,
    ...fields,
  };
}

export const factsFor = (situation) => ({
  situation,
  minEffort: 'low',
  roster: { light: model('sonnet'), haiku: model('haiku'), heavy: model('opus') },
  raters: [model('sonnet')],
  limits: NO_LIMITS,
  permits: { lowered: true, cheaper: true, handOff: true, stronger: true },
  canKeepWarm: true,
  pace: 'usual',
  stepScale: 1,
  isPaused: () => false,
});

const level = fc.integer({ min: 0, max: 3 });
export const anyRating = fc.record(
  {
    kind: fc.constantFrom(...KINDS),
    scope: level,
    risk: level,
    ambiguity: level,
    depth: level,
    steps: fc.integer({ min: 1, max: 200 }),
    checkable: fc.boolean(),
    needsContext: fc.boolean(),
    continues: fc.boolean(),
    corrects: fc.boolean(),
    unsure: fc.constant(false),
  },
  { noNullPrototype: true },
);

const anyHome = fc.record({
  model: fc
    .constantFrom('fable', 'opus', 'claude-opus-5-5', 'claude-opus-4-8', 'sonnet', 'claude-sonnet-5', 'haiku')
    .map(model),
  effort: fc.constantFrom('low', 'medium', 'high', 'xhigh'),
});

export const anySituation = fc
  .tuple(anyHome, fc.integer({ min: 15_000, max: 400_000 }), fc.constantFrom('5m', '1h'), fc.nat(4_000_000))
  .map(([home, tokens, ttl, nowMs]) => warmAt(home, tokens, { ttl, nowMs }));
