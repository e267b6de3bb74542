import type { PromptSubmitInput, SessionAppendInput } from 'claude-code';
import type { Memory } from '../host/memory';
import type { Spend } from '../pricing/spend';
import { joinPrompts, type Prompt, readPrompt } from '../rater/prompts';
import type { Opening } from '../turn/open';
import type { Prepared } from '../turn/prepare';

// The user's own hooks may block a prompt, and other mods may mask it, after `prompt.submit` has come here. So no word
// is taken from that event: a prompt is read from its row, which only one that was let through has.

const TYPED_ORIGINS = ['composer', 'bridge', 'sdk'];

export const textOf = ({ message }: SessionAppendInput) =>
  message.content.flatMap((block) => (block.type === 'text' ? [block.text] : [])).join('\n');

/** What was settled as a prompt entered. It is there only if rightsize was found to be free to act. */
type Early = { prepared?: Prepared };
type Rows = { prompt?: Prompt; early?: Early; isNotification?: boolean; hasUntyped?: boolean; reportFor?: string };

type Waiting = {
  /** The last submission that is on its way to a turn. */
  submitted: { isBySdk: boolean; isQueued: boolean; interrupt?: AbortSignal };
  /** What has entered the conversation for a turn that has not started. */
  rows: Rows;
  /** The turn that has started and not yet made a request. */
  starting: { turnId: string; opening: Opening; isChecked: boolean };
  isOwnTurn: boolean;
};

function openingOf({ prompt, early, isNotification, hasUntyped, reportFor }: Rows): Opening {
  // A turn that also starts on another's words is no typed prompt's to route.
  if (hasUntyped) return { kind: 'other' };
  if (prompt) return { kind: 'prompt', prompt, prepared: early?.prepared, reportFor };
  return isNotification ? { kind: 'notification', reportFor } : { kind: 'other' };
}

/** Gathers what the main chat's next turn starts on. `onUnused` is given the ratings that were bought for nothing. */
export function createInbox(memory: Memory, onUnused: (spend: Spend[]) => void) {
  const state = memory.hold<Waiting>('conversation');

  function dropEarly(rows = state().rows) {
    const spend = rows?.early?.prepared?.spend;
    if (spend?.length) onUnused(spend);
    if (rows) rows.early = undefined;
  }

  return {
    isEmpty: () => !state().submitted && !state().rows && !state().starting,
    isOwnTurn: () => state().isOwnTurn,
    dropUnused: () => dropEarly(),

    noteSubmit({ origin, turnId }: PromptSubmitInput, interrupt: AbortSignal) {
      const isQueued = turnId !== undefined;
      // The user's interrupt reaches this event, which is still open while the row is appended, and not the row's own.
      state().submitted = { isBySdk: origin.kind === 'sdk', isQueued, interrupt: isQueued ? undefined : interrupt };
      // Typed while nothing runs, so whatever still waited for a turn never got one.
      if (isQueued || !TYPED_ORIGINS.includes(origin.kind)) return;
      dropEarly();
      state().rows = undefined;
    },
    /** It was blocked, or has joined a running turn. */
    dropSubmission: () => state.set({ submitted: undefined }),

    addNotification(reportFor: string | undefined) {
      const { rows } = state();
      state().rows = { ...rows, isNotification: true, reportFor: reportFor ?? rows?.reportFor };
    },

    /** Takes in any other row that is about to start a turn. A typed prompt that stands alone is handed to `settle`. */
    async add(e: SessionAppendInput, settle: (prompt: Prompt, interrupt: AbortSignal) => Promise<Early | undefined>) {
      if (e.message.isMeta) return;
      const waiting = state();
      const { submitted, rows = {} } = waiting;
      const { interrupt = new AbortController().signal } = submitted ?? {};
      // The row of a prompt from the SDK does not say where it came from.
      const isTyped = TYPED_ORIGINS.includes(e.origin.kind) || (e.origin.kind === 'unclassified' && submitted?.isBySdk);
      dropEarly(rows);
      waiting.rows = rows;
      rows.hasUntyped ||= !isTyped;
      if (!isTyped) return;

      // More prompts that waited with this one may follow it, and a note that has been added cannot be taken back.
      const isAlone = !submitted?.isQueued && !rows.prompt && !rows.hasUntyped;
      const own = readPrompt(textOf(e), e.message.content.filter(({ type }) => type !== 'text').length);
      rows.prompt = rows.prompt ? joinPrompts(rows.prompt, own) : own;
      if (isAlone) rows.early = await settle(own, interrupt);
      if (!interrupt.aborted) return;
      dropEarly(rows);
      Object.assign(waiting, { rows: undefined, submitted: undefined });
    },

    /** Whether the turn starts on anything that the user typed. */
    start(turnId: string, isOwnPrompt: boolean) {
      const { rows = {} } = state();
      const isOwnTurn = isOwnPrompt && !rows.prompt;
      const starting = {
        turnId,
        opening: isOwnTurn ? { kind: 'own' as const } : openingOf(rows),
        isChecked: Boolean(rows.early),
      };
      state.set({ rows: undefined, submitted: undefined, starting, isOwnTurn });
      return Boolean(rows.prompt);
    },

    /** At a step: what its turn starts on, if this is the first. */
    take(turnId: string) {
      const { starting } = state();
      if (starting?.turnId !== turnId) return undefined;
      state().starting = undefined;
      return starting;
    },
  };
}
