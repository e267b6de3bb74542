import { expect, test } from 'vitest';
import { dayOf } from '../../src/store/calendar';
import { EVENING, HOUR, MINUTE, STORE, simulate } from '../rig/simulated';

/** Ten days of one turn each, on a disk that takes a fifth of a second for a file of records. */
async function slowStore() {
  const earlier = await simulate({ tokens: 30_000 });
  await earlier.prompt();
  const [{ disk }, [record]] = [earlier.world, earlier.world.records()];
  for (let day = 1; day < 10; day += 1) {
    const atMs = EVENING - day * 24 * HOUR;
    disk.write(
      `${STORE}/days/${dayOf(atMs)}/a.json`,
      JSON.stringify({ version: 1, records: [{ ...record, id: `${day}`, atMs }] }),
    );
  }
  const reads = [];
  async function read(path) {
    if (path.includes('/days/')) await new Promise((resolve) => setTimeout(resolve, 200), reads.push(path));
    return disk.read(path);
  }
  const session = await simulate({ disk: { ...disk, read } });
  async function after(ms, command) {
    let text;
    void session.command(command).then((answer) => {
      text = answer.replace(/\s+/g, ' ');
    });
    await session.wait(ms);
    return text;
  }
  return { ...session, after, reads };
}

test('a report shows the latest days within a second, says which it lacks, and reads no day twice', async () => {
  const { after, wait, said, reads } = await slowStore();
  expect(await after(600, 'report days')).toMatch(/on 2 turns .*Still reading 8 days, from 2027-01-02 to 2027-01-09/);
  await after(0, 'report');
  await wait(MINUTE);
  expect([said.length, said[0], reads.length]).toEqual([1, expect.stringContaining('has now been read'), 10]);
  expect(await after(0, 'report')).toMatch(/on 10 turns(?!.*Still)/);
});

test('JSON waits until it is whole', async () => {
  const { after } = await slowStore();
  expect(JSON.parse(await after(5000, 'report json')).turns).toBe(10);
});
