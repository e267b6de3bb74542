import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './claude';
import { replayed } from './cli';

/** Recorded sessions with model-labelled ratings, which are no part of this repository. docs/figures.md describes them. */
export const SESSIONS = process.env.RIGHTSIZE_SESSIONS ?? join(ROOT, '..', 'shared', 'sessions');
export const hasSessions = existsSync(join(SESSIONS, 'ratings.jsonl'));

/** Two more sets lie beside the first. */
export const SETS = [SESSIONS, `${SESSIONS}-2`, `${SESSIONS}-3`];
export const hasAllSets = SETS.every((folder) => existsSync(join(folder, 'ratings.jsonl')));

/** Replays a set on Opus at medium. */
export const replayedSet = (set, cache, { hasLabels = true } = {}) =>
  replayed(
    set,
    '--model',
    'opus',
    '--effort',
    'medium',
    '--cache',
    cache,
    ...(hasLabels ? ['--ratings', join(set, 'ratings.jsonl')] : []),
  );
