import type { Parts } from './parts';

// A note asks only for what Claude is able to do.

type Given = Pick<Parts, 'host' | 'screen' | 'choices'>;

/** Claude Code rejects the question for a tool that the session lacks. Headless, nobody is there to say yes. */
async function mayCall({ host, screen }: Given, tool: string, input: Record<string, unknown>) {
  const decision = await host.checkCall(tool, input).catch(() => 'deny');
  return decision === 'allow' || (decision === 'ask' && screen.isThere());
}

export const mayRun = (parts: Given, command: string) => mayCall(parts, 'Bash', { command });

/** Which commands a rule lets through shows only for each one, and Claude Code allows this one wherever there is a shell. */
export const hasShell = (parts: Given) => mayRun(parts, 'pwd');

export const mayDelegate = async (parts: Given) =>
  !parts.choices.limits().isHelperDenied &&
  mayCall(parts, 'Agent', { description: 'A job', prompt: 'A job', subagent_type: 'general-purpose' });
