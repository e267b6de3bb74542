// version-1/ is a store as that format first wrote it, and 0.2.0/ one as that release did. They never change: every later release has to open them whole.

import { readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { expect, test } from 'vitest';
import { BY_TOTALS } from '../../src/account/totals';
import { reportOf } from '../../src/report/figures';
import { modelFigures } from '../../src/report/tables';
import { createDays } from '../../src/store/days';
import { ROOT } from '../rig/claude';
import { EVENING, STORE, simulate } from '../rig/simulated';
import { filesIn } from '../rig/stored';
import { createWorld } from '../rig/world';

function released(name = 'version-1') {
  const folder = join(ROOT, 'tests', 'store', name);
  const { disk } = createWorld(Date.now);
  for (const path of filesIn(folder))
    disk.write([STORE, ...relative(folder, path).split(sep)].join('/'), readFileSync(path, 'utf8'));
  return disk;
}

const PAGE = `${STORE}/days/2027-01-10/3cbafa43-4c92-1.json`;
const FOLDED = `${STORE}/totals/2026-12-07.json`;

test('a version 1 store opens with its records, its folded totals and its preferences', async () => {
  const disk = released();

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

test('its turns are in the log, and in the report by project under no name', async () => {
  const { command } = await simulate({ disk: released() });
  const { projects } = JSON.parse(await command('report projects json'));
  expect(projects).toEqual([
    { name: null, turns: 2, spentUsd: expect.closeTo(2.53752, 6), savedUsd: expect.closeTo(-0.160376, 6) },
  ]);
  expect((await command('log')).match(/Why: /g)).toHaveLength(2);
});

test('a folded day keeps its spend and its file, and its estimated saving is left out and said to be', async () => {
  const disk = released();
  const { command, wait } = await simulate({ disk });
  await wait(60_000);
  expect((await command('report details')).replace(/\s+/g, ' ')).toContain(
    'net saving -$0.16, without 1 turn from before 0.1.3',
  );
  expect(disk.read(FOLDED)).toBe(released().read(FOLDED));
});

test('a store of 0.2.0 gives the figures that 0.2.0 gave, and a folded day has no model', async () => {
  const disk = released('0.2.0');
  const { command, said, wait } = await simulate({ disk });
  await wait(60_000);
  const { models, ...report } = JSON.parse(await command('report models json'));
  expect(report).toMatchObject({
    turns: 4,
    spentUsd: expect.closeTo(0.156788425, 9),
    savedUsd: expect.closeTo(0.075183358, 9),
    unreadFiles: 0,
    unreadRecords: 0,
  });
  expect(models.map(({ model }) => model).sort()).toEqual(['haiku-5.5', 'opus-5.6', 'sonnet-5.6']);
  expect(await command('report details')).toContain('$0.19 on 5 turns; net saving $0.086');
  expect([await command('route'), said]).toEqual([expect.stringContaining('Route off'), []]);

  const files = {
    exists: async (path) => disk.exists(path),
    read: async (path) => disk.read(path),
    list: async (path) => disk.list(path),
  };
  const days = await createDays({ files, folder: STORE }, BY_TOTALS).read({ nowMs: EVENING }).all;
  const all = reportOf(days, EVENING, { period: { kind: 'since', day: '2026-01-01' }, counted: days, rates: {} });
  expect(modelFigures(all).at(-1)).toMatchObject({
    model: null,
    spentUsd: expect.closeTo(days[0].totals.sums.spentUsd, 9),
  });
});

const haiku = { kind: 'cheaper', model: 'haiku', effort: 'medium' };
test.for([
  // $0.008 of output at low, less its rating and its playbook.
  ['a lowered turn is repriced', () => ({}), 0.008 * (1 / 0.67 - 1) - 0.0015 - 0.000856, 0],
  [
    'one with a miss that may have been ours is left out',
    ({ cacheUsd }) => ({ cacheUsd: { ...cacheUsd, if1h: 0.01 } }),
    0,
    1,
  ],
  ['so is one on another model', ({ decision }) => ({ decision: { ...decision, route: haiku } }), 0, 1],
  ['and one that was only watched', () => ({ isWatched: true }), 0, 1],
])(
  'from before 0.1.3, %s, whatever its estimate and its saved totals were',
  async ([, change, savedUsd, unpricedTurns]) => {
    const disk = released();
    const [turn] = JSON.parse(disk.read(PAGE)).records;
    turn.decision.estimate.stayUsd = 50;
    const page = JSON.stringify({ version: 1, records: [{ ...turn, ...change(turn) }] });
    disk.write(PAGE, page);
    const { totals } = JSON.parse(disk.read(FOLDED));
    disk.write(
      `${STORE}/totals/2027-01-10.json`,
      JSON.stringify({ version: 1, bytes: page.length, isFolded: false, totals }),
    );
    disk.write(`${STORE}/recent.json`, JSON.stringify({ version: 1, totals }));

    const { command, mod } = await simulate({ disk });
    expect(mod.history.totals().trials['lookup haiku-5.5']).toHaveLength(1);
    expect(JSON.parse(await command('report json'))).toMatchObject({
      turns: 1,
      spentUsd: expect.closeTo(1.2095, 6),
      savedUsd: expect.closeTo(savedUsd, 6),
      wouldHaveSavedUsd: 0,
      unpricedTurns,
      unreadRecords: 0,
    });
    expect((await command('report')).includes('Left out of the saving: 1 turn from before 0.1.3')).toBe(
      unpricedTurns > 0,
    );
    expect(disk.read(PAGE)).toBe(page);
  },
);
