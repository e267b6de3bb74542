import { existsSync, readFileSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { dayOf } from '../../src/store/calendar';
import { LOOKUP, ROUTINE } from '../rig/ratings';
import { writeFile } from '../rig/sandbox';
import { EVENING, HOUR, MINUTE, STORE, simulate } from '../rig/simulated';
import { recordsIn, storedTurns, storeOf } from '../rig/stored';
import { until } from '../rig/until';
import { NO_SONNET, ranOn, test } from '../rig/wire';

const figures = async (send) => JSON.parse((await send('/rightsize report json')).text.replace(/^[^{]*/, ''));

test('a start reads no day of the store before its first turn, and later one file at a time', async () => {
  const earlier = await simulate({ tokens: 30_000 });
  await earlier.prompt({ rating: ROUTINE });
  const { disk } = earlier.world;
  const [record] = earlier.world.records();
  for (let at = 0; at < 200; at += 1) {
    const atMs = EVENING - (at % 2) * 24 * HOUR;
    disk.write(
      `${STORE}/days/${dayOf(atMs)}/${at}.json`,
      JSON.stringify({ version: 1, records: [{ ...record, id: `${at}`, atMs }] }),
    );
  }
  const times = [];
  const watched = (call) => (path) => {
    if (path.includes('/days')) times.push(Date.now());
    return call(path);
  };
  const { mod, prompt, wait } = await simulate({
    disk: { ...disk, read: watched(disk.read), list: watched(disk.list) },
  });
  await prompt();
  expect([times, mod.history.totals().sums.turns]).toEqual([[], 2]);

  await wait(MINUTE);
  expect([new Set(times).size, mod.history.totals().sums.turns]).toEqual([times.length, 202]);
});

test("a route that one process saw fail is paused from the next one's first prompt", async ({ open }) => {
  const rig = await open(NO_SONNET);
  const lookup = ['Where is the config?', { rating: LOOKUP }];
  const first = await rig.headless();
  for (let turn = 0; turn < 4; turn += 1) {
    expect(await ranOn(first.send, ...lookup)).toBe('haiku-5-5 high');
    await first.send('/rightsize bad');
  }
  await until(() => readFileSync(join(storeOf(rig.sandbox), 'recent.json'), 'utf8').split('"miss"').length > 4);
  await first.close();
  expect(await ranOn((await rig.headless()).send, ...lookup)).toBe('opus-5-6 low');
});

test('a large store is reported whole, less its one damaged record, and only old drafts are cleared', async ({
  open,
}) => {
  const rig = await open();
  const first = await rig.headless();
  await first.send('commit');
  const [record] = await storedTurns(rig.sandbox, 1);
  await first.close();
  const store = storeOf(rig.sandbox);
  const day = join(store, 'days', dayOf(record.atMs));
  for (let at = 0; at < 1500; at += 1)
    writeFile(join(day, `${at}.json`), { version: 1, records: [{ ...record, id: `${at}` }] });
  const { spend: _spend, ...damaged } = record;
  writeFile(join(day, 'mixed.json'), {
    version: 1,
    records: [
      { ...damaged, id: 'a' },
      { ...record, id: 'b' },
    ],
  });
  const drafts = [
    join(store, 'store.json.x.tmp'),
    join(store, 'totals', '2026-01-01.json.x.tmp'),
    join(day, 'x.tmp'),
    join(day, 'fresh.tmp'),
  ];
  for (const path of drafts) writeFile(path, '{');
  for (const path of drafts.slice(0, 3)) utimesSync(path, 0, Date.now() / 1000 - 120);

  const { send, notices } = await rig.headless();
  await until(() => !drafts.slice(0, 3).some(existsSync));
  expect(await figures(send)).toMatchObject({ turns: 1502, unreadFiles: 0, unreadRecords: 1 });
  expect((await send('/rightsize report')).text).toContain('Left out: 1 record of the store');
  expect([existsSync(drafts[3]), recordsIn(rig.sandbox).length, notices()]).toEqual([true, 1503, []]);
});
