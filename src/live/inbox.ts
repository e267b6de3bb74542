import type { PromptSubmitInput, SessionAppendInput, TurnStartInput } from 'claude-code';
import type { Notice } from '../helpers/background';
import type { Memory } from '../host/memory';
import type { Spend } from '../pricing/spend';
import type { Added } from '../rater/additions';
import { joinPrompts, type Prompt, readCommand, readPrompt, withAdded } from '../rater/prompts';
import { commandIn } from '../rater/typed';
import type { Assessment } from '../turn/assess';
import type { Trigger } from '../turn/choose';

// The user's own hooks may block a prompt, and other mods may mask it, after `prompt.submit` has come here. So no word
// is taken from that event: a prompt is read from its row, which only one that was let through has.

const TYPED_ORIGINS = ['composer', 'bridge', 'sdk'];

export const textOf = ({ message }: SessionAppendInput) =>
  message.content.flatMap((block) => (block.type === 'text' ? [block.text] : [])).join('\n');

const attachmentsOf = ({ message }: SessionAppendInput) => message.content.filter(({ type }) => type !== 'text').length;

/** The assessment that was made as the prompt entered, and the `added` words that it saw. */
type EarlyAssessment = { assessment?: Assessment; added: Added };
type TurnRows = {
  prompt?: Prompt;
  /** The prompt stands alone, and is to be assessed once its attachments have come. */
  isDue?: boolean;
  early?: EarlyAssessment;
  /** A slash command as it was typed, if the turn starts on one. */
  command?: string;
  notices?: Notice[];
  hasUntyped?: boolean;
  reportFor?: string;
};

type Waiting = {
  /** The last submission that is on its way to a turn. */
  submitted: { isBySdk: boolean; isQueued: boolean; interrupt?: AbortSignal; attachmentsToCome: number };
  /** The files that the submission names and that Claude has read before. */
  knownFiles: string[];
  /** What has entered the conversation for a turn that has not started. */
  rows: TurnRows;
  /** A skill has been expanded for the last submission. A command of Claude Code's own has none, and starts no turn. */
  hasSkill: boolean;
  /** The slash command that was expanded, with its text so far and the prompts that waited with it. */
  command: { typed: string; text: string; attachments: number; isTyped: boolean; earlier?: Prompt };
  /** The turn that has started and not yet made a request. */
  starting: { turnId: string; rows: TurnRows };
  isOwnTurn: boolean;
};

function triggerOf({ prompt, early, notices, hasUntyped, reportFor }: TurnRows, added: Added): Trigger {
  // If the turn also starts on words that the user did not type, the prompt's rating does not cover it.
  if (hasUntyped) return { kind: 'other' };
  if (prompt) return { kind: 'prompt', prompt: withAdded(prompt, added), assessment: early?.assessment, reportFor };
  return notices ? { kind: 'notification', notices, reportFor } : { kind: 'other' };
}

/** Resolves to undefined if rightsize is to keep out of the turn. */
type Assess = (prompt: Prompt, interrupt: AbortSignal) => Promise<{ assessment?: Assessment } | undefined>;

