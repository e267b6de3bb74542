import type { ToolCallResult } from 'claude-code';

/** Runs tool calls, and tells of each whether it is still the last: no other is running, or has begun since. */
export function createToolCalls() {
  let [begun, running] = [0, 0];
  return async (call: () => Promise<ToolCallResult>, onBegin: () => unknown) => {
    begun += 1;
    running += 1;
    try {
      await onBegin();
      const result = await call();
      const seen = begun;
      return { result, isLast: () => running === 0 && begun === seen };
    } finally {
      running -= 1;
    }
  };
}
