import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { ROOT } from '../rig/claude';

test('the demo shows each kind of route and a simulated bill', async () => {
  const { stdout } = await promisify(execFile)(process.execPath, ['--import', 'tsx', 'tests/demo/run.ts'], {
    cwd: ROOT,
  });
  expect(stdout).toMatch(/lookup[^:]*:.*\n.*rating.*\n.*request 1 +Haiku 5\.5/);
  expect(stdout).toMatch(/request 5 +Sonnet 5\.6 +high.*\n.*request 6 +Opus 5\.6 +medium/);
  const [, routed, plain] = /Simulated bill\n +\$([\d.]+) +\$([\d.]+)/.exec(stdout);
  expect(Number(routed)).toBeLessThan(Number(plain));
});
