import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';
import { CHORE, RISKY } from '../rig/ratings';
import { recordedUsd, recordsIn, storedTurns } from '../rig/stored';
import { requestsOf, test, where } from '../rig/wire';

test("a changed setting reloads the mod, which still knows the task's risk and the last turn", async ({ open }) => {
  const rig = await open({ preferences: { shown: ['welcome', 'sonnet'] } });
  const { type, shows } = await rig.terminal();
  await type('Migrate the billing tables', { rating: RISKY, answer: 'Migrated.' });
  await storedTurns(rig.sandbox, 1);
  await type('/rightsize set band always');
  await shows('band is now always');
  await sleep(2000);
  await shows('Kept Opus 5.6 at medium effort: risky work');

  await type('Run the formatter', { rating: CHORE });
  const [, turn] = await storedTurns(rig.sandbox, 2);
  expect([turn.rated.rating.risk, where(requestsOf(rig.api, 'step')).at(-1)]).toEqual([3, 'opus-5-6 medium']);
  await type('/rightsize report');
  await shows('Spent');
  const records = recordsIn(rig.sandbox);
  expect(records.filter((record) => record.type === 'turn')).toHaveLength(2);
  expect(recordedUsd(records)).toBeCloseTo(rig.api.billUsd(), 6);
});
