import type { TurnCompleteReason } from 'claude-code';
import * as z from 'zod/mini';
import type { Effects } from '../cache/effects';
import type { Break } from '../cache/habits';
import type { StuckSign, WorkDone } from '../effort/evidence';
import type { Research } from '../helpers/research';
import type { Spend } from '../pricing/spend';
import type { Rating } from '../rater/rating';
import type { Lever } from '../report/saving';
import type { Decision, Setting } from '../router/decision';

type Stamp = { id: string; session: string; atMs: number };

export type MoveCause =
  | { kind: 'stuck'; sign: StuckSign }
  | { kind: 'model-failed' }
  /** The cheaper model had stopped being cheaper, or the conversation had outgrown the model. */
  | { kind: 'repriced' }
  | { kind: 'user' }
  /** Words that nobody rated entered the turn. */
  | { kind: 'joined' }
  | { kind: 'plan' }
  | { kind: 'off' }
  /** One of Claude's own subagents reached its spend limit. */
  | { kind: 'limit' };

/** A change of model or effort in the middle of a turn, entered once a request has run on it. */
export type Move = { step: number; to: Setting; cause: MoveCause };

/** One turn, of the main chat or of a helper. It holds numbers and our own words, never the user's or a model's. */
export type RunRecord = Stamp & {
  type: 'turn' | 'helper';
  /** For a helper, the turn that started it. For a turn that takes up a helper's report, the same. */
  parent?: string;
  /** For a helper that rightsize asked for or rated, and a turn that takes up its report. */
  role?: 'hand-off' | 'research' | 'subagent';
  /** In watch-only mode: the decision was not acted on. */
  isWatched: boolean;
  home: Setting;
  contextTokens: number;
  rated?: { by: 'local' | 'model'; rating: Rating };
  decision: Decision;
  /** How long the decision held the prompt, not counting a question. */
  waitMs: number;
  research?: Research;
  /** The turn's helpers that ran where rightsize sent them, with the setting of the last. Each has its own record too. */
  helped?: Setting & { count: number; running?: number; usd: number; wasUnsure: boolean };
  work: WorkDone;
  moves: Move[];
  spend: Spend[];
  cacheUsd: Effects;
  /** What the same tokens would have cost at the home model's prices. */
  atHomeUsd: number;
  /** The part of the spend that went on playbooks. */
  notesUsd: number;
  /** The turn that began the task that this one is part of. */
  task?: string;
  /** `name: value` for each setting that was off its default. */
  settings: string[];
  isPinSetAside?: boolean;
  /** The user asked to run it again before it had ended. */
  isUndone?: boolean;
  /** Absent if the process ended first. */
  end?: { atMs: number; reason: TurnCompleteReason };
};

/** `host` is a compact that rightsize had no part in. `tokens` is the size before it. */
export type CompactRecord = Stamp & {
  type: 'compact';
  by: 'press' | 'when-it-pays' | 'before-cold' | 'host';
  tokens: number;
  spend: Spend[];
};

/** Its cost is part of its turn's spend. `compactUsd` is what a compact before the break would have cost. */
export type ColdReturn = { usd: number; tokens: number; idleMs: number; compactUsd: number };

/** A word on a turn that came after it. */
export type Feedback = {
  turn: string;
  key: string;
  verdict: 'good' | 'bad' | 'retry' | 'corrected';
  /** Takes back the saving that the turn had claimed, and gives its loss with and without this. */
  withdrawn?: { lever: Lever; usd: number; lossUsd: number; earlierLossUsd: number };
};

export type EventRecord =
  | (Stamp & { type: 'feedback' } & Feedback)
  | CompactRecord
  | (Stamp & { type: 'ping'; isHit: boolean; spend: Spend[] })
  /** A rating for a prompt that was then withdrawn. */
  | (Stamp & { type: 'rating'; spend: Spend[] })
  | (Stamp & { type: 'cold-return' } & ColdReturn)
  | (Stamp & { type: 'break' } & Break);

export type StoredRecord = RunRecord | EventRecord;

/** A day can hold thousands, and only rightsize writes them, so a record is known by its stamp. */
export const storedRecordSchema = z.custom<StoredRecord>((value) => {
  const record = value as Partial<StoredRecord> | null;
  return typeof record?.type === 'string' && typeof record.id === 'string' && typeof record.atMs === 'number';
});
