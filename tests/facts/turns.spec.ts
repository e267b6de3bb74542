import { expect, test } from 'vitest';
import { fromStored, toStored } from '../../src/account/records';
import { asWatched, jobKindOf } from '../../src/facts/turn';
import { createTurns } from '../../src/facts/turns';
import { createMemory } from '../../src/host/memory';

const home = { model: 'opus', effort: 'medium' };
const turnOn = (id, kind) => ({
  id,
  type: 'turn',
  home,
  decision: { route: { kind, model: 'haiku' }, reason: { kind: 'price' }, trustKey: 'key' },
});

test('a watched turn stays at home, is no job and not on trial, and is stored with the decision that it did not follow', () => {
  const chosen = turnOn('a', 'hand-off');
  const watched = asWatched(chosen);
  expect([watched.decision.route, watched.decision.trustKey, jobKindOf(watched)]).toEqual([
    { kind: 'stay', ...home },
    undefined,
    undefined,
  ]);
  expect(toStored(watched)).toEqual({ ...chosen, isWatched: true });
  expect(fromStored(toStored(watched))).toMatchObject(watched);
});

test('a job can be found after later turns and a /clear, and any other turn only while it is the last', () => {
  const memory = createMemory();
  const turns = createTurns(memory);
  for (const turn of [turnOn('job', 'hand-off'), turnOn('first', 'stay'), turnOn('second', 'stay')])
    turns.setLast(turn);
  expect([turns.last().id, turns.byId('first')]).toEqual(['second', undefined]);
  memory.end('conversation');
  expect([turns.last(), turns.job('job').id]).toEqual([undefined, 'job']);
});
