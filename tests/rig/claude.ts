import { realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = realpathSync(fileURLToPath(new URL('../..', import.meta.url)));

export const PINNED = '@anthropic-ai/claude-code';
/** A folder in which `npm run test:host` has installed another version, to be run in place of the pinned one. */
export const OTHER_HOST = process.env.RIG_OTHER_HOST;

/** The native binary inside one of our pinned Claude Code packages. The machine's own `claude` is never run. */
export function claudeBinary(dependency = PINNED) {
  const { platform, arch } = process;
  const isMusl = platform === 'linux' && !process.report.getReport().header.glibcVersionRuntime;
  const native = `@anthropic-ai/claude-code-${platform}-${arch}${isMusl ? '-musl' : ''}`;
  const from = dependency === PINNED && OTHER_HOST ? join(OTHER_HOST, 'package.json') : import.meta.url;
  const wrapper = createRequire(from).resolve(`${dependency}/package.json`);
  return createRequire(wrapper).resolve(`${native}/${platform === 'win32' ? 'claude.exe' : 'claude'}`);
}
