import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, test } from 'vitest';
import { makeSamples, PAGES, SAMPLE } from './samples';

const NUMBER = /\d+(?:\.\d+)?/g;

/** The words, and the figures apart. What depends on the clock is left out. */
function partsOf(sample) {
  const text = sample
    .replace(/\d{4}-\d\d-\d\d|(?:\d\d-\d\d )?\d\d:\d\d|\d+ h(?: \d+ min)?|\d+ min/g, 'TIME')
    .replace(/\s+/g, ' ');
  return { words: text.replace(NUMBER, 'N'), figures: text.match(NUMBER)?.map(Number) ?? [] };
}

// The samples are of the pinned Claude Code. Its prompt holds paths and the date, so the figures vary a little.
test.skipIf(process.env.RIG_ALIASES)(
  'every sample in the manual is what its command prints; `npm run samples` makes them anew',
  async () => {
    const real = await makeSamples();
    const shown = PAGES.flatMap((path) =>
      [...readFileSync(path, 'utf8').matchAll(SAMPLE)].map(([, command, text]) => [
        `${basename(path)} ${command}`,
        text,
      ]),
    );
    expect(shown.map(([key]) => key).sort()).toEqual([...real.keys()].sort());
    for (const [key, text] of shown) {
      const { words, figures } = partsOf(real.get(key));
      const near = (figure) =>
        expect.toSatisfy((other) => Math.abs(other - figure) <= 0.1 * figure + (Number.isInteger(figure) ? 1 : 0.011));
      expect(partsOf(text), key).toEqual({ words, figures: figures.map(near) });
    }
  },
);
