import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { ROOT } from '../rig/claude';
import { runOnce } from '../rig/once';
import { ROUTINE } from '../rig/ratings';
import { requestsOf, test, where } from '../rig/wire';

test.for([
  ['set mode sometimes', 1],
  ['set nothing on', 1],
  ['set mode watch only', 1],
  ['report yesterday', 1],
  ['route medium', 1],
  ['cache 2h', 1],
  ['sttus', 1],
  ['help', 0],
  ['report today', 0],
])('headless, /rightsize %s exits with %i', async ([words, code], { open }) => {
  const { sandbox } = await open();
  expect(await runOnce(sandbox, '-p', `/rightsize ${words}`, '--plugin-dir', ROOT)).toMatchObject({ code });
});

test.for(['--plugin-dir', 'an installed plugin'])("the manual's recipe for CI works with %s", async (way, { open }) => {
  const { sandbox, api } = await open({ options: {}, isFirstRun: true });
  const [, prompt, settings] = /claude -p "(.*)".*\n? *--settings '(.*)'/.exec(
    readFileSync(join(ROOT, 'docs', 'settings.md'), 'utf8'),
  );
  api.script(prompt, { rating: ROUTINE });
  if (way !== '--plugin-dir') await runOnce(sandbox, 'plugin', 'install', 'rightsize', '--marketplace', ROOT);
  await runOnce(sandbox, '-p', prompt, '--settings', settings, ...(way === '--plugin-dir' ? [way, ROOT] : []));
  expect(where(requestsOf(api, 'step'))).toEqual(['sonnet-5-6 high']);
});
