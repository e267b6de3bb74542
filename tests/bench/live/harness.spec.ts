import { spawnSync } from 'node:child_process';
import { expect } from 'vitest';
import { ROOT } from '../../rig/claude';
import { ROUTINE } from '../../rig/ratings';
import { read, write } from '../../rig/stand-in/script';
import { carries, requestsOf, test, where } from '../../rig/wire';
import { ARMS, resultText, runBenchmark } from './harness';
import { TASKS } from './tasks';

const rewrite = (files) => Object.entries(files).flatMap(([path, content]) => [read(path), write(path, content)]);
const renamed = Object.entries(TASKS.rename.files).map(([path, content]) => [
  path,
  content.replace(/fetchUser\b/g, 'loadUser'),
]);

const RIGHT_ANSWERS = {
  lookup: ['180'],
  rename: rewrite(Object.fromEntries(renamed)),
  parser: rewrite({
    'csv.js': `export const parseLine = (line) => [...(',' + line).matchAll(/,(?:"((?:[^"]|"")*)"|([^,]*))/g)].map(([, q, p]) => p ?? q.replaceAll('""', '"'));`,
  }),
  feature: rewrite({
    'cache.js': `export function createCache({ maxSize = Infinity } = {}) {
      const items = new Map();
      const set = (key, value) => { items.delete(key); items.set(key, value); if (items.size > maxSize) items.delete(items.keys().next().value); };
      return { set, get(key) { if (items.has(key)) set(key, items.get(key)); return items.get(key); } };
    }`,
  }),
  stay: [
    write(
      'slug.js',
      `export const slug = (title, most) => title.toLowerCase().match(/[a-z0-9]+/g)?.slice(0, most).join('-') ?? 'untitled';`,
    ),
  ],
  review: ['findOrder is sound.\nDefects: searchOrders, pageOf, saveAll'],
  'hard-bug': rewrite({
    'bank.js': `export function createBank(store) {
      const last = new Map();
      return { deposit(account, cents) {
        const work = (last.get(account) ?? Promise.resolve()).then(async () => store.write(account, (await store.read(account)) + cents));
        last.set(account, work.catch(() => {}));
        return work;
      } };
    }`,
  }),
};

test.for([true, false])(
  'each grader, in every arm, passes a right answer (%s) and only that',
  async (isSolved, { open }) => {
    const { api, sandbox } = await open();
    for (const [name, { prompt }] of Object.entries(TASKS))
      api.script(prompt, { rating: ROUTINE, steps: isSolved ? RIGHT_ANSWERS[name] : [] });
    for (const prompt of TASKS.stay.followUps) api.script(prompt, { rating: ROUTINE });
    const result = await runBenchmark({ env: sandbox.env, capUsd: 50 });
    expect(result.trials.map((trial) => [trial.name, ...Object.keys(ARMS).map((arm) => trial[arm].hasPassed)])).toEqual(
      Object.keys(TASKS).map((name) => [name, isSolved, isSolved, isSolved]),
    );
    expect(result.spentUsd).toBeCloseTo(api.billUsd(), 4);
    expect(resultText(result)).toMatch(new RegExp(`all +${isSolved ? 7 : 0}/7 passed  \\$[\\d.]+  \\d+ s`));
    expect(api.requests.filter(({ kind }) => kind === 'rating')).toHaveLength(2 * 9);
    const lastTurns = requestsOf(api, 'step').filter((step) => carries(step, 'where no word is left'));
    expect(where(lastTurns).sort()).toEqual(['opus-5-6 medium', 'sonnet-5-6 high', 'sonnet-5-6 high']);
    expect(JSON.stringify(api.requests.map(({ body }) => body.messages))).not.toContain('assert.rejects');
  },
);

test('it stops at the cap, and does not start without one', async ({ open }) => {
  const { api, sandbox } = await open();
  expect(await runBenchmark({ env: sandbox.env, capUsd: 0.01 })).toMatchObject({ trials: [], isCapped: true });
  expect(
    spawnSync(process.execPath, ['--import', 'tsx', 'tests/bench/live/run.ts'], { cwd: ROOT, env: sandbox.env }).status,
  ).toBe(1);
  expect(api.requests.filter(({ kind }) => kind === 'step')).toHaveLength(1);
});
