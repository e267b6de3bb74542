import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from './claude';
import { replayed } from './cli';

/** Recorded sessions with model-labelled ratings, which are no part of this repository. docs/figures.md describes them. */
export const SESSIONS = process.env.RIGHTSIZE_SESSIONS ?? join(ROOT, '..', 'shared', 'sessions');
export const hasSessions = existsSync(join(SESSIONS, 'ratings.jsonl'));

/** A second set lies beside the first. */
export const SETS = [SESSIONS, `${SESSIONS}-2`];
export const hasBothSets = SETS.every((folder) => existsSync(join(folder, 'ratings.jsonl')));

/** Replays these sets as one, on Opus at medium. */
export function replayedSets(sets, cache, { hasLabels = true } = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'sets-'));
  try {
    mkdirSync(join(folder, 'projects'));
    for (const [at, set] of sets.entries())
      symlinkSync(join(set, 'projects'), join(folder, 'projects', `set-${at}`), 'junction');
    writeFileSync(
      join(folder, 'ratings.jsonl'),
      sets.map((set) => readFileSync(join(set, 'ratings.jsonl'), 'utf8')).join('\n'),
    );
    const labels = hasLabels ? ['--ratings', join(folder, 'ratings.jsonl')] : [];
    return replayed(folder, '--model', 'opus', '--effort', 'medium', '--cache', cache, ...labels);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
