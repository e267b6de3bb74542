import { closeSync, openSync, readdirSync, readSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Source } from '../replay/files';

/** Small enough to stay in the processor's cache between the read and the search for line ends. */
const chunk = Buffer.allocUnsafe(1 << 18);

const kindOf = (entry: { isDirectory(): boolean; isFile(): boolean }) =>
  entry.isDirectory() ? 'dir' : entry.isFile() ? 'file' : 'other';

export const nodeSource: Source = {
  async stat(path) {
    const stats = statSync(path);
    return { kind: kindOf(stats), size: stats.size, mtimeMs: stats.mtimeMs, realPath: realpathSync.native(path) };
  },
  list: async (folder) =>
    readdirSync(folder, { withFileTypes: true }).map((entry) => {
      const { size = 0, mtimeMs = 0 } =
        (entry.isFile() && statSync(join(folder, entry.name), { throwIfNoEntry: false })) || {};
      return { name: entry.name, kind: kindOf(entry), isLink: entry.isSymbolicLink(), size, mtimeMs };
    }),
  *chunks(path) {
    const file = openSync(path, 'r');
    try {
      for (let length = readSync(file, chunk); length > 0; length = readSync(file, chunk))
        yield chunk.subarray(0, length);
    } finally {
      closeSync(file);
    }
  },
  decode: (bytes, start, end) => (Buffer.isBuffer(bytes) ? bytes : Buffer.from(bytes)).toString('utf8', start, end),
};
