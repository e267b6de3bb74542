import { execFile } from 'node:child_process';
import { claudeBinary } from './claude';

/** Runs `claude` to its end, as a script does, and gives its exit code and what it printed. */
export const runOnce = ({ project: cwd, env }, ...args) =>
  new Promise((resolve) => {
    const child = execFile(claudeBinary(), args, { cwd, env }, (error, stdout) =>
      resolve({ code: error?.code ?? 0, stdout }),
    );
    child.stdin.end();
  });
