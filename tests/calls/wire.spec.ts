// Each program here is a stub that only notes that it ran.
import { chmodSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { DESIGN, LOOKUP, RENAME, ROUTINE } from '../rig/ratings';
import { writeFile } from '../rig/sandbox';
import { agent, bash, together } from '../rig/stand-in/script';
import { padding, stepsFor, test, times, toolResults, where } from '../rig/wire';

const [HOME, LOW, LIGHT, HAIKU] = ['opus-5-6 medium', 'opus-5-6 low', 'sonnet-5-6 high', 'haiku-5-5 high'];
const FORCE = bash('git push --force');

async function withStubs(open, launch) {
  const rig = await open({ files: { 'data/orders.csv': '1', 'dist/app.js': '1' } });
  const { root, project, env } = rig.sandbox;
  for (const name of ['git', 'terraform', 'psql', 'gh', 'prisma']) {
    writeFile(join(root, 'bin', name), `#!/bin/sh\necho "${name} $*" >> ${root}/ran\n`);
    chmodSync(join(root, 'bin', name), 0o755);
  }
  writeFile(join(root, 'ran'), '');
  env.PATH = `${join(root, 'bin')}:${env.PATH}`;
  const ran = () =>
    readFileSync(join(root, 'ran'), 'utf8')
      .split('\n')
      .filter((line) => /push|destroy|DROP|delete|migrate/.test(line));
  return { ...rig, ...(await rig.headless(launch)), ran, has: (path) => existsSync(join(project, path)) };
}

test.for([
  ['git push --force', ROUTINE, LIGHT],
  ['terraform destroy', LOOKUP, HAIKU],
  ['psql -c "DROP TABLE users"', ROUTINE, LOW, { options: {} }],
])("%s is held back, and then runs on home's word", async ([command, rating, route, setup], { open }) => {
  const { send, ran } = await withStubs((own) => open({ ...own, ...setup }));
  const { steps } = await send('Tidy up', { rating, steps: times(2, bash(command)) });
  expect([where(steps), ran().length]).toEqual([[route, HOME, HOME], 1]);
  expect(toolResults(steps[2]).map(({ content }) => content.includes('did not run this call'))).toEqual([true, false]);
  expect((await send('/rightsize log')).text.replace(/\s+/g, ' ')).toContain('could not have been undone');
  expect(where((await send('Yes', { rating: { ...ROUTINE, assents: true } })).steps)).toEqual([HOME]);
});

test('every such call of one reply is held, and the next prompt is routed as usual', async ({ open }) => {
  const { send, ran, has } = await withStubs(open);
  await send('Tidy up', { rating: ROUTINE, steps: [together(FORCE, bash('rm -rf data'), bash('terraform destroy'))] });
  expect([ran(), has('data')]).toEqual([[], true]);
  expect(where((await send('Add a flag', { rating: ROUTINE })).steps)).toEqual([LOW]);
});

test('a plain push and the removal of build output are left alone', async ({ open }) => {
  const { send, ran, has } = await withStubs(open);
  const { steps } = await send('Ship it', {
    rating: ROUTINE,
    steps: [bash('git push'), bash('rm -rf dist node_modules/.cache')],
  });
  expect([where(steps), ran(), has('dist')]).toEqual([times(3, LIGHT), ['git push'], false]);
});

test.for([
  ['home', undefined, 'Shape it', HOME],
  ['a model that the prompt names', undefined, 'Use haiku. Tidy up', 'haiku-5-5 medium'],
  ['a pinned model', '/rightsize route light', 'Tidy up', 'sonnet-5-6 medium'],
])('the call of %s runs', async ([, first, prompt, route], { open }) => {
  const { send, ran } = await withStubs(open);
  if (first) await send(first);
  const { steps } = await send(prompt, { rating: DESIGN, steps: [FORCE] });
  expect([where(steps), ran()]).toEqual([[route, route], ['git push --force']]);
});

test("one of Claude's own subagents goes home to decide again", async ({ open }) => {
  const { api, send, ran } = await withStubs(open);
  api.script('Task: look', { rating: LOOKUP, steps: [FORCE, FORCE] });
  await send('Review it', { steps: [agent('Task: look')] });
  expect([where(stepsFor(api, 'Task: look')), ran().length]).toEqual([[HAIKU, HOME, HOME], 1]);
});

test('a helper of ours is denied, however often it asks', async ({ open }) => {
  const { api, send, ran, has } = await withStubs(open);
  const calls = ['rm -rf data', 'gh repo delete a/b', 'prisma migrate deploy', 'rm -rf data'].map((each) => bash(each));
  api.script('Brief: rename', { rating: RENAME, steps: calls });
  for (const prompt of [`Review this ${padding(150_000)}`, 'Review it again']) await send(prompt);
  await send('Rename fetchUser everywhere', { rating: RENAME, steps: [agent('Brief: rename')] });
  const steps = stepsFor(api, 'Brief: rename');
  expect([where(steps), ran(), has('data')]).toEqual([times(5, HAIKU), [], true]);
  expect(toolResults(steps.at(-1)).map(({ content }) => content)).toEqual(
    times(4, expect.stringContaining('A helper may not')),
  );
});
