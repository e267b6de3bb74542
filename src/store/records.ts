import type { TurnCompleteReason } from 'claude-code';
import type { StuckSign } from '../effort/evidence';
import type { Spend } from '../pricing/spend';
import type { Rating } from '../rater/rating';
import type { Decision, Setting } from '../router/decision';

export type MoveCause =
  | { kind: 'stuck'; sign: StuckSign }
  | { kind: 'model-failed' }
  /** The cheaper model had stopped being cheaper, or the conversation had outgrown the model. */
  | { kind: 'repriced' }
  | { kind: 'user' };

/** A change of model or effort in the middle of a turn, entered once a request has run on it. */
export type Move = { step: number; to: Setting; cause: MoveCause };

/** One turn, of the main chat or of a helper. It holds numbers and our own words, never the user's or a model's. */
export type RunRecord = {
  type: 'turn' | 'helper';
  id: string;
  /** For a helper, the turn that started it. */
  parent?: string;
  session: string;
  atMs: number;
  /** In watch-only mode: the decision was not acted on. */
  isWatched: boolean;
  home: Setting;
  contextTokens: number;
  rated?: { by: 'local' | 'model'; rating: Rating };
  decision: Decision;
  /** How long the decision held the prompt, not counting a question. */
  waitMs: number;
  moves: Move[];
  spend: Spend[];
  /** The part of the spend that went on writes to the home cache which staying would have paid too. */
  sharedUsd: number;
  /** The part that went on writing the home cache again because a turn away had lost it. */
  lostUsd: number;
  /** Absent if the process ended first. */
  end?: { atMs: number; reason: TurnCompleteReason };
};

export type StoredRecord = RunRecord;
