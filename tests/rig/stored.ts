import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { until } from './until';

export const storeOf = (sandbox) => join(sandbox.configDir, 'mods-logs', 'rightsize', 'store');

export function filesIn(folder) {
  if (!existsSync(folder)) return [];
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true });
  return entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));
}

export const recordsIn = (sandbox) =>
  filesIn(join(storeOf(sandbox), 'days'))
    .filter((path) => path.endsWith('.json'))
    .flatMap((path) => JSON.parse(readFileSync(path, 'utf8')).records)
    .sort((a, b) => a.atMs - b.atMs);

/** The stored turns, once so many have ended. */
export function storedTurns(sandbox, count) {
  const ended = () => recordsIn(sandbox).filter((record) => record.type === 'turn' && record.end);
  return until(
    () => ended().length >= count && ended(),
    () => JSON.stringify(recordsIn(sandbox)),
  );
}

/** What stored records say was spent. */
export const recordedUsd = (records) =>
  records.flatMap(({ spend = [] }) => spend.flatMap(({ usd }) => Object.values(usd))).reduce((a, b) => a + b, 0);
