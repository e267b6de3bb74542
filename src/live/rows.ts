import type { SessionAppendInput, SkillPromptInput } from 'claude-code';
import { chatOf, MAIN } from '../host/memory';
import { type Door, doorOf, unframed } from '../rater/doors';
import { noteUnratedWork, standDown, weighAdditions } from '../turn/mid-turn';
import { textOf } from './inbox';
import type { Mod } from './mod';
import { assessIfWhole } from './prompt';

// Takes in what reaches Claude besides the prompt. Any of it can end a route that was chosen before it came.

/** Gives nothing if the row holds more than text, or stands for a file that cannot be read. */
async function wordsIn({ host, inbox }: Mod, e: SessionAppendInput) {
  const { name, content } = e.message;
  if (name !== 'already_read_file')
    return content.every(({ type }) => type === 'text') ? unframed(textOf(e)) : undefined;
  const path = inbox.takeKnownFile();
  const text = path && (await host.files.read(path).catch(() => undefined));
  return text?.includes('\0') ? undefined : text;
}

async function addWords(mod: Mod, chat: string, e: SessionAppendInput, door: Door) {
  const isInTurn = mod.routes.of(chat) !== undefined;
  const words = door === 'unread' ? undefined : await wordsIn(mod, e);
  if (words !== undefined) mod.additions.add(chat, words);
  else if (isInTurn) noteUnratedWork(mod, chat, 'instructed');
  else mod.additions.addUnread(chat);
}

async function noteMainRow(mod: Mod, e: SessionAppendInput) {
  const { inbox, routes, signature, tracker } = mod;
  const isInTurn = routes.of(MAIN) !== undefined;
  if (signature.noteMainRow(e) && (isInTurn || tracker.conversation().sentTokens > 0)) mod.ownNote(MAIN, textOf(e));
  const door = doorOf(e, isInTurn);
  if (door === 'context' || (door === 'mention' && !inbox.hasPrompt())) return;
  await addWords(mod, MAIN, e, door);
  if (door === 'unread') return;
  inbox.noteAttached();
  await assessIfWhole(mod);
}

async function noteHelperRow(mod: Mod, chat: string, e: SessionAppendInput) {
  if (!mod.routes.of(chat)) mod.signature.noteHelperStart(chat);
  // A subagent has no command, so a note of Claude Code's there is a skill's even before the first request.
  const door = doorOf(e, true);
  if (door === 'words' || door === 'unread') await addWords(mod, chat, e, door);
}

/** A row of any door but those of a reply and a tool's result. */
export function noteRow(mod: Mod, e: SessionAppendInput) {
  // Claude Code counts these as input, so a new effort goes out with them.
  if (e.door === 'tool-message' || (e.door === 'note' && e.origin.kind === 'engine')) mod.effort.noteInput(chatOf(e));
  return e.agentId ? noteHelperRow(mod, e.agentId, e) : noteMainRow(mod, e);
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

function noteMainDelivery({ inbox, helpers, compactor }: Mod, e: SessionAppendInput) {
  const job = e.origin.kind === 'task-notification' && helpers.jobReportedOn(textOf(e));
  if (job) helpers.noteReport(job);
  if (inbox.wasTyped(e)) compactor.noteTypedInTurn();
  inbox.dropSubmission();
}

/** Something enters a turn that is running: a prompt, a message from another agent or session, or a notification. */
export function noteDelivery(mod: Mod, e: SessionAppendInput) {
  if (!e.agentId) noteMainDelivery(mod, e);
  if (e.origin.kind === 'task-notification') return;
  noteUnratedWork(mod, chatOf(e), 'joined');
  mod.effort.noteInput(chatOf(e));
}

/** A tool's result on its way into the conversation. It is marked if a new effort has to ride on it. */
export async function passResult(mod: Mod, e: SessionAppendInput, interrupt: AbortSignal): Promise<SessionAppendInput> {
  const [chat, { content }] = [chatOf(e), e.message];
  if (!e.agentId) mod.signature.noteMainRow(e);
  // What the user adds to a yes in a permission dialog stands beside the result, and what they add to a no is in it.
  const hasWords = content.some(
    (block) => block.type === 'text' || (block.is_error === true && /the user said:/.test(String(block.content))),
  );
  if (hasWords) noteUnratedWork(mod, chat, 'joined');
  await weighAdditions(mod, chat, interrupt);
  const text = mod.effort.markerFor(chat, mod.routes.of(chat)?.route.effort);
  return text
    ? { ...e, message: { ...e.message, content: [...content, { type: 'text', text: mod.ownNote(chat, text) }] } }
    : e;
}

export function notePlanMode(mod: Mod, { message }: SessionAppendInput) {
  const isPlanning = message.name !== 'plan_mode_exit';
  mod.choices.notePlanning(isPlanning);
  if (isPlanning) standDown(mod, MAIN, { kind: 'plan' });
}

export function noteSkill(mod: Mod, { skill, frontmatter, frontmatterProblem }: SkillPromptInput) {
  mod.lists.noteUse(skill);
  // A skill that forks runs as a subagent, and starts no turn of the main chat.
  if (!mod.routes.of(MAIN) && frontmatter.context !== 'fork') mod.inbox.noteSkill();
  const isOwnChoice = [frontmatter.model, frontmatter.effort].some((value) => value && value !== 'inherit');
  // Front matter that could not be read may name a model or an effort too.
  if (!isOwnChoice && !frontmatterProblem) return;
  if (mod.routes.of(MAIN)) standDown(mod, MAIN, { kind: 'user' });
  else mod.choices.setOverride('skill');
}
