import fc from 'fast-check';
import { expect, test } from 'vitest';
import { grid, layOut, table, unbroken } from '../../src/text/page';
import { holds } from '../rig/properties';

const words = (most) =>
  fc.array(fc.stringMatching(/^[a-z$.\d]{1,10}$/), { minLength: 1, maxLength: most }).map((all) => all.join(' '));
const block = fc.oneof(
  words(40),
  words(20).map(unbroken),
  fc.array(fc.tuple(words(2), words(30)), { minLength: 1 }).map(table),
  fc.array(fc.tuple(words(1), words(1), words(12)), { minLength: 1 }).map((rows) => grid(rows)),
);

test('a page keeps every word, in order, within any width', () => {
  holds(fc.array(block), fc.integer({ min: 24, max: 100 }), (blocks, width) => {
    const text = layOut(blocks, width);
    const given = blocks.flatMap((each) => each.table ?? each.grid ?? each).flat();
    expect(text.match(/\S+/g)).toEqual(given.join(' ').match(/\S+/g));
    expect(text.split('\n').filter((line) => line.length > width)).toEqual([]);
  });
});

test('a grid drops its spare column only where room is short', () => {
  const blocks = [grid([['name', '#'.repeat(18), '1.00']], 1)];
  expect([layOut(blocks, 30), layOut(blocks, 29)]).toEqual([`name  ${'#'.repeat(18)}  1.00`, 'name  1.00']);
});
