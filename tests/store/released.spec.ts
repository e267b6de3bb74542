// version-1/ is a store as that format wrote it. It never changes: a later format has to open it whole.
import { readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../rig/claude';
import { STORE, simulate } from '../rig/simulated';
import { filesIn } from '../rig/stored';
import { createWorld } from '../rig/world';

test('a version 1 store opens with its records, its folded totals and its preferences', async () => {
  const folder = join(ROOT, 'tests', 'store', 'version-1');
  const { disk } = createWorld(Date.now);
  for (const path of filesIn(folder))
    disk.write([STORE, ...relative(folder, path).split(sep)].join('/'), readFileSync(path, 'utf8'));

  const { command, said } = await simulate({ disk });
  expect(JSON.parse(await command('report json'))).toMatchObject({
    turns: 2,
    spentUsd: expect.closeTo(2.53752, 6),
    savedUsd: expect.closeTo(-0.160376, 6),
    unreadFiles: 0,
    unreadRecords: 0,
  });
  expect(await command('report details')).toMatch(/150K after 3 h: \$1\.17.*All time +\$2\.55 on 3 turns/s);
  expect([await command('route'), said]).toEqual([expect.stringContaining('Route light'), []]);
});
