import { expect } from 'vitest';
import { ROOT } from '../rig/claude';
import { ROUTINE } from '../rig/ratings';
import { filesIn, recordsIn, storedTurns, storeOf } from '../rig/stored';
import { timeWarp } from '../rig/time-warp';
import { test } from '../rig/wire';

test('a process whose clock is 60 days ahead removes nothing that is in use', async ({ open }) => {
  const rig = await open();
  const here = await rig.headless();
  await here.send('Add a flag', { rating: ROUTINE });
  const [{ id }] = await storedTurns(rig.sandbox, 1);

  const { plugin, advance } = timeWarp(rig);
  advance(60 * 86_400_000);
  await (await rig.headless({ plugins: [ROOT, plugin] })).report();
  expect(recordsIn(rig.sandbox).map((record) => record.id)).toContain(id);
  expect(filesIn(`${storeOf(rig.sandbox)}/sessions`)).toHaveLength(1);

  await here.send('Add a switch', { rating: ROUTINE });
  expect(await here.report()).toMatchObject({ turns: 2, spentUsd: expect.closeTo(rig.api.billUsd(), 6) });
});
