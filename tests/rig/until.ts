import { setTimeout as sleep } from 'node:timers/promises';

/** Resolves to the first truthy value of `check`; `describe` says what there was instead when time runs out. */
export async function until(check, describe = () => String(check), timeoutMs = 60_000) {
  for (const deadline = Date.now() + timeoutMs; Date.now() < deadline; await sleep(10)) {
    const value = check();
    if (value) return value;
  }
  throw new Error(`Waited ${timeoutMs} ms in vain:\n${describe()}`);
}
