import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { ROOT } from './claude';

export const CLI = join(ROOT, 'dist', 'rightsize.js');

/** Runs the committed bundle, with an environment that names no home. */
export const rightsize = (...args) => spawnSync(process.execPath, [CLI, ...args], { encoding: 'utf8', env: {} });

export const replayed = (...args) => JSON.parse(rightsize('replay', ...args, '--json').stdout);
