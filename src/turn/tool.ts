import type { ToolCallInput, ToolCallResult } from 'claude-code';
import { watchTool } from '../effort/controller';
import { denialOf } from '../helpers/guard';
import { withScopedTests } from '../playbooks/scoped-tests';
import type { App } from '../session/app';
import { loopIdOf } from '../session/loop';
import { isStillOn } from '../session/refresh';
import { noteDialog } from './mid-turn';

/** A tool call of Claude's. A route is changed here and not at the next step, since a new effort rides on the result. */
export async function runTool(app: App, e: ToolCallInput, run: () => Promise<ToolCallResult>): Promise<ToolCallResult> {
  const deny = await denialOf(app, e);
  if (deny) return { deny };
  const result = await run();
  noteDialog(app, e, result);
  if (!app.session.loops[loopIdOf(e)] || !(await isStillOn(app))) return result;
  return withScopedTests(app, e, await watchTool(app, e, result));
}
