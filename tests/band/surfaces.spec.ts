import { spawnSync } from 'node:child_process';
import { expect } from 'vitest';
import { claudeBinary, ROOT } from '../rig/claude';
import { test } from '../rig/wire';

test('claude plugin test passes for every row and button, on every surface', async ({ open }) => {
  const { sandbox } = await open();
  const { status, stdout, stderr } = spawnSync(claudeBinary(), ['plugin', 'test', ROOT], {
    env: sandbox.env,
    encoding: 'utf8',
  });
  expect(status, `${stdout}${stderr}`).toBe(0);
  expect(`${stdout}${stderr}`).toMatch(/\b[1-9]\d+ pass/);
});
