import type { AgentSpawnInput, ToolCallInput, ToolCallResult } from 'claude-code';
import { isOutward } from '../calls/outward';
import { EDIT_TOOLS, isMilestone, outcomeOf } from '../effort/outcome';
import { mayRunInBackground } from '../helpers/background';
import { findDefinition, isFree } from '../helpers/definitions';
import { chatOf, MAIN } from '../host/memory';
import { testsFor } from '../playbooks/scoped-tests';
import { planSpawn } from '../turn/helpers';
import { counted } from '../turn/parts';
import { denialOf, weighOutcome } from '../turn/tool';
import { mayRun } from '../turn/tools-allowed';
import { isStillOn } from './checks';
import { compactAfterMilestone } from './compacts';
import { noteDialog } from './mid-turn';
import type { Mod } from './mod';
import { signatureNote } from './signing';

/** After an edit in checkable work, how to run the tests that it touches, if that has changed. */
async function testNoteAfter(mod: Mod, e: ToolCallInput) {
  const { host, books, playbooks } = mod;
  const isCheckable = books.running(chatOf(e))?.rated?.rating.checkable;
  if (!isCheckable || !playbooks.isOn() || !EDIT_TOOLS.test(e.tool) || !('file_path' in e)) return undefined;
  const tests = await testsFor(host, String(e.file_path));
  return tests && playbooks.noteForEdit(chatOf(e), tests.path, tests.selection, (command) => mayRun(mod, command));
}

/** A tool call of Claude's. */
export async function runTool(
  mod: Mod,
  e: ToolCallInput,
  call: () => Promise<ToolCallResult>,
): Promise<ToolCallResult> {
  const { attempt, routes } = mod;
  // A helper's web searches count against its limit too.
  if (mod.guard.hasLimit(chatOf(e))) await mod.ledger.catchUp(chatOf(e));
  const placesOf = async () => ({ root: await mod.host.projectRoot(), home: mod.environment.variables.homeDir });
  const deny = await denialOf(mod, e, placesOf);
  if (deny) return { deny };
  mod.prefixCosts.noteCall(e.tool);
  if (!e.agentId && e.tool_use_id && mayRunInBackground(e.tool)) mod.background.noteCall(e.tool_use_id);
  const { result, isLast } = await mod.toolCalls(
    call,
    () => mod.compactor.isCompacting() && attempt(mod.compactor.callOff),
  );
  noteDialog(mod, e, result);
  const record = mod.books.running(chatOf(e));
  if (record && result.deny === undefined && isOutward(e))
    await attempt(() => mod.books.mark(record.parent ?? record.id, { hasPushed: true }));
  if (!routes.of(chatOf(e)) || !(await isStillOn(mod))) return result;

  const { tool, tool_use_id: _id, agentId: _agent, requestMeta: _meta, ...input } = e;
  const finished = {
    tool,
    input,
    output: result.text ?? '',
    isError: result.isError === true,
    isDenied: result.deny !== undefined,
  };
  await attempt(async () => {
    const outcome = outcomeOf(finished);
    if (['red', 'green'].includes(outcome.result) && 'command' in e) mod.playbooks.noteTestRun(String(e.command));
    await weighOutcome(mod, chatOf(e), outcome);
    if (!e.agentId && isLast() && isMilestone(finished, outcome)) await compactAfterMilestone(mod, isLast);
  });
  if (result.deny !== undefined || result.isError) return result;
  const notes = [await attempt(() => testNoteAfter(mod, e)), e.agentId && signatureNote(mod, e.agentId)];
  const context = notes.flatMap((note) => (note ? counted(mod, chatOf(e), note) : []));
  return context.length > 0 ? { ...result, context: [...(result.context ?? []), ...context] } : result;
}

export async function runSpawn(mod: Mod, e: AgentSpawnInput, interrupt: AbortSignal) {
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
