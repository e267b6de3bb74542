import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseLabels } from '../../src/replay/files';
import { lineReader } from '../../src/replay/lines';
import { transcriptReader } from '../../src/replay/transcript';
import { nodeSource } from '../../src/shell/node-source';

import { replayed, rightsize } from '../rig/cli';
import { anyRating } from '../rig/facts';
import { anyText, holds } from '../rig/properties';
import { DESIGN, RENAME, ROUTINE } from '../rig/ratings';
import { folderOf, prompt, reply, toolResult } from './rows';

test('each message id is one request at its largest output, and damaged lines are counted', () => {
  const first = [
    prompt('p1', 'Add a flag'),
    reply('a', 10),
    reply('a', 1000),
    toolResult('x'.repeat(5000)),
    reply('b', 1000, { second: -50 }),
  ];
  const folder = folderOf({
    'projects/p/1.jsonl': [
      ...first,
      reply('s', 7, { model: '<synthetic>' }),
      'null',
      reply('t', '1000'),
      toolResult('y'.repeat(5000)).slice(0, -9),
    ],
    'projects/p/2.jsonl': [
      ...first,
      prompt('p2', 'commit'),
      reply('c', 1000, { cache_creation: { ephemeral_1h_input_tokens: 100_000 } }),
    ],
    'projects/p/1/subagents/agent-1.jsonl': [prompt('p3', 'Look'), reply('d', 1000, { model: 'claude-haiku-5-5' })],
  });
  expect(replayed(folder)).toMatchObject({
    requests: 4,
    tokens: { input: 0, output: 4000, cacheWrite: 400_000, cacheRead: 0 },
    recordedUsd: expect.closeTo(0.52 + 0.52 + 0.82 + 0.013, 6),
    skippedLines: 3,
    prompts: { all: 2, local: 1, unjudged: 1 },
  });
});

test('without ratings it gives an estimate and says so', () => {
  const steps = Array.from({ length: 8 }, (_, step) => reply(`m${step}`, 600, { second: step }));
  const folder = folderOf({
    'projects/p/1.jsonl': [prompt('P1', 'Add a flag'), ...steps],
    'r.jsonl': [JSON.stringify({ uuid: 'p1', rating: ROUTINE })],
  });
  expect(rightsize('replay', folder).stdout).toContain('These are simulated estimates');
  expect(rightsize('replay', folder, '--details').stdout).toMatch(
    /light-first +█+░* +\d\.\d\d +\d\.\d\d [\s\S]*No rating is known[\s\S]*Assumed:/,
  );
  const { policies, isEstimate } = replayed(folder, '--ratings', join(folder, 'r.jsonl'));
  expect([isEstimate, replayed(folder).isEstimate]).toEqual([false, true]);
  expect(policies['effort-only'].usd).toBeLessThan(policies.stay.usd);
  expect(replayed(folder)).toEqual(replayed(folder));
  expect(replayed(folder, '--model', 'Sonnet', '--cache', '5M').policies.stay.usd).toBeCloseTo(policies.stay.usd / 2);
});

test.for([
  [['replay', 'nowhere'], /folder nowhere.projects does not exist/],
  [['replay', '.', '--effort', 'lots'], /--effort must be one of/],
  [['replay', '.', '--since', '12/01/2026'], /--since must be a date with the year first/],
  [['replay', '.', '--since', '2026-13-01'], /--since must be a date/],
  [['replay', '--wat'], /Unknown option '--wat'/],
  [['play'], /^Usage: rightsize replay/m],
])('%j fails with a clear message', ([args, message]) => {
  expect(rightsize(...args)).toMatchObject({ status: 1, stdout: '', stderr: expect.stringMatching(message) });
});

test('a transcript reads the same however it is cut into chunks and whatever ends its lines', () =>
  holds(
    fc.array(fc.tuple(anyText, fc.nat(2000)), { maxLength: 6 }),
    fc.integer({ min: 1, max: 900 }),
    fc.constantFrom('\n', '\r\n', '\n\n'),
    (turns, size, end) => {
      const lines = turns.flatMap(([text, length], turn) => [
        prompt(`p${turn}`, text),
        toolResult(text.padEnd(length)),
        reply(`m${turn}`, length),
      ]);
      const bytes = Buffer.from(`\uFEFF${lines.join(end)}`);
      const reader = transcriptReader('1.jsonl');
      const { feed, end: finish } = lineReader(reader, nodeSource.decode);
      for (let start = 0; start < bytes.length; start += size) feed(bytes.subarray(start, start + size));
      finish();
      expect(reader.transcript.turns.map(({ requests }) => requests[0].tokens.output)).toEqual(
        turns.map(([, length]) => length),
      );
      expect(reader.transcript.skippedLines).toBe(0);
    },
  ));

test('a ratings file gives its sound lines and counts the others', () =>
  holds(fc.array(anyRating, { maxLength: 5 }), fc.constantFrom('\n', '\r\n\r\n'), (ratings, end) => {
    const lines = ratings.map((rating, index) =>
      JSON.stringify({ uuid: `U${index}`, rating: { ...rating, kind: ` ${rating.kind.toUpperCase()}` } }),
    );
    const labels = parseLabels(`\uFEFF${[...lines, '{"uuid":'].join(end)}`);
    expect(labels).toEqual({
      ratings: new Map(ratings.map((rating, index) => [`u${index}`, rating])),
      skippedLines: 1,
    });
  }));

/** The cost of `rightsize` for a transcript with these turns, each a rating and its number of requests. */
function simulatedUsd(turns, tokens) {
  let id = 0;
  const usage = (second) => ({ second, cache_creation_input_tokens: tokens });
  const folder = folderOf({
    'projects/p/1.jsonl': turns.flatMap(([, requests], turn) => [
      prompt(`p${turn}`, 'Do the piece of work that I describe here'),
      ...Array.from({ length: requests }, () => reply(`m${++id}`, 600, usage(id))),
    ]),
    'r.jsonl': turns.map(([rating], turn) => JSON.stringify({ uuid: `p${turn}`, rating })),
  });
  return replayed(folder, '--cache', '1h', '--ratings', join(folder, 'r.jsonl')).policies.rightsize.usd;
}

test('a hand-off pays for sending work back, at home too', () => {
  const costAt = (checkable) =>
    simulatedUsd(
      [
        [DESIGN, 1],
        [{ ...RENAME, scope: 1, checkable }, 1],
      ],
      200_000,
    );
  // Unchecked work is done again 15% more often, and two requests at home read 200K each at $0.20 a million.
  expect(costAt(false) - costAt(true)).toBeGreaterThan(0.15 * 2 * 0.04);
});

test('a route that keeps being corrected is paused, as in the mod', () => {
  const costAfter = (corrects) => {
    const earlier = Array.from({ length: 5 }, () => [
      [ROUTINE, 1],
      [{ ...DESIGN, corrects }, 1],
    ]).flat();
    return simulatedUsd([...earlier, [ROUTINE, 8]], 200_000) - simulatedUsd(earlier, 200_000);
  };
  // At low effort, seven reads of $0.04 are made 23% less often.
  expect(costAfter(true) - costAfter(false)).toBeGreaterThan(0.23 * 7 * 0.04);
});