/** Gathers what the main chat's next turn starts on. `onUnused` is given the ratings that were bought for nothing. */
export function createInbox(memory: Memory, onUnused: (spend: Spend[]) => void) {
  const state = memory.hold<Waiting>('conversation');

  /** The row of a prompt from the SDK does not say where it came from. */
  const wasTyped = ({ origin }: SessionAppendInput) =>
    TYPED_ORIGINS.includes(origin.kind) || (origin.kind === 'unclassified' && state().submitted?.isBySdk === true);

  function dropAssessment(rows = state().rows) {
    const spend = rows?.early?.assessment?.spend;
    if (spend?.length) onUnused(spend);
    if (rows) rows.early = undefined;
  }

  return {
    isEmpty: () => !state().submitted && !state().rows && !state().starting,
    isOwnTurn: () => state().isOwnTurn,
    dropUnused: () => dropAssessment(),
    wasTyped,
    hasPrompt: () => Boolean(state().rows?.prompt ?? state().starting?.rows.prompt),

    addKnownFile: (path: string) => state.set({ knownFiles: [...(state().knownFiles ?? []), path] }),
    takeKnownFile: () => state().knownFiles?.shift(),
    /** Claude Code makes a prompt's attachments before the prompt's row, and enters them after it. */
    expectAttachment() {
      const { submitted, rows } = state();
      if (submitted && !rows?.prompt) submitted.attachmentsToCome += 1;
    },
    noteAttached() {
      const { submitted, rows } = state();
      if (submitted && rows?.prompt) submitted.attachmentsToCome -= 1;
    },

    noteSubmit({ origin, turnId }: PromptSubmitInput, interrupt: AbortSignal) {
      const isQueued = turnId !== undefined;
      state.set({ command: undefined, hasSkill: false });
      // The user's interrupt reaches this event, which is still open while the row is appended, and not the row's own.
      state().submitted = {
        isBySdk: origin.kind === 'sdk',
        isQueued,
        interrupt: isQueued ? undefined : interrupt,
        attachmentsToCome: state().knownFiles?.length ?? 0,
      };
      // The prompt was typed while nothing runs, so any rows that still wait for a turn will never get one.
      if (isQueued || !TYPED_ORIGINS.includes(origin.kind)) return;
      dropAssessment();
      state().rows = undefined;
    },
    /** Forgets a submission that was blocked, or has joined a running turn. */
    dropSubmission: () => state.set({ submitted: undefined, knownFiles: [] }),

    addNotification(notice: Notice, reportFor: string | undefined) {
      const { rows } = state();
      state().rows = { ...rows, notices: [...(rows?.notices ?? []), notice], reportFor: reportFor ?? rows?.reportFor };
    },

    noteSkill: () => state.set({ hasSkill: true }),
    noteCommand(e: SessionAppendInput) {
      const { name, args } = (state().hasSkill && commandIn(textOf(e))) || {};
      const own = { typed: `${name} ${args}`.trim(), text: '', attachments: attachmentsOf(e), isTyped: wasTyped(e) };
      state.set({ hasSkill: false, command: name ? { ...own, earlier: state().rows?.prompt } : undefined });
    },
    /** A command's row is followed by the text that it stands for. */
    addCommandText(e: SessionAppendInput) {
      const { command, rows = {} } = state();
      if (!command || e.origin.kind !== 'engine') return;
      command.text = `${command.text}\n${textOf(e)}`.trim();
      command.attachments += attachmentsOf(e);
      const { typed, text, attachments, isTyped, earlier } = command;
      const own = readCommand(typed, text, attachments);
      dropAssessment(rows);
      const added = isTyped
        ? { prompt: earlier ? joinPrompts(earlier, own) : own, command: typed }
        : { hasUntyped: true };
      const isDue = isTyped && !earlier && !rows.hasUntyped && !state().submitted?.isQueued;
      state().rows = { ...rows, ...added, isDue };
    },

    /** Takes in any other row that is about to start a turn. */
    add(e: SessionAppendInput) {
      if (e.message.isMeta) return;
      const { submitted, rows = {} } = state();
      const isTyped = wasTyped(e);
      dropAssessment(rows);
      state.set({ rows, command: undefined });
      rows.hasUntyped ||= !isTyped;
      // More prompts that waited with this one may follow it, and a note that has been added cannot be taken back.
      rows.isDue = !submitted?.isQueued && !rows.prompt && !rows.hasUntyped;
      if (!isTyped) return;
      const own = readPrompt(textOf(e), attachmentsOf(e));
      rows.prompt = rows.prompt ? joinPrompts(rows.prompt, own) : own;
    },

    /** Assesses a typed prompt that stands alone, once the last of its attachments has come. */
    async assessIfWhole(added: Added, assessNow: Assess) {
      const waiting = state();
      const { submitted, rows } = waiting;
      const { interrupt = new AbortController().signal, attachmentsToCome = 0 } = submitted ?? {};
      if (!rows?.isDue || !rows.prompt || attachmentsToCome > 0) return;
      rows.isDue = false;
      const result = await assessNow(withAdded(rows.prompt, added), interrupt);
      rows.early = result && { ...result, added };
      if (!interrupt.aborted) return;
      dropAssessment(rows);
      Object.assign(waiting, { rows: undefined, submitted: undefined });
    },

    /** Gives what the user typed, if the turn starts on any of that. */
    start({ turnId, text }: TurnStartInput, isOwnPrompt: boolean) {
      const { rows = {} } = state();
      const [starting, isOwnTurn] = [{ turnId, rows }, isOwnPrompt && !rows.prompt];
      state.set({ rows: undefined, submitted: undefined, command: undefined, knownFiles: [], starting, isOwnTurn });
      return rows.prompt && (rows.command ?? text);
    },

    /** The trigger of a turn that has started and made no request yet. */
    starting(added: Added) {
      const { starting } = state();
      return starting && triggerOf(starting.rows, added);
    },

    /** Takes a turn's trigger at its first step. `isChecked` says that the switch and the store were already checked. */
    take(turnId: string, added: Added) {
      const { starting, isOwnTurn } = state();
      if (starting?.turnId !== turnId) return undefined;
      state().starting = undefined;
      const { rows } = starting;
      const isChecked = Boolean(rows.early);
      // Words that came after the rating void it.
      if (rows.early?.added !== added) dropAssessment(rows);
      return { isChecked, trigger: isOwnTurn ? { kind: 'own' as const } : triggerOf(rows, added) };
    },
  };
}
