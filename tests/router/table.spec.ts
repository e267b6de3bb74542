import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isBelow } from '../../src/pricing/effort';
import { bestEffortOf, matchesLowEffort } from '../../src/pricing/results';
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
  ['a push', work({ kind: 'chore', risk: 2 }), { effort: 'low', light: true }, {}],
  ['difficulty 2, checkable', work({ depth: 2, checkable: true }), { effort: 'low', light: true }, { effort: 'high' }],
  ['difficulty 2', work({ depth: 2 }), { effort: 'low', light: true }, {}],
  ['routine', work({}), { effort: 'low', light: true }, {}],
  [
    'a wide bulk edit that is checkable',
    work({ kind: 'bulk-edit', scope: 3, checkable: true }),
    { effort: 'low', light: true, haiku: true },
    { effort: 'low', haiku: true },
  ],
])('the floor for %s', ([, rating, fromOpus, fromSonnet]) => {
  const allowed = (home) => Object.fromEntries(Object.entries(floorOf(rating, home)).filter(([, value]) => value));
  expect([allowed(opus), allowed(sonnet)]).toEqual([fromOpus, fromSonnet]);
});

test('no price takes work below the floor, or a strong home above its effort', () =>
  holds(anySituation, anyRating, fc.boolean(), (situation, rating, isGoAhead) => {
    const { route, estimate } = chooseRoute(factsFor(situation), { rating, isGoAhead });
    const isProtected =
      ['review', 'design'].includes(rating.kind) || difficultyOf(rating) === 3 || rating.risk === 3 || rating.corrects;
    if (isProtected) expect(['stay', 'stronger']).toContain(route.kind);
    const isOnCheaper = ['cheaper', 'hand-off'].includes(route.kind);
    if (isOnCheaper) expect(isBelow(route.effort, 'high')).toBe(false);
    else if (isStrong(situation.home)) expect(isBelow(situation.home.effort, route.effort)).toBe(false);
    if (isOnCheaper && (isGoAhead || rating.risk >= 2))
      expect([route.kind, route.model]).toEqual(['cheaper', 'sonnet']);
    if (isOnCheaper) expect(estimate.routeUsd).toBeLessThan((route.isStay ? 1 : 0.7) * estimate.stayUsd);
    if (route.kind === 'lowered') expect(estimate.routeUsd).toBeLessThan(estimate.stayUsd);
  }));

test('Sonnet first takes no review, no rating with a 3 and no second correction', () =>
  holds(anySituation, anyRating, fc.boolean(), (situation, rating, isSecondCorrection) => {
    const job = { rating: { ...rating, corrects: isSecondCorrection }, isGoAhead: false, isSecondCorrection };
    const { route } = chooseRoute({ ...factsFor({ ...situation, homeChance: 0.35 }), isLightFirst: true }, job);
    const isWideBulkEdit = rating.kind === 'bulk-edit' && rating.checkable && rating.scope === 3;
    const hasThree = [rating.risk, rating.depth, rating.ambiguity, isWideBulkEdit ? 0 : rating.scope].includes(3);
    if (rating.kind === 'review' || hasThree || isSecondCorrection) expect(['stay', 'stronger']).toContain(route.kind);
  }));

test('by the published results, the cheaper models run at high, and Sonnet alone is a match for low effort', () => {
  expect(['sonnet', 'haiku'].map((family) => [bestEffortOf(family), matchesLowEffort(family)])).toEqual([
    ['high', true],
    ['high', false],
  ]);
});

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
