import { readFileSync } from 'node:fs';
import { vi } from 'vitest';
import { filesIn, storeOf } from './stored';

/** The path and text of each file in the store. A write under way may rename one after it is listed. */
export const storedFiles = (sandbox) =>
  vi.waitFor(() => filesIn(storeOf(sandbox)).map((path) => [path, readFileSync(path, 'utf8')]));
