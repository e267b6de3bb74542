import { setTimeout as sleep } from 'node:timers/promises';

/** Resolves to the first truthy value of `check`; `describe` says what there was instead when time runs out. */
export async function until(
  check,
  describe = () => String(check),
  timeoutMs = Number(process.env.RIG_PATIENCE_MS ?? 60_000),
) {
  for (const deadline = Date.now() + timeoutMs; Date.now() < deadline; await sleep(10)) {
    const value = check();
    if (value) return value;
  }
  throw new Error(`Waited ${timeoutMs} ms in vain:\n${describe()}`);
}

/** A promise, `wait`, that the test resolves by calling `open`. */
export function gate() {
  const controls = {};
  controls.wait = new Promise((resolve) => {
    controls.open = resolve;
  });
  return controls;
}
