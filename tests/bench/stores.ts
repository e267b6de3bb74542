import { join } from 'node:path';
import { dayOf } from '../../src/store/calendar';
import { writeFile } from '../rig/sandbox';
import { recordsIn, storeOf } from '../rig/stored';

const TURNS_A_FILE = 25;

/** Copies of a real record, spread evenly over so many days that end `daysAgo`. */
export function writeTurns({ sandbox }, { turns, aFile = TURNS_A_FILE, days = 1, daysAgo = 0 }) {
  const record = recordsIn(sandbox).findLast(({ type, end }) => type === 'turn' && end);
  for (let first = 0; first < turns; first += aFile) {
    const atMs = Date.now() - (daysAgo + Math.floor((days * first) / turns)) * 86_400_000;
    const records = Array.from({ length: aFile }, (_, at) => ({
      ...record,
      id: `copy-${first + at}`,
      task: `task-${first}`,
      atMs,
    }));
    writeFile(join(storeOf(sandbox), 'days', dayOf(atMs), `copy-${first}.json`), { version: 1, records });
  }
}
