import { expect, test } from 'vitest';
import * as z from 'zod/mini';
import { createMemory, MAIN } from '../../src/host/memory';
import { runSpawn } from '../../src/live/tool';
import { counter } from '../../src/text/shapes';
import { weighOutcome } from '../../src/turn/mid-turn';
import { LOOKUP, RENAME, ROUTINE } from '../rig/ratings';
import { HOUR, simulate } from '../rig/simulated';

function filled(saved) {
  const memory = createMemory(saved);
  const cells = ['context', 'conversation', 'process'].map((lifetime) => memory.keep('part', lifetime, { n: counter }));
  const turns = memory.keepPerTurn('part', z.object({}));
  if (!saved) {
    for (const cell of cells) cell.set({ n: 1 });
    for (const chat of [MAIN, 'helper']) turns.open(chat, {});
  }
  return { memory, cells, left: () => [...cells.map((cell) => cell().n), ...Object.keys(turns.all())] };
}

test.for([
  ['a turn', (memory) => memory.endTurn('helper'), [1, 1, 1, MAIN]],
  ['the context', (memory) => memory.end('context'), [0, 1, 1, MAIN, 'helper']],
  ['the conversation', (memory) => memory.end('conversation'), [0, 0, 1, 'helper']],
])('the end of %s leaves only what outlasts it', ([, end, expected]) => {
  const { memory, left } = filled();
  end(memory);
  expect(left()).toEqual(expected);
});

test('a result that comes after its lifetime is dropped', () => {
  const { memory, cells } = filled();
  const held = cells[1]();
  memory.end('conversation');
  held.n = 5;
  expect(cells[1]().n).toBe(0);
});

test('a state that does not fit its schema begins anew, and takes no other with it', () => {
  const saved = { ...filled().memory.snapshot(), 'part conversation': { n: 'many' } };
  expect(filled(saved).left()).toEqual([1, 0, 1, MAIN, 'helper']);
});

test("every part's state comes through a reload as it was", async () => {
  const rateLimits = [{ kind: 'five_hour', percentUsed: 81, resetsAt: '2030-01-01T00:00:00Z' }];
  const setup = { rateLimits, options: { cheaperModel: 'automatic' } };
  const { mod, prompt, command, wait, world } = await simulate(setup);
  await prompt({ rating: RENAME });
  await prompt({ rating: LOOKUP });
  await wait(2 * HOUR);
  await prompt({ rating: ROUTINE });
  for (const args of ['retry', 'warm 8h', 'menu', 'dismiss compact', 'reset']) await command(args);
  await prompt({ rating: ROUTINE, isLeftRunning: true });
  for (const result of ['edit', 'red', 'failed']) await weighOutcome(mod, MAIN, { result, call: 1, output: 2 });
  await mod.playbooks.noteForEdit(MAIN, 'a.ts', { runner: 'vitest', folder: '', args: ['a.ts'] }, async () => true);
  mod.guard.open('helper', true, 1);
  await runSpawn(mod, { prompt: 'Look', provider: { plugin: 'engine' } }, new AbortController().signal);

  const before = JSON.parse(JSON.stringify(mod.memory.snapshot()));
  const filledIn = Object.values(before).filter((state) => Object.keys(state).length > 0);
  expect(filledIn.length).toBeGreaterThan(20);
  await mod.remember();
  const reloaded = await simulate({ ...setup, disk: world.disk, remembered: world.remembered, atMs: Date.now() });
  expect(reloaded.mod.memory.snapshot()).toEqual(before);
});
