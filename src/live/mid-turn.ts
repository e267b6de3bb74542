import type { SessionAppendInput, SkillPromptInput, ToolCallInput, ToolCallResult } from 'claude-code';
import { chatOf, MAIN } from '../host/memory';
import { weighAdditions } from '../turn/additions';
import { counted } from '../turn/parts';
import { noteUnratedWork, standDown } from '../turn/running';
import { textOf } from './inbox';
import type { Mod } from './mod';
import { noteReply } from './prompt';

// What can enter a turn after its route was chosen, and end that route.

/** Something enters a turn that is running: a prompt, a message from another agent or session, or a notification. */
export function noteDelivery(mod: Mod, e: SessionAppendInput) {
  const { inbox, effort, helpers } = mod;
  const chat = chatOf(e);
  const wasTypedHere = inbox.wasTyped(e);
  if (chat === MAIN) inbox.dropSubmission();
  if (e.origin.kind === 'task-notification') {
    const job = helpers.jobReportedOn(textOf(e));
    if (job && chat === MAIN) helpers.noteReport(job);
    return;
  }
  noteUnratedWork(mod, chat, 'joined');
  if (chat === MAIN && wasTypedHere) mod.compactor.noteTypedInTurn();
  // A new effort goes out with it.
  effort.noteInput(chat);
}

/** A tool's result on its way into the conversation. It is marked if a new effort has to ride on it. */
export async function passResult(mod: Mod, e: SessionAppendInput, interrupt: AbortSignal): Promise<SessionAppendInput> {
  const { content } = e.message;
  mod.signature.noteRow(e, true);
  // What the user adds to a yes in a permission dialog stands beside the result, and what they add to a no is in it.
  const hasWords = content.some(
    (block) => block.type === 'text' || (block.is_error === true && /the user said:/.test(String(block.content))),
  );
  if (hasWords) noteUnratedWork(mod, chatOf(e), 'joined');
  await weighAdditions(mod, chatOf(e), interrupt);
  const text = mod.effort.markerFor(chatOf(e), mod.routes.of(chatOf(e))?.route.effort);
  if (!text) return e;
  const marker = { type: 'text', text: counted(mod, chatOf(e), text) } as const;
  return { ...e, message: { ...e.message, content: [...content, marker] } };
}

/** The user's answer in a dialog is a go-ahead too, and the plan or the question is part of what Claude has said. */
export function noteDialog(mod: Mod, e: ToolCallInput, result: ToolCallResult) {
  if (e.tool === 'EnterPlanMode' && !e.agentId && !result.isError) standDown(mod, MAIN, { kind: 'plan' });
  if (!['AskUserQuestion', 'ExitPlanMode'].includes(e.tool)) return;
  if (!e.agentId) noteReply(mod, 'plan' in e && typeof e.plan === 'string' ? e.plan : (result.text ?? ''));
  if (mod.choices.mode() !== 'plan') noteUnratedWork(mod, chatOf(e), 'joined');
}

export function notePlanMode(mod: Mod, { agentId, message: { name } }: SessionAppendInput) {
  if (agentId) return;
  const isPlanning = name !== 'plan_mode_exit';
  mod.choices.notePlanning(isPlanning);
  if (isPlanning) standDown(mod, MAIN, { kind: 'plan' });
}

export function noteSkill(mod: Mod, { frontmatter, frontmatterProblem }: SkillPromptInput) {
  // A skill that forks runs as a subagent, and starts no turn of the main chat.
  if (!mod.routes.of(MAIN) && frontmatter.context !== 'fork') mod.inbox.noteSkill();
  const isOwnChoice = [frontmatter.model, frontmatter.effort].some((value) => value && value !== 'inherit');
  // Front matter that was not handed over may name either.
  if (!isOwnChoice && !frontmatterProblem) return;
  if (mod.routes.of(MAIN)) standDown(mod, MAIN, { kind: 'user' });
  else mod.choices.setOverride('skill');
}
