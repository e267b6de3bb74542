import type { Effort } from '../pricing/effort';
import type { Unrated } from '../rater/verdict';
import type { Work } from './floor';

/** A model, by the name a request gives it, and an effort. */
export type Setting = { model: string; effort?: Effort };

/** `pinned` is a model that the user chose, by a pin or in the prompt. For `hand-off`, the setting is the helper's. */
export type RouteKind = 'stay' | 'lowered' | 'cheaper' | 'hand-off' | 'stronger' | 'pinned';
export type Route = Setting & { kind: RouteKind };

/** How the user took a turn out of rightsize's hands. */
export type Override = 'ultrathink' | 'prompt' | 'skill' | 'new-home' | 'retry' | 'effort' | 'plan' | 'opusplan';

export type Reason =
  /** The table's row chose the route, or allows nothing else. */
  | { kind: 'work'; work: Work }
  /** The table allows another route, but none that is open is cheap enough. */
  | { kind: 'price' }
  /** The model that was called for is barred, resting, or too small for the conversation. */
  | { kind: 'unavailable' }
  | { kind: 'declined' }
  | { kind: 'paused' }
  | { kind: 'pin' }
  | { kind: 'override'; by: Override }
  | { kind: 'unrated'; why: Unrated }
  | { kind: 'not-a-prompt' }
  /** Claude takes up the report of a helper of ours that ran in the background. */
  | { kind: 'report' }
  /** A turn of rightsize's own. */
  | { kind: 'errand' }
  | { kind: 'unknown-home' }
  | { kind: 'routing-off' };

type Estimate = { stayUsd: number; routeUsd: number };

/** Holds its own figures, so that no explanation can drift from it. */
export type Decision = {
  route: Route;
  reason: Reason;
  /** Frozen when the decision is made. Neither figure has the writes to the home cache that both would pay. `raw` is before calibration. */
  estimate?: Estimate & { raw: Estimate };
  /** The route that this turn puts on trial, and those that it would have taken had they not been paused. */
  trustKey?: string;
  pausedKeys?: string[];
};

export const stay = (home: Setting, reason: Reason): Decision => ({ route: { kind: 'stay', ...home }, reason });

export const isUsersChoice = (reason: Reason) => reason.kind === 'override' || reason.kind === 'pin';
