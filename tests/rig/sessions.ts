import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './claude';

/** Recorded sessions with model-labelled ratings, which are no part of this repository. docs/figures.md describes them. */
export const SESSIONS = process.env.RIGHTSIZE_SESSIONS ?? join(ROOT, '..', 'shared', 'sessions');
export const hasSessions = existsSync(join(SESSIONS, 'ratings.jsonl'));
