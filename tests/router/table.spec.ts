import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isBelow } from '../../src/pricing/effort';
import { NO_TOKENS } from '../../src/pricing/tokens';
import { difficultyOf } from '../../src/rater/rating';
import { chooseRoute, isStillCheaper, worthOfRating } from '../../src/router/choose';
import { floorOf, isStrong } from '../../src/router/floor';
import { anyRating, anySituation, factsFor, model, warmAt } from '../rig/facts';
import { holds } from '../rig/properties';
import { LOOKUP, rated } from '../rig/ratings';

const opus = { model: model('opus'), effort: 'high' };
const sonnet = { model: model('sonnet'), effort: 'xhigh' };
const work = (fields) => rated({ kind: 'feature', ...fields });

test.for([
  ['a review', work({ kind: 'review' }), {}, { stronger: 'high' }],
  ['difficulty 3', work({ scope: 2, risk: 2 }), {}, { stronger: 'medium' }],
  ['risk 3', work({ risk: 3 }), {}, { stronger: 'medium' }],
  ['design', work({ kind: 'design' }), {}, {}],
  ['a correction', work({ corrects: true }), {}, {}],
  ['risk 2', work({ risk: 2 }), {}, {}],
  ['a push', work({ kind: 'chore', risk: 2 }), { effort: 'low' }, {}],
  [
    'difficulty 2, checkable',
    work({ depth: 2, checkable: true }),
    { effort: 'low', cheaper: { light: 'medium' } },
    { effort: 'high' },
  ],
  ['difficulty 2', work({ depth: 2 }), { effort: 'low' }, {}],
  ['routine', work({}), { effort: 'low', cheaper: { light: 'low' } }, { cheaper: {} }],
  [
    'a wide bulk edit that is checkable',
    work({ kind: 'bulk-edit', scope: 3, checkable: true }),
    { effort: 'low', cheaper: { light: 'low', haiku: 'low' } },
    { effort: 'low', cheaper: { haiku: 'low' } },
  ],
])('the floor for %s', ([, rating, fromOpus, fromSonnet]) => {
  expect([floorOf(rating, opus), floorOf(rating, sonnet)]).toEqual([fromOpus, fromSonnet]);
});

test('no price takes work below the floor, or a strong home above its effort', () =>
  holds(anySituation, anyRating, fc.boolean(), (situation, rating, isGoAhead) => {
    const { route, estimate } = chooseRoute(factsFor(situation), { rating, isGoAhead });
    const isProtected =
      ['review', 'design'].includes(rating.kind) || difficultyOf(rating) === 3 || rating.risk === 3 || rating.corrects;
    if (isProtected) expect(['stay', 'stronger']).toContain(route.kind);
    if (isGoAhead || rating.risk >= 2) expect(['cheaper', 'hand-off']).not.toContain(route.kind);
    if (isStrong(situation.home)) expect(isBelow(situation.home.effort, route.effort)).toBe(false);
    if (['cheaper', 'hand-off'].includes(route.kind)) expect(estimate.routeUsd).toBeLessThan(0.7 * estimate.stayUsd);
    if (route.kind === 'lowered') expect(estimate.routeUsd).toBeLessThan(estimate.stayUsd);
  }));

test('a rating is skipped only where it would have changed nothing', () =>
  holds(anySituation, anyRating, (situation, rating) => {
    const facts = factsFor(situation);
    if (!worthOfRating({ ...facts, raters: [situation.home.model] }).couldPayFor(NO_TOKENS))
      expect(['stay', 'stronger']).toContain(chooseRoute(facts, { rating, isGoAhead: false }).route.kind);
  }));

test('a rating is worth buying only below the most that it could save', () => {
  const facts = { ...factsFor(warmAt(opus, 20_000)), permits: { lowered: true } };
  const { estimate } = chooseRoute(facts, { rating: { ...LOOKUP, steps: 100 }, isGoAhead: false });
  const mostUsd = estimate.stayUsd - estimate.routeUsd;
  // Sonnet's input costs $2 a million.
  const costing = (usd) => ({ ...NO_TOKENS, input: usd * 500_000 });
  expect([0.99, 1.01].map((share) => worthOfRating(facts).couldPayFor(costing(share * mostUsd)))).toEqual([
    true,
    false,
  ]);
});

test('a lookup leaves an 80K conversation for Haiku, but not a 150K one, where its price is five times', () => {
  const kindAt = (tokens) =>
    chooseRoute(factsFor(warmAt(opus, tokens)), { rating: LOOKUP, isGoAhead: false }).route.kind;
  expect([kindAt(80_000), kindAt(150_000)]).toEqual(['cheaper', 'lowered']);
});

test('a turn on Sonnet comes home once every step would need a ping', () => {
  const target = { model: model('sonnet'), effort: 'medium' };
  const situation = warmAt(opus, 200_000);
  const warm = { ...situation, caches: { ...situation.caches, ...warmAt(target, 200_000).caches } };
  expect(isStillCheaper(warm, target, 12, 5)).toBe(true);
  expect(isStillCheaper({ ...warm, step: { ...warm.step, blocks: 17 } }, target, 12, 5)).toBe(false);
});
