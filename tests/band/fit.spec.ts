import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fit } from '../../src/band/fit';
import { holds } from '../rig/properties';

const textOf = (line) => line.map((group) => group.map(({ text }) => text).join(' ')).join('  ');
const piece = (...texts) => ({ forms: texts.map((text) => (text ? [{ text }] : [])) });

test('pieces grow in turn, as far as the rows allow', () => {
  const pieces = [piece('a', 'aaaa', 'aaaaaaaa'), piece('', 'bbb')];
  expect([5, 9, 13].map((columns) => fit(pieces, columns, 1).map(textOf))).toEqual([
    ['aaaa'],
    ['aaaa  bbb'],
    ['aaaaaaaa  bbb'],
  ]);
});

test('no line is too wide, none is added past the limit, and nothing that must show is left out', () => {
  const anyPiece = fc.record({ lengths: fc.array(fc.nat(30), { minLength: 1, maxLength: 5 }), floats: fc.boolean() });
  holds(fc.array(anyPiece, { maxLength: 6 }), fc.integer({ min: 30, max: 160 }), (shapes, columns) => {
    const pieces = shapes.map(({ lengths, floats }, at) => ({
      ...piece(...lengths.toSorted((a, b) => a - b).map((length) => String(at).repeat(length))),
      floats,
    }));
    const least = fit(
      pieces.map((each) => ({ ...each, forms: each.forms.slice(0, 1) })),
      columns,
      2,
    );
    const lines = fit(pieces, columns, 2).map(textOf);
    expect(lines.filter((line) => line.length > columns)).toEqual([]);
    expect(lines.length).toBeLessThanOrEqual(Math.max(2, least.length));
    for (const [at, { forms }] of pieces.entries()) if (forms[0].length > 0) expect(lines.join()).toContain(String(at));
  });
});
