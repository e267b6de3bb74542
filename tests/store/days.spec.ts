import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sum } from '../../src/pricing/sum';
import { holds, holdsAsync } from '../rig/properties';
import { ROUTINE } from '../rig/ratings';
import { EVENING, HOUR, MINUTE, STORE, simulate } from '../rig/simulated';

const DAY = 24 * HOUR;
const pathsIn = ({ files }, folder) => [...files.keys()].filter((path) => path.startsWith(`${STORE}/${folder}/`));
const figures = async ({ command }) => JSON.parse(await command('report json'));

/** A session that has had the time to read the store in the background. */
async function settled(setup) {
  const session = await simulate(setup);
  await session.wait(MINUTE);
  return session;
}

async function storeWithTurn() {
  const session = await simulate({ tokens: 30_000 });
  await session.prompt({ rating: ROUTINE });
  return { disk: session.world.disk, before: await figures(session), details: await session.command('report details') };
}

test('a past day is read from its totals, and gives the same figures', async () => {
  const { disk, before } = await storeWithTurn();
  const later = await settled({ disk, atMs: EVENING + 2 * DAY });
  expect(pathsIn(disk, 'totals')).toHaveLength(1);
  expect(await figures(later)).toEqual(before);
});

test('detail older than 30 days folds into totals, which are kept', async () => {
  const { disk, details } = await storeWithTurn();
  const later = await settled({ disk, atMs: EVENING + 31 * DAY });
  expect([pathsIn(disk, 'days'), (await figures(later)).turns]).toEqual([[], 0]);
  const allTime = (text) => /All time.*/s.exec(text)[0];
  expect(allTime(await later.command('report details'))).toBe(allTime(details));
});

test('a day that was folded too soon takes the records that come later, each once', async () => {
  const session = await simulate({ tokens: 30_000 });
  const { disk } = session.world;
  await session.prompt({ rating: ROUTINE });
  const [page] = pathsIn(disk, 'days');
  const first = JSON.parse(disk.read(page));
  await settled({ disk, atMs: EVENING + 60 * DAY });
  expect(pathsIn(disk, 'days')).toEqual([]);

  // The writer, which is still running, saves its file again with one more turn.
  disk.write(page, JSON.stringify({ ...first, records: [...first.records, { ...first.records[0], id: 'later' }] }));
  const today = await settled({ disk });
  await today.prompt();
  expect((await figures(today)).turns).toBe(3);
  const before = await today.command('report details');
  expect((await figures(await settled({ disk, atMs: EVENING + DAY }))).turns).toBe(3);
  const later = await settled({ disk, atMs: EVENING + 31 * DAY });
  const allTime = (text) => /All time.*/s.exec(text)[0];
  expect([pathsIn(disk, 'days'), allTime(await later.command('report details'))]).toEqual([[], allTime(before)]);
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
  await settled({ disk, atMs: EVENING + 40 * DAY });
  expect([disk.read(path), pathsIn(disk, 'days').length]).toEqual([text, 2]);
});

/** Every way into a value, as lists of keys. */
const waysInto = (value) =>
  Object.entries(value).flatMap(([key, inner]) => [
    [key],
    ...(inner && typeof inner === 'object' ? waysInto(inner).map((way) => [key, ...way]) : []),
  ]);

test('a record with any field missing or wrong is read or counted, hides no other, and is never folded away', async () => {
  const { disk, before } = await storeWithTurn();
  const [path] = pathsIn(disk, 'days');
  const [sound] = JSON.parse(disk.read(path)).records;
  const { command } = await simulate({ disk });
  const page = (record) => JSON.stringify({ version: 1, records: [record, sound] });
  await holdsAsync(
    fc.constantFrom(...waysInto(sound)),
    fc.constantFrom(undefined, null, 'text', [], -1),
    async (way, wrong) => {
      const record = { ...structuredClone(sound), id: 'other' };
      way.slice(0, -1).reduce((value, key) => value[key], record)[way.at(-1)] = wrong;
      disk.write(path, page(record));
      const text = await command('report json');
      const { turns, unreadRecords, unreadFiles } = JSON.parse(text);
      expect([turns + unreadRecords, unreadFiles, /Usd":null/.test(text)]).toEqual([2, 0, false]);
      expect(await command('report details')).not.toMatch(/NaN|undefined|error/);
    },
  );

  disk.write(path, page({ type: 'turn' }));
  expect(await figures({ command })).toEqual({ ...before, unreadRecords: 1 });
  await settled({ disk, atMs: EVENING + 40 * DAY });
  expect(disk.read(path)).toBe(page({ type: 'turn' }));
});

test.for(['', '{"version":1,"totals":{}}'])('recent totals that read %j are made again from the days', async (text) => {
  const { disk } = await storeWithTurn();
  disk.write(`${STORE}/recent.json`, text);
  const { said } = await settled({ disk });
  expect([(await simulate({ disk })).mod.history.totals().sums.turns, said]).toEqual([1, []]);
});

test.for(['a', 'z'])(
  'of two copies of a turn, the one that knows more of its helpers counts: file %s',
  async (name) => {
    const { disk, before } = await storeWithTurn();
    const [path] = pathsIn(disk, 'days');
    const [turn] = JSON.parse(disk.read(path)).records;
    const page = (helped) =>
      JSON.stringify({
        version: 1,
        records: [{ ...turn, helped: { model: 'haiku', count: 1, wasUnsure: false, ...helped } }],
      });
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
