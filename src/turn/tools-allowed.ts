import type { Choices } from '../router/choices';
import type { Uses } from '../settings/uses';

// A note asks only for what Claude is able to do.

type Given = Uses<'checkCall', never, 'screen'> & { choices: Choices };

/** The check rejects for a tool that the session lacks. A tool that needs a yes is of no use headless. */
async function mayCall({ host, screen }: Given, tool: string, input: Record<string, unknown>) {
  const decision = await host.checkCall(tool, input).catch(() => 'deny');
  return decision === 'allow' || (decision === 'ask' && screen.isThere());
}

export const mayRun = (given: Given, command: string) => mayCall(given, 'Bash', { command });

/** Which commands the rules let through shows only for each one, so the usual ones are tried. */
export async function mayRunTests(given: Given) {
  for (const command of ['npm test', 'pytest', 'go test', 'cargo test', 'make test'])
    if (await mayRun(given, command)) return true;
  return false;
}

export const mayDelegate = async (given: Given) =>
  !given.choices.limits().isHelperDenied &&
  mayCall(given, 'Agent', { description: 'A job', prompt: 'A job', subagent_type: 'general-purpose' });
