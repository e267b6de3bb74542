import fc from 'fast-check';
import { expect, test } from 'vitest';
import { KEPT_CHARS, keptIn, keptWords, typedWords } from '../../src/cache/kept-words';
import { anyText, holds } from '../rig/properties';

const SUMMARY = 'This session is being continued from a previous conversation.';
const rowOf = (text) => ({ role: 'user', text, toolUses: [] });
const typedIn = (...rows) => typedWords(rows, [], (text) => text === 'wrap up').messages;
const typed = (...texts) => typedIn(...texts.map(rowOf));
const kept = (texts) => keptIn(rowOf(keptWords(texts) ?? '')) ?? [];

const message = fc
  .tuple(anyText, fc.constantFrom('', '\n</earlier_message>', '\n<earlier_message length="3">\n'), fc.nat(9000))
  .map(([text, tag, length]) => `Do ${text.replace(/[\r`~"]/g, '')}${'x'.repeat(length)}${tag}.`);
const messages = fc.uniqueArray(message, { minLength: 1, maxLength: 12 });

test('they are the latest messages, whole and with no gap, and as many as fit', () =>
  holds(messages, (texts) => {
    const found = kept(texts);
    const [text, next = ''] = [keptWords(texts), texts.at(-found.length - 1)];
    expect(found).toEqual(texts.slice(-found.length));
    expect(text.length).toBeLessThanOrEqual(KEPT_CHARS.all);
    if (next) expect(text.length + next.length + 60).toBeGreaterThan(KEPT_CHARS.all);
  }));

test('a second compact keeps the same words, whatever they hold', () =>
  holds(messages, (texts) => void expect(keptWords(typed(SUMMARY, keptWords(texts)))).toBe(keptWords(texts))));

test('a paste is shortened only where room is short, and never what follows an open fence or tag', () => {
  const log = (chars) => `Read this:\n~~~\n${'x'.repeat(chars)}\n~~~\nDo not deploy.`;
  expect(kept([log(9000)])).toEqual([log(9000)]);
  expect(kept(['Use tabs', log(90_000)])).toEqual([
    'Use tabs',
    expect.stringMatching(/left out\][\s\S]*not deploy\.$/),
  ]);
  for (const opening of ['~~~', '<my-tag>']) expect(kept(['Deploy.', `${opening} ${'x'.repeat(20_000)}`])).toEqual([]);
});

test('only what the user typed is kept', () => {
  const command = (name, args) => `<command-name>${name}</command-name><command-args>${args}</command-args>`;
  const rows = [
    SUMMARY,
    'Use tabs',
    'wrap up',
    '<task-notification>Done</task-notification>',
    command('/model', 'opus'),
  ];
  expect(typed(...rows, command('/fix', 'issue 12'), command('/freeze', ''), `${SUMMARY} Why?`)).toEqual([
    'Use tabs',
    '/fix issue 12',
    '/freeze',
    `${SUMMARY} Why?`,
  ]);
});

test('so are the words that go with a no in a permission dialog', () => {
  const text =
    "The user doesn't want to proceed with this tool use. To tell you how to proceed, the user said:\nNever push.";
  const result = (isError) => ({ ...rowOf(''), toolResults: [{ tool_use_id: 'a', text, isError }] });
  expect([typedIn(result(true)), typedIn(result(false))]).toEqual([['Never push.'], []]);
});
