import { join } from 'node:path';
import { expect } from 'vitest';
import { CHORE, REVIEW, RISKY, ROUTINE } from '../rig/ratings';
import { writeFile } from '../rig/sandbox';
import { carries, ranOn, test, where } from '../rig/wire';

const EFFORT_ONLY = { options: {} };
const [HOME, LOW] = ['opus-5-6 medium', 'opus-5-6 low'];
const PATH = '.claude/commands/flag.md';
const commandOf = (chars, end = 'Add the flag.') => `${'Mind the style guide. '.repeat(chars / 22)}\n\n${end}`;

test.for([20_000, 40_000])(
  'a command of %i characters is read whole once, and again only when its text or its arguments change',
  async (chars, { open }) => {
    const rig = await open({ ...EFFORT_ONLY, files: { [PATH]: commandOf(chars) } });
    rig.api.script('Add the flag.', { rating: ROUTINE });
    rig.api.script('Drop the table.', { rating: RISKY });
    const inNewSession = async (typed) => {
      const { steps, ratings } = await (await rig.headless()).send(typed);
      return [where(steps).join(), ratings.map((rating) => carries(rating, 'Add the flag.'))];
    };
    expect(await inNewSession('/flag')).toEqual([LOW, [true]]);
    expect(await inNewSession('/flag')).toEqual([LOW, []]);
    expect(await inNewSession('/flag now')).toEqual([LOW, [true]]);
    writeFile(join(rig.sandbox.project, PATH), commandOf(chars, 'Drop the table.'));
    expect(await inNewSession('/flag')).toEqual([HOME, [false]]);
  },
);

test('a longer command is not rated, and runs at home', async ({ start }) => {
  const { send, api } = await start({ ...EFFORT_ONLY, files: { [PATH]: commandOf(50_000) } });
  api.script('Add the flag.', { rating: ROUTINE });
  const { steps, ratings } = await send('/flag');
  expect([where(steps), ratings]).toEqual([[HOME], []]);
});

test('a damaged file of ratings costs one more rating', async ({ open }) => {
  const rig = await open({ ...EFFORT_ONLY, files: { [PATH]: commandOf(1000) } });
  writeFile(join(rig.sandbox.configDir, 'mods-logs/rightsize/store/ratings.json'), '{"commands": [');
  rig.api.script('Add the flag.', { rating: ROUTINE });
  expect(await ranOn((await rig.headless()).send, '/flag')).toBe(LOW);
});

test.for([
  ['that its first words give away', 'Review the changes on this branch'],
  ['that is rated', 'Have a careful look over the branch'],
])('after a review %s, a chore is lowered, and a go-ahead is not', async ([, review], { start }) => {
  for (const [next, rating, place] of [
    ['run the tests', CHORE, LOW],
    ['yes', { ...CHORE, assents: true }, HOME],
  ]) {
    const { send } = await start(EFFORT_ONLY);
    await send(review, { rating: REVIEW });
    expect(await ranOn(send, next, { rating })).toBe(place);
  }
});
