import fc from 'fast-check';
import { expect, test } from 'vitest';
import { trialsOf } from '../../src/account/lessons';
import { chooseRoute } from '../../src/router/choose';
import { HOME_KEY, joinTrials, pauseOf, trustKey } from '../../src/router/trust';
import { factsFor, model, warmAt } from '../rig/facts';
import { LOOKUP } from '../rig/ratings';

const trials = (letters) =>
  [...letters].map((letter, id) => ({ id: String(id), result: { h: 'hit', m: 'miss', s: 'skip' }[letter] }));

test.for([
  ['m', '', undefined],
  ['hhhhm', '', undefined],
  ['mhhhhmhhhhmhhhhm', '', undefined],
  ['mmmm', '', 10],
  ['mmmmsssssssss', '', 1],
  ['mmmmssssssssss', '', undefined],
  ['mmmmssssssssssmm', '', undefined],
  ['mmmmssssssssssmmmm', '', 10],
  ['mmmm', 'mh'.repeat(50), undefined],
])('after %s, with %s at home, a pause has %s prompts left', ([own, home, left]) => {
  expect(pauseOf({ key: trials(own), [HOME_KEY]: trials(home) }, 'key')?.promptsLeft).toBe(left);
});

/** Whether each of so many eligible prompts found its route paused. Every one is followed by a prompt at home. */
function played(seed, prompts, homeMisses, routeMisses) {
  const draws = fc.sample(fc.noBias(fc.nat(9999)), { seed, numRuns: 2 * (prompts + 50) }).map((draw) => draw / 1e4);
  const result = (share) => (draws.pop() < share ? 'miss' : 'hit');
  const all = {};
  const note = (key, outcome) => {
    all[key] = joinTrials(all[key], [{ id: String(draws.length), result: outcome }]);
  };
  for (let before = 0; before < 50; before += 1) note(HOME_KEY, result(homeMisses));
  return Array.from({ length: prompts }, () => {
    const isPaused = pauseOf(all, 'key') !== undefined;
    note('key', isPaused ? 'skip' : result(routeMisses));
    note(HOME_KEY, result(homeMisses));
    return isPaused;
  });
}

const SEEDS = Array.from({ length: 100 }, (_, at) => at + 1);

test.for([0.05, 0.1, 1 / 7, 0.2, 0.3])(
  'with %f of misses on both sides, under one prompt in twenty is paused',
  (share) => {
    const prompts = SEEDS.flatMap((seed) => played(seed, 200, share, share));
    expect(prompts.filter(Boolean).length / prompts.length).toBeLessThan(0.05);
  },
);

test.for([0.05, 1 / 7])('against %f at home, a route that misses half is paused within about ten turns', (share) => {
  const turns = SEEDS.map((seed) => played(seed, 80, share, 0.5).indexOf(true)).sort((a, b) => a - b);
  expect(turns[0]).toBeGreaterThan(1);
  expect(turns[SEEDS.length / 2]).toBeLessThanOrEqual(10);
});

test('a new version of a model has a fresh record', () => {
  const facts = {
    ...factsFor(warmAt({ model: model('opus'), effort: 'medium' }, 30_000)),
    isPaused: (key) => key === trustKey('lookup', 'haiku-5.5'),
  };
  const newer = { ...facts, roster: { haiku: model('claude-haiku-5-6') } };
  expect([facts, newer].map((each) => chooseRoute(each, { rating: LOOKUP }).route.kind)).toEqual([
    'lowered',
    'cheaper',
  ]);
});

test.for([
  ['a plain answer', {}, 'hit'],
  ['green tests after edits', { work: { edits: 2, check: 'green' } }, 'hit'],
  ['a bug reproduced', { work: { edits: 0, check: 'red' } }, 'hit'],
  ['red tests after edits', { work: { edits: 1, check: 'red' } }, 'miss'],
  ['a raise', { moves: [{ cause: { kind: 'stuck' } }] }, 'miss'],
  ['a red check that home took over', { moves: [{ cause: { kind: 'red-check' } }] }, 'miss'],
  ['edits with no check', { work: { edits: 1 } }, undefined],
  ['an interrupt', { end: { reason: 'aborted' } }, undefined],
  ['a model that failed', { moves: [{ cause: { kind: 'model-failed' } }] }, undefined],
])('%s', ([, fields, result]) => {
  const decision = { route: { kind: 'cheaper' }, trustKey: 'key' };
  for (const type of ['turn', 'helper']) {
    const record = { type, decision, moves: [], work: { edits: 0 }, end: { reason: 'answer' }, ...fields };
    expect(trialsOf(record).key?.[0].result).toBe(result);
  }
});
