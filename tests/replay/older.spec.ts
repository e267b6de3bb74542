import { describe, expect, test } from 'vitest';
import { replayed, rightsize } from '../rig/cli';
import { folderOf, prompt, reply } from './rows';

/** The row with its keys in another order, at every depth. */
const reversed = (value) =>
  Array.isArray(value) || typeof value !== 'object' || !value
    ? (value?.map?.(reversed) ?? value)
    : Object.fromEntries(
        Object.entries(value)
          .map(([key, inner]) => [key, reversed(inner)])
          .reverse(),
      );

describe("a tool's result is known wherever its keys stand", () => {
  const result = (chars) => ({
    type: 'user',
    message: { role: 'user', content: [{ type: 'tool_result', tool_use_id: 't', content: 'x'.repeat(chars) }] },
  });
  // A relay gives both replies one id and one request id. Only the result between them shows that they are two.
  const replies = [1000, 2000].map((size) =>
    reply('same', 10, { cache_creation_input_tokens: size, row: { requestId: 'same' } }),
  );

  test.for([
    ['behind a long path', { cwd: '/deep'.repeat(120), ...result(5000) }],
    ['behind a very long one', { cwd: '/deep'.repeat(900), ...result(5000) }],
    ['behind the output', reversed(result(5000))],
    ['behind more output than is ever parsed', reversed(result(17e6))],
  ])('%s', ([, row]) => {
    const folder = folderOf({
      'projects/p/1.jsonl': [prompt('p', 'Add a flag'), replies[0], JSON.stringify(row), replies[1]],
    });
    expect(replayed(folder)).toMatchObject({ requests: 2, prompts: { all: 1 }, skippedLines: 0 });
  });
});

describe('a reply whose output was recorded too early', () => {
  function replayOf(version, stop_reason) {
    const rows = [
      { thinking: 'a'.repeat(1000) },
      { text: 'b'.repeat(1500) },
      { name: 'Read', input: { a: 'c'.repeat(492) } },
    ].map((block, at) => {
      const row = JSON.parse(reply('m', 10, { row: { version } }));
      return JSON.stringify({
        ...row,
        message: { ...row.message, content: [block], stop_reason: at === 2 ? stop_reason : null },
      });
    });
    const folder = folderOf({ 'projects/p/1.jsonl': [prompt('p', 'Add a flag'), ...rows] });
    return { ...replayed(folder), text: rightsize('replay', folder).stdout };
  }

  test('is simulated at a token for three characters, which is said, and stays as recorded', () => {
    // 100K written for $0.50, and 1,000 tokens of output for $0.02.
    expect(replayOf('2.1.97', null)).toMatchObject({
      recordedUsd: expect.closeTo(0.5002, 6),
      policies: { stay: { usd: expect.closeTo(0.52, 6) } },
      estimatedOutputs: 1,
      text: expect.stringContaining('Output is estimated'),
    });
  });

  test.for([
    ['2.1.98', null],
    ['2.1.97', 'end_turn'],
  ])('is not one of %s with the stop reason %s', ([version, reason]) =>
    expect(replayOf(version, reason)).toMatchObject({
      policies: { stay: { usd: expect.closeTo(0.5002, 6) } },
      estimatedOutputs: 0,
    }),
  );
});

test('where the API fell back to another model, each attempt is counted once at its own price', () => {
  const pass = (type, model, output_tokens) => ({ type, model, input_tokens: 100_000, output_tokens });
  const usdWith = (...iterations) => {
    const usage = { model: 'claude-opus-4-8', input_tokens: 100_000, cache_creation_input_tokens: 0, iterations };
    return replayed(folderOf({ 'projects/p/1.jsonl': [reply('m', 1000, usage)] })).recordedUsd;
  };
  const answer = pass('fallback_message', 'claude-opus-4-8', 1000);
  expect(usdWith(answer)).toBeCloseTo(0.525, 6);
  expect(usdWith(pass('message', 'claude-fable-5-2', 100), answer)).toBeCloseTo(0.525 + 0.804, 6);
});
