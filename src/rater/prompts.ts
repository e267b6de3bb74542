import { tokensIn } from '../pricing/tokens';
import { hash } from '../text/hash';
import type { Added } from './additions';
import { type LocalReading, readLocally } from './local';
import { type Wish, wishIn } from './overrides';
import { MAX_CHARS } from './request';
import { partsOf } from './typed';

/** What is kept of a prompt until its turn starts. */
export type Prompt = {
  /** All that the user sent, and what an editor put around it. Both are empty in a prompt that is too long. */
  ask: string;
  editor: string;
  /** The files that it names, and what hooks and plugins added. */
  attached?: string;
  /** Why the rater cannot be shown all of it. */
  unread?: 'too-long' | 'attachments' | 'additions';
  /** The prompt is no question, and too short to say by itself what is to be done. */
  isBrief: boolean;
  /** Estimated from the prompt's length. */
  tokens: number;
  local?: LocalReading;
  wish?: Wish;
  /** Equal for commands with the same text and arguments. */
  commandKey?: string;
};

const ATTACHMENT_TOKENS = 1500;
/** A command may be longer than a prompt, since its rating is bought only once. */
const MAX_COMMAND_CHARS = 42_000;
const BRIEF_CHARS = 24;

export const QUESTION_MARK = /[?？؟]/;

export function readPrompt(text: string, attachments = 0, maxChars = MAX_CHARS): Prompt {
  const { ask, editor, typed } = partsOf(text);
  const isTooLong = ask.length + editor.length > maxChars;
  return {
    ask: isTooLong ? '' : ask,
    editor: isTooLong ? '' : editor,
    unread: isTooLong ? 'too-long' : attachments > 0 ? 'attachments' : undefined,
    isBrief: ask.length <= BRIEF_CHARS && !QUESTION_MARK.test(ask),
    tokens: tokensIn(text) + attachments * ATTACHMENT_TOKENS,
    local: readLocally(ask),
    wish: wishIn(text, typed),
  };
}

/** A slash command as it was typed, with the text that it stands for. Only the user's own words can order a model. */
export function readCommand(typed: string, expanded: string, attachments = 0): Prompt {
  const text = `${typed}\n\n${expanded}`;
  const { local, ...prompt } = readPrompt(text, attachments, MAX_COMMAND_CHARS);
  return {
    ...prompt,
    isBrief: false,
    local: local?.kind === 'demanding' ? local : undefined,
    wish: wishIn(text, partsOf(typed.replace(/^\S+/, '')).typed),
    commandKey: `${text.length} ${hash(text)}`,
  };
}

export function withAdded(prompt: Prompt, { texts, isUnread }: Added): Prompt {
  const attached = texts.join('\n\n');
  return {
    ...prompt,
    attached,
    unread: prompt.unread ?? (isUnread ? 'additions' : undefined),
    tokens: prompt.tokens + tokensIn(attached),
  };
}

/** Prompts that waited together start one turn. An order in one says nothing of the other, so it can only move up. */
export function joinPrompts(first: Prompt, second: Prompt): Prompt {
  const both = readPrompt([first.editor, second.editor, first.ask, second.ask].join('\n\n'));
  const wish = second.wish ?? first.wish;
  const isTooLong = [first, second, both].some(({ unread }) => unread === 'too-long');
  return {
    ...both,
    unread: isTooLong ? 'too-long' : (first.unread ?? second.unread),
    tokens: first.tokens + second.tokens,
    wish: wish?.kind === 'run-on' ? { ...wish, onlyMovesUp: true } : wish,
  };
}
