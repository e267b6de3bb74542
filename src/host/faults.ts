import * as z from 'zod/mini';
import { listOf } from '../text/shapes';
import type { Host } from './host';
import type { Memory } from './memory';

/** A fault whose message is written for the user. */
export class Fault extends Error {}

/**
 * The user's interrupt rejects whichever call to the host is in flight. Until its hook has ended, a conditional write
 * fails too, and unlike a fault of the disk it has no errno.
 */
export const wasInterrupted = (error: unknown) => /: (?:aborted|no errno)$/.test(String(error));

export const describeFault = (error: unknown) =>
  error instanceof Fault ? error.message : `An error of its own (${String(error)}) left a step unchanged.`;

/** Runs work of rightsize's own. Each fault in it is logged once, and never reaches the user's turn. */
export type Attempt = <T>(work: () => Promise<T>) => Promise<T | undefined>;

export function createAttempt(memory: Memory, log: Host['log']): Attempt {
  const state = memory.keep('faults', 'process', { said: listOf(z.string()) });
  return async (work) => {
    try {
      return await work();
    } catch (error) {
      const [{ said }, line] = [state(), describeFault(error)];
      if (wasInterrupted(error) || said.includes(line)) return undefined;
      said.push(line);
      log(line);
      return undefined;
    }
  };
}
