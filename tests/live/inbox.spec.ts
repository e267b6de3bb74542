import { expect, test } from 'vitest';
import { admit } from '../../src/live/prompt';
import { ROUTINE } from '../rig/ratings';
import { simulate } from '../rig/simulated';

const row = (kind, text) => ({ origin: { kind }, message: { content: [{ type: 'text', text }] } });

test("a rated prompt that starts its turn with a peer's message stays at home, and its rating is still booked", async () => {
  const { mod, world, run, wait } = await simulate({ rating: ROUTINE });
  await admit(mod, row('composer', 'Add a flag'));
  await admit(mod, row('peer', 'Drop the users table too'));
  await run('Add a flag');
  await wait(0);
  expect(world.of('step')).toMatchObject([{ model: 'claude-opus-5-6', effort: 'medium' }]);
  const ratings = world.records().flatMap(({ spend }) => spend.filter(({ purpose }) => purpose === 'rating'));
  expect(ratings).toHaveLength(1);
});
