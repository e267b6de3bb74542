import { expect, test } from 'vitest';
import { soak } from './soak';

test('a short soak loses nothing, repeats nothing, leaks no route and reports its bill', async () => {
  const { problems, changed, faults } = await soak({ turns: 50, seed: 2 });
  expect([problems, changed > 5, faults > 0]).toEqual([[], true, true]);
});
