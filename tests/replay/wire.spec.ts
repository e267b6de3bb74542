import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { replayed } from '../rig/cli';
import { LOOKUP, REVIEW, ROUTINE } from '../rig/ratings';
import { writeFile } from '../rig/sandbox';
import { agent, call } from '../rig/stand-in/script';
import { filesIn } from '../rig/stored';
import { until } from '../rig/until';
import { looks, padding, test } from '../rig/wire';

const fill = (tokens) => [`Review this. ${padding(tokens)}`, { rating: REVIEW, steps: looks(2) }];
const search = (steps) => [
  'Find every caller',
  { rating: { ...LOOKUP, kind: 'search', steps }, steps: looks(steps - 1) },
];
const review = ['Review it again', { rating: REVIEW, steps: [agent('Review the tests')] }];

const transcriptsOf = ({ configDir }) => filesIn(join(configDir, 'projects')).filter((path) => path.endsWith('.jsonl'));

async function play(start, setup, script) {
  const session = await start({ ...setup, stepOutputTokens: ({ model }) => (model.includes('haiku') ? 1000 : 400) });
  for (const [prompt, scene] of script) await session.send(prompt, scene);
  const steps = session.api.requests.filter(({ kind }) => kind === 'step').length;
  await until(() => replayed(session.sandbox.configDir).requests === steps);
  return session;
}

test.for([
  ['a short search on a key', {}, '5m', [fill(40_000), search(3), review]],
  ['a long search on a subscription', { isSubscription: true }, '1h', [fill(60_000), search(12), review]],
])(
  "the simulator agrees with the stand-in's bill for %s, with and without rightsize",
  async ([, setup, cache, script], { start }) => {
    const [plain, routed] = await Promise.all([
      play(start, { ...setup, plugins: [] }, script),
      play(start, setup, script),
    ]);
    const { configDir, root } = plain.sandbox;
    const rows = transcriptsOf(plain.sandbox).flatMap((path) =>
      readFileSync(path, 'utf8').trim().split('\n').map(JSON.parse),
    );
    const labels = script.map(([text, { rating }]) => ({
      uuid: rows.find(({ message }) => message?.content === text).uuid,
      rating,
    }));
    writeFile(join(root, 'ratings.jsonl'), labels.map((label) => JSON.stringify(label)).join('\n'));

    const { recordedUsd, policies } = replayed(configDir, '--cache', cache, '--ratings', join(root, 'ratings.jsonl'));
    expect(recordedUsd).toBeCloseTo(plain.api.billUsd(), 6);
    expect(Math.abs(policies.stay.usd / plain.api.billUsd() - 1)).toBeLessThan(0.02);
    expect(Math.abs(policies.rightsize.usd / routed.api.billUsd() - 1)).toBeLessThan(0.05);
  },
);

test('/rightsize report history works on the first day, calls no model and changes no transcript', async ({
  start,
}) => {
  const earlier = await play(start, { plugins: [] }, [fill(40_000), search(3)]);
  const rig = await start();
  const [path] = transcriptsOf(earlier.sandbox);
  const copy = join(rig.sandbox.configDir, 'projects', 'earlier', 'session.jsonl');
  writeFile(copy, readFileSync(path, 'utf8'));
  const { text, requests } = await rig.send('/rightsize report history');
  expect(text).toContain(`Your 1 session cost $${earlier.api.billUsd().toFixed(2)}`);
  expect([requests, readFileSync(copy, 'utf8')]).toEqual([[], readFileSync(path, 'utf8')]);
});

test("a command and a notification's turn are lowered in the replay as they are on the wire", async ({ open }) => {
  const { sandbox, api, headless } = await open({ plugins: [], files: { '.claude/commands/build.md': 'Build it' } });
  const { send, result, finish } = await headless();
  const build = call('Bash', { command: 'until [ -f go ]; do sleep 0.05; done', run_in_background: true });
  api.script('Build it', { steps: [build, ...looks(6)] });
  api.script('<task-notification>', { steps: looks(20) });
  const ifRoutine = () => {
    const rows = transcriptsOf(sandbox).flatMap(
      (path) => readFileSync(path, 'utf8').match(/(?<="uuid":")[^"]+/g) ?? [],
    );
    const labels = join(sandbox.root, 'ratings.jsonl');
    writeFile(labels, rows.map((uuid) => JSON.stringify({ uuid, rating: ROUTINE })).join('\n'));
    const { stay, rightsize } = replayed(sandbox.configDir, '--ratings', labels).policies;
    return stay.usd - rightsize.usd;
  };
  await send('/build');
  await until(() => transcriptsOf(sandbox).length > 0 && replayed(sandbox.configDir).requests === 8);
  const byCommand = ifRoutine();
  writeFile(join(sandbox.project, 'go'), '');
  await result(1);
  await finish();
  expect(ifRoutine()).toBeGreaterThan(1.5 * byCommand);
  expect(byCommand).toBeGreaterThan(0);
});
