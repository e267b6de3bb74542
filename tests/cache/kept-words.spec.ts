import fc from 'fast-check';
import { expect, test } from 'vitest';
import { KEPT_CHARS, keptWords } from '../../src/cache/kept-words';
import { anyText, holds } from '../rig/properties';

const rowOf = (text) => ({ role: 'user', text, toolUses: [] });
const keep = (...texts) => keptWords(texts.map(rowOf), (text) => text === 'wrap up');

const message = fc
  .tuple(anyText, fc.constantFrom('', '\n</earlier_message>', '\n<earlier_message length="3">\n'), fc.nat(3000))
  .map(([text, tag, length]) => `Do ${text.replaceAll('\r', '')}${tag}${'x'.repeat(length)}.`);
const messages = fc.array(message, { minLength: 1, maxLength: 30 });

test('the first and the last message are kept whole, within the budget', () =>
  holds(messages, (texts) => {
    const kept = keep(...texts);
    expect([kept.includes(texts[0]), kept.includes(texts.at(-1))]).toEqual([true, true]);
    expect(kept.length).toBeLessThanOrEqual(KEPT_CHARS.all);
  }));

test('a second compact keeps the same words, whatever they hold', () =>
  holds(messages, (texts) => void expect(keep(keep(...texts))).toBe(keep(...texts))));

test('only what the user typed is kept', () => {
  const kept = keep(
    'This session is being continued from a previous conversation.',
    'Use tabs',
    'wrap up',
    '<task-notification>Done</task-notification>',
    '<command-name>/model</command-name><command-args>opus</command-args>',
    '<command-name>/fix</command-name><command-args>issue 12</command-args>',
  );
  expect([...kept.matchAll(/">\n(.*)\n/g)].map(([, text]) => text)).toEqual(['Use tabs', '/fix issue 12']);
});
