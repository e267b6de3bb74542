import { succeeds, wait } from '../host/async';
import type { Host } from '../host/host';

const WAIT_MS = 10;
/** A change takes milliseconds, so a lock that has stood for this many waits is that of a process that was killed. */
const STALE_WAITS = 200;
const MAX_WAITS = 600;
const AFTER_INTERRUPT_MS = 100;

export type Disk = Pick<Host, 'files' | 'after'>;

/** Gives the lock's version. */
async function take(disk: Disk, path: string) {
  let held = { version: 0, waits: 0 };
  for (let waits = 0; waits < MAX_WAITS; waits += 1) {
    const { isSet, version } = await disk.files.writeIf(
      path,
      crypto.randomUUID(),
      held.waits < STALE_WAITS ? 0 : held.version,
    );
    if (isSet) return version;
    held = { version, waits: version === held.version ? held.waits + 1 : 0 };
    await wait(disk, WAIT_MS);
  }
  throw new Error(`${path} stayed locked`);
}

/** Waits until no other session holds the lock, takes it, and gives the function that lets it go. */
export async function lock(disk: Disk, path: string) {
  const version = await take(disk, path);
  const release = () => succeeds(disk.files.removeIf(path, version));
  return async () => {
    // An interrupt can prevent it, and the next change would wait for the lock to go stale.
    if (!(await release())) disk.after(AFTER_INTERRUPT_MS, release);
  };
}
