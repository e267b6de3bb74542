import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sum } from '../../src/account/sum';
import { holds } from '../rig/properties';
import { ROUTINE } from '../rig/ratings';
import { EVENING, HOUR, STORE, simulate } from '../rig/simulated';

const DAY = 24 * HOUR;
const pathsIn = ({ files }, folder) => [...files.keys()].filter((path) => path.startsWith(`${STORE}/${folder}/`));
const figures = async ({ command }) => JSON.parse(await command('report json'));

async function storeWithTurn() {
  const session = await simulate({ tokens: 30_000 });
  await session.prompt({ rating: ROUTINE });
  return { disk: session.world.disk, before: await figures(session), details: await session.command('report details') };
}

test('a past day is read from its totals, and gives the same figures', async () => {
  const { disk, before } = await storeWithTurn();
  const later = await simulate({ disk, atMs: EVENING + 2 * DAY });
  expect(pathsIn(disk, 'totals')).toHaveLength(1);
  expect(await figures(later)).toEqual(before);
});

test('detail older than 30 days folds into totals, which are kept', async () => {
  const { disk, details } = await storeWithTurn();
  const later = await simulate({ disk, atMs: EVENING + 31 * DAY });
  expect([pathsIn(disk, 'days'), (await figures(later)).turns]).toEqual([[], 0]);
  const allTime = (text) => /All time.*/s.exec(text)[0];
  expect(allTime(await later.command('report details'))).toBe(allTime(details));
});

test.for([
  ['cut short', '{"version":1,"records":[{"ty'],
  ['from a newer version', '{"version":2,"records":[]}'],
])('a file that is %s is counted, kept, and hides no other', async ([, text]) => {
  const { disk, before } = await storeWithTurn();
  const path = pathsIn(disk, 'days')[0].replace('.json', '-other.json');
  disk.write(path, text);
  disk.write(`${path}.x.tmp`, '{');
  const later = await simulate({ disk, atMs: EVENING + DAY });
  expect(await figures(later)).toEqual({ ...before, unreadFiles: 1 });
  await simulate({ disk, atMs: EVENING + 40 * DAY });
  expect([disk.read(path), pathsIn(disk, 'days').length]).toEqual([text, 3]);
});

test.for(['a', 'z'])(
  'of two copies of a turn, the one that knows more of its helpers counts: file %s',
  async (name) => {
    const { disk, before } = await storeWithTurn();
    const [path] = pathsIn(disk, 'days');
    const [turn] = JSON.parse(disk.read(path)).records;
    const page = (helped) => JSON.stringify({ version: 1, records: [{ ...turn, helped: { count: 1, ...helped } }] });
    disk.remove(path);
    for (const file of ['a', 'z'])
      disk.write(
        path.replace('.json', `-${file}.json`),
        page(file === name ? { running: 0, usd: 0.01 } : { running: 1, usd: 0 }),
      );
    expect(await figures(await simulate({ disk }))).toEqual(before);
  },
);

test('files with a BOM, CRLF and blank lines read as clean ones do', async () => {
  const { disk, before } = await storeWithTurn();
  disk.write(`${STORE}/store.json`, '{"version":1,"preferences":{"pin":" Light"}}');
  for (const [path, text] of disk.files)
    disk.write(path, `\uFEFF\r\n${JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n')}\r\n\r\n`);
  const later = await simulate({ disk });
  expect([await figures(later), await later.command('route')]).toEqual([
    before,
    expect.stringContaining('Route light'),
  ]);
});

test('a turn stored twice, across a reload, counts once', async () => {
  const { disk, before } = await storeWithTurn();
  const [path] = pathsIn(disk, 'days');
  const { end: _end, ...unfinished } = JSON.parse(disk.read(path)).records[0];
  disk.write(path.replace('.json', '-z.json'), JSON.stringify({ version: 1, records: [unfinished] }));
  expect(await figures(await simulate({ disk }))).toEqual(before);
});

test('totals add up the same in any grouping', () => {
  const leaves = fc.dictionary(fc.constantFrom('a', 'b'), fc.integer(), { noNullPrototype: true });
  const tree = fc.record({ usd: fc.integer(), byName: leaves }, { noNullPrototype: true });
  holds(tree, tree, tree, (a, b, c) => {
    expect(sum(sum(a, b), c)).toEqual(sum(a, sum(b, c)));
  });
});
