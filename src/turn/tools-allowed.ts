import type { Parts } from './parts';

// A note asks only for what Claude is able to do.

type Given = Pick<Parts, 'host' | 'screen' | 'choices'>;

/** Claude Code rejects the question for a tool that the session lacks. Headless, nobody is there to say yes. */
async function mayCall({ host, screen }: Given, tool: string, input: Record<string, unknown>) {
  const decision = await host.checkCall(tool, input).catch(() => 'deny');
  return decision === 'allow' || (decision === 'ask' && screen.isThere());
}

export const mayRun = (parts: Given, command: string) => mayCall(parts, 'Bash', { command });

/** Which commands the rules let through shows only for each one, so the usual ones are tried. */
export async function mayRunTests(parts: Given) {
  for (const command of ['npm test', 'pytest', 'go test', 'cargo test', 'make test'])
    if (await mayRun(parts, command)) return true;
  return false;
}

export const mayDelegate = async (parts: Given) =>
  !parts.choices.limits().isHelperDenied &&
  mayCall(parts, 'Agent', { description: 'A job', prompt: 'A job', subagent_type: 'general-purpose' });
