import type { Research } from '../helpers/research';
import type { Spend } from '../pricing/spend';
import type { Decision } from '../router/decision';
import { type LocalReading, readLocally } from './local';
import { type Wish, wishIn } from './overrides';
import { excerptOf } from './request';
import type { Verdict } from './task';

/** What was settled as the prompt was submitted. */
export type Prepared = {
  verdict: Verdict;
  spend: Spend[];
  waitMs: number;
  contextTokens: number;
  handOff?: Decision;
  research?: Research;
  /** The user has just said no to a cheaper model. */
  isDeclined?: boolean;
};

/** What is kept of a prompt until its turn starts. */
export type Prompt = {
  excerpt: string;
  /** A guess, from its length. */
  tokens: number;
  local?: LocalReading;
  wish?: Wish;
  prepared?: Prepared;
  /** Typed during a turn. `joins` enters that turn at its next step, if it has one; `waits` gets a turn of its own. */
  queued?: 'joins' | 'waits';
};

const CHARS_PER_TOKEN = 4;
const ATTACHMENT_TOKENS = 1500;
const HEAD_CHARS = 200;
const MAX_QUEUED = 20;

export function readPrompt(text: string, attachments = 0): Prompt {
  const excerpt = excerptOf(text.trim());
  return {
    excerpt: excerpt && attachments ? `${excerpt}\n[with ${attachments} attached files or images]` : excerpt,
    tokens: Math.ceil(text.length / CHARS_PER_TOKEN) + attachments * ATTACHMENT_TOKENS,
    local: attachments ? undefined : readLocally(text),
    wish: wishIn(text, excerpt),
  };
}

/** A prompt typed while nothing runs starts the next turn, so whatever still waited has been withdrawn. */
export const enqueue = (queue: readonly Prompt[], prompt: Prompt) =>
  prompt.queued ? [...queue, prompt].slice(-MAX_QUEUED) : [prompt];

function merge(prompts: readonly Prompt[]): Prompt | undefined {
  if (prompts.length <= 1) return prompts[0];
  return {
    excerpt: excerptOf(prompts.map(({ excerpt }) => excerpt).join('\n\n')),
    tokens: prompts.reduce((sum, { tokens }) => sum + tokens, 0),
    wish: prompts.findLast(({ wish }) => wish)?.wish,
  };
}

function opens(turnText: string, { excerpt }: Prompt) {
  const head = excerpt.slice(0, HEAD_CHARS).split('\n', 1)[0] ?? '';
  return head ? turnText.trimStart().startsWith(head) : turnText.trim() === '';
}

/** Takes a starting turn's prompt off the queue. Prompts that were queued together start one turn, named by the last. */
export function claim(queue: readonly Prompt[], turnText: string) {
  const end = queue.findLastIndex((prompt) => opens(turnText, prompt)) + 1;
  return { prompt: merge(queue.slice(0, end)), queue: queue.slice(end) };
}
