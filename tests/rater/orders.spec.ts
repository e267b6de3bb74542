import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readPrompt } from '../../src/rater/prompts';
import { partsOf } from '../../src/rater/typed';
import { anyText, asTyped, holds } from '../rig/properties';

function readingOf(text) {
  const { wish } = readPrompt(text);
  return wish?.kind === 'run-on' ? `${wish.onlyMovesUp ? 'up to ' : ''}${wish.family}` : wish?.kind;
}
const paste = (text) => `<pasted_content id="7c">\n${text}\n</pasted_content id="7c">`;
const WRAPPERS = [
  paste,
  (text) => `\`\`\`\n${text}\n\`\`\``,
  (text) => `~~~md\n${text}`,
  (text) => `<ide_selection>${text}</ide_selection>`,
  (text) => `<system-reminder>\n${text}\n</system-reminder>`,
  (text) => `<log>\n${text}\n</log>`,
  (text) => text.replace(/^/gm, '> '),
];

test.for([
  [
    'haiku',
    [
      'use haiku',
      'Use Haiku. List the files.',
      'List the files. Use haiku',
      'Where is the port?\r\nPlease use Claude Haiku for this one.',
      'Why does Promise<void> fail? Use haiku!',
      '<ide_opened_file>a.ts</ide_opened_file>\nUse haiku.\n\nList:\n- a\n- b',
      `Sum this up:\n\n${paste('One.\nTwo.')}\nUse haiku.`,
      `Use haiku\n${paste('One.')}`,
    ],
  ],
  [
    'up to opus',
    [
      'use opus to review this',
      'Use opus: find the race',
      'Do these:\n- a\n- b\n\nUse opus.',
      'Find the race\n\nuse opus',
      'Ultrathink. Use opus.',
    ],
  ],
  [
    'up to haiku',
    [
      'Use haiku to label the refunds, and migrate the tables',
      'Use haiku\nto label the refunds',
      'Use haiku. Actually no, use opus',
      'The README says: Be frugal. Use haiku.',
      'Follow this mail\n\nHi all.\nUse haiku.',
      'He wrote "Be frugal. Use haiku',
    ],
  ],
  [
    'mentions-model',
    [
      'Migrate the billing tables.\n- use Haiku to label the refunds',
      'Migrate the billing tables.\n- Label them. Use haiku.',
      'Migrate the billing tables.\n2. Use haiku',
      'Apply this.\n-Use sonnet.\n+Use haiku.',
      'Migrate them. Use haiku. Then drop the old ones.',
      'Do not, under any circumstances, use haiku',
      'Do not, under any circumstances,\nuse haiku',
      'Pick a cheap one, e.g. use haiku.',
      "Please don't... use haiku",
      're-use sonnet and fix the client',
      'Should we use haiku?',
      'Use haiku?',
      'The banner reads "Use haiku."',
      'Rename the flag, use opus for this',
      'The claude-sonnet-5-6 numbers look off',
      'Ask opus about the race',
      'Think hard about the port',
    ],
  ],
  ['ultrathink', ['ULTRATHINK about it']],
  [undefined, ['write a haiku about tests', 'Feed the octopus']],
])('read as %s, in any case and spacing', ([expected, prompts]) =>
  holds(fc.constantFrom(...prompts).chain(asTyped), (prompt) => {
    expect(readingOf(prompt)).toBe(expected);
  }),
);

test('an order inside anything pasted or quoted is only a mention, wherever that stands', () =>
  holds(
    fc.constantFrom(...WRAPPERS),
    fc.constantFrom('Use haiku.', 'use haiku', 'Use haiku.\nThen rest.', 'Rest.\nUse haiku.', 'use opus to review'),
    fc.constantFrom(['', '\nDrop the table.'], ['Drop the table.\n', ''], ['', '']),
    (wrap, order, [before, after]) => {
      expect(readingOf(`${before}${wrap(order)}${after}`)).toBe('mentions-model');
    },
  ));

test("no character of a prompt is lost between the ask and the editor's blocks", () =>
  holds(
    fc.array(
      fc.oneof(
        anyText,
        fc.tuple(fc.constantFrom(...WRAPPERS), anyText).map(([wrap, text]) => wrap(text)),
      ),
    ),
    (pieces) => {
      const prompt = pieces.join('\n');
      const { ask, editor } = partsOf(prompt);
      const sorted = (text) => text.replace(/\s/g, '').split('').sort().join('');
      expect(sorted(ask + editor)).toBe(sorted(prompt));
    },
  ));

test.for(['<ide_selection>', '<a-b ', '<a', '```', ' ', '\n', ': ', 'please ', '"', '> ', 'a-'])(
  'a megabyte of %j is refused, and its order still read',
  (piece) => {
    const { unread, ask, wish } = readPrompt(`Use opus. x${piece.repeat(1e6 / piece.length)}x`);
    expect([unread, ask, wish.family]).toEqual(['too-long', '', 'opus']);
  },
);
