import { expect, test } from 'vitest';
import { soak } from './soak';

test.for(['off', 'on'])(
  'with lightFirst %s, a short soak loses nothing, repeats nothing, leaks no route and reports its bill',
  async (lightFirst) => {
    const { problems, changed, stays, faults } = await soak({ turns: 50, seed: 2, lightFirst });
    expect([problems, changed > 5, stays > 0, faults > 0]).toEqual([[], true, true, true]);
  },
);
