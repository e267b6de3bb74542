import type { SessionRateLimit } from 'claude-code';
import type { ContextReading } from '../band/meters';
import type { Offer } from '../band/offers';
import type { Absence } from '../cache/absence';
import type { Dismissal } from '../cache/advice';
import type { Pause } from '../cache/keep-warm';
import type { Outlook } from '../cache/outlook';
import type { Evidence } from '../effort/evidence';
import type { Budget } from '../helpers/guard';
import type { Jobs } from '../helpers/jobs';
import type { Spawn } from '../helpers/spawn';
import type { NoteTokens } from '../playbooks/overhead';
import type { Playbook } from '../playbooks/playbooks';
import type { Selection } from '../playbooks/scope';
import type { Effort } from '../pricing/effort';
import type { Drift } from '../pricing/ledger';
import type { Ttl } from '../pricing/tokens';
import type { Warmth } from '../pricing/warmth';
import type { Prompt } from '../rater/prompts';
import { NO_REPLY, type Reply } from '../rater/request';
import type { Task } from '../rater/task';
import type { Change } from '../router/consent';
import type { Override, Route, Setting } from '../router/decision';
import type { Level } from '../router/roster';
import { NO_PREFERENCES, type Preferences } from '../store/preferences';
import type { MoveCause, RunRecord } from '../store/records';

/** What Claude has been told. A helper's lasts for its turn, and the main chat's until a compact. */
type Notes = { notes?: NoteTokens; testCommand?: string };

/** A turn that is running, in the main chat or in a helper. */
export type Loop = Notes & {
  record: RunRecord;
  /** What Claude Code would send without rightsize. */
  home: Setting;
  /** Where the next step is to run. */
  route: Route;
  /** Why the route has changed, until a step has run on the new one. */
  cause?: MoveCause;
  effortInForce?: Effort;
  /** The next step carries more than tool results, so a new effort would be sent with it. */
  hasInput: boolean;
  /** The effort in force may not be the one last sent, so the next tool result is marked in any case. */
  mustMark?: boolean;
  steps: number;
  /** The size of its last request. */
  tokens: number;
  startPosition: number;
  /** A helper that rightsize asked for, or one that such a helper started. */
  isOurs?: boolean;
  /** The earlier turn whose helper has reported to this one. */
  reportFor?: string;
  budget?: Budget;
  callsWithEffort?: readonly string[];
  /** By edited file. */
  selections?: Readonly<Record<string, Selection>>;
  /** Absent where the effort controller is to leave the turn alone. */
  control?: { evidence: Evidence; raises: number; hasOverrun: boolean };
};

/** The main chat, as the cache sees it. */
export type Conversation = Notes & {
  /** Those of the current task. */
  playbooks?: readonly Playbook[];
  home?: Setting;
  /** By what Claude Code has told Claude. */
  isPlanning?: boolean;
  tokens: number;
  /** Since the session began, across compacts. */
  requests: number;
  /** The size at which Claude Code compacts by itself. */
  compactAtTokens?: number;
  /** Its size before a compact of ours, until the next request shows how much that cut; then that amount. */
  compactedFromTokens?: number;
  trimmedTokens?: number;
  dismissal?: Dismissal;
  /** The start of the last request that was made for the user, once that turn is over. */
  idleSinceMs?: number;
  /** The lengths in blocks of its last two requests. */
  position: number;
  previousPosition: number;
  warmth: Warmth;
  lastAtMs?: number;
  /** Set while the latest requests have run away from the home cache. */
  absence?: Absence;
};

/** What has been seen of the account and the provider. It outlives `/clear`. */
export type Learned = {
  ttl?: Ttl;
  isPerToken: boolean;
  rateLimits: readonly SessionRateLimit[];
  /** By usage window, the highest percentage that a toast has told of. */
  warnedAt: Readonly<Record<string, number>>;
  drifts: Readonly<Record<string, Drift>>;
  hasScreen: boolean;
  doesHostCompactIdle: boolean;
  /** The ids that aliases turned out to stand for. */
  ids: Readonly<Record<string, string>>;
  doesEffortRewriteCache: boolean;
  canPing: boolean;
  /** Until when each model that failed is passed over. */
  restingUntilMs: Readonly<Record<string, number>>;
  ignored: readonly Change[];
  /** Each set of default efforts that this process has seen, since `/effort` saves what it picks. */
  savedEfforts: readonly (readonly Level[])[];
  /** `/rightsize off` could not be stored. */
  isOffHere?: boolean;
  /** Turns that ran while the store could not be used. */
  unrecordedTurns: number;
  /** The faults that have been reported. */
  said: readonly string[];
};

/** What the user has done with the Prompt row of the turn that it shows. */
export type View = { isMenuOpen?: boolean; isDismissed?: boolean; isAnswered?: boolean; undone?: string };

/** `reportFor` is the turn whose helper a notification is about. */
type Incoming = { prompt?: Prompt; isNotification?: boolean; hasUntyped?: boolean; reportFor?: string };

/** Everything that rightsize holds in memory: one JSON value, replaced whole. */
export type Session = {
  learned: Learned;
  /** As the store had them when last read. */
  preferences: Preferences;
  conversation: Conversation;
  pause?: Pause;
  outlook?: Outlook;
  offer?: Offer;
  view: View;
  pane: { isAdvancedOpen?: boolean; refusal?: string; text?: string };
  context?: ContextReading;
  /** The prompt of a turn of rightsize's own that is on its way. */
  errand?: string;
  /** The last submission that is on its way to a turn. */
  submitted?: { isBySdk: boolean; isQueued: boolean };
  /** What has entered the conversation for a turn that has not started. */
  incoming?: Incoming;
  /** The turn that has started and not yet made a request. */
  opening?: Incoming & { turnId: string; isErrand: boolean };
  /** As of the last prompt. */
  hostMode?: 'plan' | 'opusplan';
  /** Takes the next turn out of rightsize's hands. */
  hold?: Override;
  task?: Task;
  reply: Reply;
  /** By agent id; the main chat's is `MAIN`. */
  loops: Readonly<Record<string, Loop>>;
  spawns: readonly Spawn[];
  jobs: Jobs;
  /** The main chat's last finished turn. */
  last?: RunRecord;
};

export const MAIN = 'main';

export const NEW_SESSION: Session = {
  learned: {
    isPerToken: false,
    rateLimits: [],
    warnedAt: {},
    drifts: {},
    hasScreen: false,
    doesHostCompactIdle: false,
    ids: {},
    doesEffortRewriteCache: false,
    canPing: true,
    restingUntilMs: {},
    ignored: [],
    savedEfforts: [],
    unrecordedTurns: 0,
    said: [],
  },
  preferences: NO_PREFERENCES,
  conversation: { tokens: 0, requests: 0, position: 0, previousPosition: 0, warmth: {} },
  view: {},
  pane: {},
  reply: NO_REPLY,
  loops: {},
  spawns: [],
  jobs: { turns: [], helpers: [] },
};
