// Figures that can be worked out by hand, on Opus 5.6: $0.20 a million to read, $8 to write for an hour, $20 for output.
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { replayed, rightsize } from '../rig/cli';
import { LOOKUP, RENAME, ROUTINE } from '../rig/ratings';
import { folderOf, prompt, reply } from './rows';

const HOUR = { cache_creation: { ephemeral_1h_input_tokens: 1e6 } };

/** One turn with a request of each size, in thousands, a second apart unless it is `[size, second]`. Nothing is put out. */
function session(name, sizes, fields) {
  const requests = sizes.map((each, at) => {
    const [size, second = at] = [each].flat();
    return reply(`${name}${at}`, 0, { ...HOUR, second, cache_creation_input_tokens: size * 1000, ...fields });
  });
  return [prompt(name, 'Do the piece of work that I describe here'), ...requests];
}
const stayUsd = (sizes) => replayed(folderOf({ 'projects/p/1.jsonl': session('a', sizes) })).policies.stay.usd;

describe('staying', () => {
  const written = (thousands) => 0.008 * thousands;
  const read = (thousands) => 0.0002 * thousands;
  /** The summary; 40K + 12K + 15K and 10K of growth, of which 15K is still cached; and five requests to read again. */
  const afterCompact = (from) => read(from) + 0.12 + read(15) + written(77 - 15) + 5 * (read(77 - 7.5) + 0.012);

  test("compacts at Claude Code's threshold, and leaves the session's own prefix", () => {
    expect(stayUsd([40, 360, 370]) - stayUsd([40, 360])).toBeCloseTo(afterCompact(360), 6);
    expect(stayUsd([40, 350, 360]) - stayUsd([40, 350])).toBeCloseTo(read(350) + written(10), 6);
  });

  test('compacts in an idle hour from 200K, while the cache is warm', () => {
    expect(stayUsd([40, 210, [220, 9000]]) - stayUsd([40, 210])).toBeCloseTo(afterCompact(210), 6);
    expect(stayUsd([40, 190, [200, 9000]]) - stayUsd([40, 190])).toBeCloseTo(read(15) + written(185), 6);
  });
});

test('each session has its own model, effort and cache life, and a flag overrules one of them', () => {
  const folder = folderOf({
    'projects/p/1.jsonl': session('a', [30, 31], { model: 'claude-opus-4-6', row: { effort: 'high' } }),
    'projects/p/2.jsonl': session('b', [30, 31], {
      model: 'claude-sonnet-4-5-20250929',
      second: 9,
      cache_creation: undefined,
    }),
  });
  const homes = (...flags) =>
    replayed(folder, ...flags).homes.map(({ model, effort, cache }) => `${model} ${effort} ${cache}`);
  expect(homes()).toEqual(['opus-5.6 high 1h', 'sonnet-5.6 medium 5m']);
  expect(homes('--effort', 'LOW', '--cache', '1h')).toEqual(['opus-5.6 low 1h', 'sonnet-5.6 low 1h']);
  expect(homes('--model', 'claude-opus-4-8')).toEqual(['opus-4.8 high 1h', 'opus-4.8 high 5m']);
  expect(replayed(folder).policies.stay.usd).toBeCloseTo(31 * 0.008 + 30 * 0.0002 + 31 * 0.0025 + 30 * 0.0001, 6);
});

test('the levers add up to the saving, and each says what it rests on', () => {
  const steps = (from, count) => Array.from({ length: count }, (_, at) => from + at);
  const turn = (name, sizes, second) =>
    session(
      name,
      sizes.map((size, at) => [size, second + at]),
      { output_tokens: 500 },
    );
  const ratings = { a: LOOKUP, hard: { ...ROUTINE, risk: 3 }, b: { ...ROUTINE, risk: 2 }, c: RENAME };
  const folder = folderOf({
    'projects/p/1.jsonl': [
      ...turn('a', steps(30, 4), 0),
      ...turn('hard', steps(149, 1), 50),
      ...turn('b', steps(150, 8), 100),
      ...turn('c', steps(160, 30), 5000),
    ],
    'r.jsonl': Object.entries(ratings).map(([uuid, rating]) => JSON.stringify({ uuid, rating })),
  });
  const { levers, policies } = replayed(folder, '--ratings', join(folder, 'r.jsonl'));
  expect(Object.values(levers).reduce((sum, { usd }) => sum + usd, 0)).toBeCloseTo(
    policies.stay.usd - policies['rightsize+compact'].usd,
    9,
  );
  expect(levers).toMatchObject({
    cheaper: { basis: 'assumed' },
    handOffs: { basis: 'assumed' },
    // A third of 8 replies of 500 tokens, and 23% of seven reads of about 153K.
    effort: { basis: 'assumed', usd: expect.closeTo(0.33 * 0.08 + 0.23 * 7 * 0.0306, 3) },
    warm: { basis: 'priced' },
    ratings: { basis: 'priced' },
  });
});

test('it advises the changes that hold most, and the details have what subagents cost', () => {
  const folder = folderOf({
    'projects/p/1.jsonl': session('a', [[16, 0], [100, 1], ...[1, 2, 3, 4, 5].map((at) => [100, 600 * at])], {
      cache_creation: undefined,
      model: 'claude-sonnet-5-6',
    }),
    'projects/p/1/subagents/agent-1.jsonl': [reply('s', 0, { model: 'claude-opus-4-6' })],
  });
  const { subagents, changes } = replayed(folder);
  expect(subagents).toEqual({ requests: 1, usd: 0.5, mostSavedUsd: expect.closeTo(0.5 - 0.0125, 9) });
  // Five cold returns of 85K at $2.40 more than a read, less 100K written at $1.50 more.
  expect(changes[0]).toMatchObject({ change: 'cache 1h', basis: 'priced', usd: expect.closeTo(5 * 0.204 - 0.15, 6) });
  const lines = rightsize('replay', folder, '--details').stdout.trim().split('\n');
  // Under a week of sessions counts as one.
  expect(lines.join(' ').replace(/ +/g, ' ')).toMatch(
    /1\. Use a 1-hour cache: \$3\.73 \/rightsize cache 1h .*Subagents come to \$0\.50, .* could save \$0\.49 at most/,
  );
  expect(lines.filter((line) => line.length > 75 && !line.includes('--marketplace'))).toEqual([]);
});
