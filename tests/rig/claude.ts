import { realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = realpathSync(fileURLToPath(new URL('../..', import.meta.url)));

export const PINNED = '@anthropic-ai/claude-code';

/** The native binary inside one of our pinned Claude Code packages. The machine's own `claude` is never run. */
export function claudeBinary(dependency = PINNED) {
  const { platform, arch } = process;
  const isMusl = platform === 'linux' && !process.report.getReport().header.glibcVersionRuntime;
  const native = `@anthropic-ai/claude-code-${platform}-${arch}${isMusl ? '-musl' : ''}`;
  // `npm run test:host` installs another version there, to be run in place of the pinned one.
  const other = dependency === PINNED && process.env.RIG_OTHER_HOST;
  const from = other ? join(other, 'package.json') : import.meta.url;
  const wrapper = createRequire(from).resolve(`${dependency}/package.json`);
  return createRequire(wrapper).resolve(`${native}/${platform === 'win32' ? 'claude.exe' : 'claude'}`);
}
