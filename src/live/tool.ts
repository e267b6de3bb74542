import type { AgentSpawnInput, ToolCallInput, ToolCallResult } from 'claude-code';
import { isOutward } from '../calls/outward';
import { EDIT_TOOLS, isMilestone, type Outcome, outcomeOf, type ToolRun } from '../effort/outcome';
import { mayRunInBackground } from '../helpers/background';
import { findDefinition, isFree } from '../helpers/definitions';
import { MAIN } from '../host/memory';
import { testsFor } from '../playbooks/scope';
import { planSpawn } from '../turn/helpers';
import { denialOf, noteUnratedWork, standDown, weighOutcome } from '../turn/mid-turn';
import { mayRun } from '../turn/tools-allowed';
import { compactAfterMilestone } from './between-turns';
import { isStillOn } from './checks';
import type { Mod } from './mod';
import { noteReply } from './prompt';
import { signatureNote } from './signing';

/** What differs between a tool call of the main chat and a helper's. */
type Chat = {
  id: string;
  onCall?(e: ToolCallInput): void;
  onResult?(e: ToolCallInput, result: ToolCallResult): void;
  /** After the last of the calls that ran together. `isLast` says whether that still holds. */
  onRest?(run: ToolRun, outcome: Outcome, isLast: () => boolean): Promise<unknown>;
  noteForClaude?(): string | undefined;
};

/** The user's answer in one of these dialogs is a go-ahead that nobody rated. */
const DIALOGS = ['AskUserQuestion', 'ExitPlanMode'];

const mainChat = (mod: Mod): Chat => ({
  id: MAIN,
  onCall: ({ tool, tool_use_id: id }) => id && mayRunInBackground(tool) && mod.background.noteCall(id),
  onResult(e, result) {
    if (e.tool === 'EnterPlanMode' && !result.isError) standDown(mod, MAIN, { kind: 'plan' });
    if (DIALOGS.includes(e.tool))
      noteReply(mod, 'plan' in e && typeof e.plan === 'string' ? e.plan : (result.text ?? ''));
  },
  onRest: async (run, outcome, isLast) => isMilestone(run, outcome) && compactAfterMilestone(mod, isLast),
});

const helperChat = (mod: Mod, id: string): Chat => ({ id, noteForClaude: () => signatureNote(mod, id) });

/** After an edit in checkable work, how to run the tests that it touches, if that has changed. */
async function testNoteAfter(mod: Mod, chat: string, e: ToolCallInput) {
  const isCheckable = mod.turns.of(chat)?.rated?.rating.checkable;
  if (!isCheckable || !mod.isActive('playbooks') || !EDIT_TOOLS.test(e.tool) || !('file_path' in e)) return undefined;
  const tests = await testsFor(mod.host, String(e.file_path));
  return tests && mod.playbooks.noteForEdit(chat, tests.path, tests.selection, (command) => mayRun(mod, command));
}

async function weighResult(mod: Mod, chat: Chat, e: ToolCallInput, result: ToolCallResult, isLast: () => boolean) {
  const { tool, tool_use_id: _id, agentId: _agent, requestMeta: _meta, ...input } = e;
  const run = {
    tool,
    input,
    output: result.text ?? '',
    isError: result.isError === true,
    isDenied: result.deny !== undefined,
  };
  const outcome = outcomeOf(run);
  if (['red', 'green'].includes(outcome.result) && 'command' in e) mod.playbooks.noteTestRun(String(e.command));
  await weighOutcome(mod, chat.id, outcome);
  if (isLast()) await chat.onRest?.(run, outcome, isLast);
}

/** A tool call of Claude's. */
export async function runTool(
  mod: Mod,
  e: ToolCallInput,
  call: () => Promise<ToolCallResult>,
): Promise<ToolCallResult> {
  const { host, attempt, routes, turns, compactor } = mod;
  const chat = e.agentId ? helperChat(mod, e.agentId) : mainChat(mod);
  // A helper's web searches count against its limit too.
  if (mod.guard.hasLimit(chat.id)) await mod.ledger.catchUp(chat.id);
  const deny = await denialOf(mod, chat.id, e, async () => ({
    root: await host.projectRoot(),
    home: mod.environment.variables.homeDir,
  }));
  if (deny) return { deny };
  mod.prefixCosts.noteCall(e.tool);
  chat.onCall?.(e);
  const { result, isLast } = await mod.countCall(async () => {
    if (compactor.isCompacting()) await attempt(compactor.callOff);
    return call();
  });

  chat.onResult?.(e, result);
  if (DIALOGS.includes(e.tool) && mod.choices.mode() !== 'plan') noteUnratedWork(mod, chat.id, 'joined');
  const turnId = turns.of(chat.id)?.parent ?? turns.of(chat.id)?.id;
  if (turnId && result.deny === undefined && isOutward(e)) {
    turns.mark(turnId, { hasPushed: true });
    await attempt(() => mod.books.revise(turnId));
  }
  if (!routes.of(chat.id) || !(await isStillOn(mod))) return result;
  await attempt(() => weighResult(mod, chat, e, result, isLast));
  if (result.deny !== undefined || result.isError) return result;
  const notes = [await attempt(() => testNoteAfter(mod, chat.id, e)), chat.noteForClaude?.()];
  const context = notes.flatMap((note) => (note ? mod.ownNote(chat.id, note) : []));
  return context.length > 0 ? { ...result, context: [...(result.context ?? []), ...context] } : result;
}

export async function runSpawn(mod: Mod, e: AgentSpawnInput, interrupt: AbortSignal) {
  mod.lists.noteUse(e.subagentType);
  if (!mod.routes.of(e.parentAgentId ?? MAIN)) return e;
  const { host, environment } = mod;
  const definitionOf = async () => {
    if (e.provider.plugin === 'engine') return { body: '' };
    const definition = await findDefinition(host, environment.configDir, [e.provider.plugin], e.subagentType);
    return isFree(definition) ? definition : undefined;
  };
  const plan = async () =>
    planSpawn(mod, e, (await isStillOn(mod)) ? definitionOf : undefined, { atMs: await host.now(), interrupt });
  return (await mod.attempt(plan)) ?? e;
}
