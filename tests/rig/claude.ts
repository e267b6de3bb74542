import { realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';

export const ROOT = realpathSync(fileURLToPath(new URL('../..', import.meta.url)));

/** The native binary inside one of our pinned Claude Code packages. The machine's own `claude` is never run. */
export function claudeBinary(dependency = '@anthropic-ai/claude-code') {
  const { platform, arch } = process;
  const isMusl = platform === 'linux' && !process.report.getReport().header.glibcVersionRuntime;
  const native = `@anthropic-ai/claude-code-${platform}-${arch}${isMusl ? '-musl' : ''}`;
  const wrapper = createRequire(import.meta.url).resolve(`${dependency}/package.json`);
  return createRequire(wrapper).resolve(`${native}/${platform === 'win32' ? 'claude.exe' : 'claude'}`);
}
