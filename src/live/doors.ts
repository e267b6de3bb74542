import type { PromptMentionInput, PromptMentionResult, SessionAppendInput } from 'claude-code';
import { chatOf, MAIN } from '../host/memory';
import { doorOf, unframed } from '../rater/doors';
import { counted } from '../turn/parts';
import { noteUnratedWork } from '../turn/running';
import { textOf } from './inbox';
import type { Mod } from './mod';
import { prepareIfWhole } from './prompt';

// Takes in what reaches Claude besides typed text.

/** Nothing where the row holds more than text, or stands for a file that cannot be read. */
async function wordsIn({ host, inbox }: Mod, e: SessionAppendInput) {
  const { name, content } = e.message;
  if (name !== 'already_read_file')
    return content.every(({ type }) => type === 'text') ? unframed(textOf(e)) : undefined;
  const path = inbox.takeKnownFile();
  const text = path && (await host.files.read(path).catch(() => undefined));
  return text?.includes('\0') ? undefined : text;
}

/** A row of any door but those of a reply and a tool's result. */
export async function noteRow(mod: Mod, e: SessionAppendInput) {
  const { additions, inbox, routes, effort, signature } = mod;
  const chat = chatOf(e);
  const isInTurn = routes.of(chat) !== undefined;
  if (signature.noteRow(e, isInTurn) && (isInTurn || mod.tracker.conversation().sentTokens > 0))
    counted(mod, chat, textOf(e));
  // These count as input, so that a new effort goes out with them.
  if (e.door === 'tool-message' || (e.door === 'note' && e.origin.kind === 'engine')) effort.noteInput(chat);

  // A subagent has no command, so any such note of Claude Code's there is a skill's.
  const door = doorOf(e, isInTurn || chat !== MAIN);
  if (door === 'context' || (door === 'mention' && (chat !== MAIN || !inbox.hasPrompt()))) return;
  const words = door === 'unread' ? undefined : await wordsIn(mod, e);
  if (words !== undefined) additions.add(chat, words);
  else if (isInTurn) noteUnratedWork(mod, chat, 'instructed');
  else additions.addUnread(chat);
  if (chat !== MAIN || door === 'unread') return;
  inbox.noteAttached();
  await prepareIfWhole(mod);
}

/** Claude Code attaches no text for a file that Claude has read before, and the rater has not. */
export function noteMention({ inbox }: Mod, { path, agentId }: PromptMentionInput, { type }: PromptMentionResult) {
  if (type === 'already_read_file' && !agentId) inbox.addKnownFile(path);
}

export type HookResult = { additionalContext?: string[]; block?: string };

/** The rows of a hook that follows a tool come after the one that a new effort has to ride on, so its words are read here. */
export function noteHookResult(
  { additions, compactor }: Mod,
  chat: string,
  { additionalContext = [], block = '' }: HookResult,
) {
  compactor.noteHookEvent();
  for (const text of [additionalContext.join('\n'), block]) additions.add(chat, unframed(text));
}
