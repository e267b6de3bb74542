import * as z from 'zod/mini';
import { createQueue, twice } from '../host/async';
import type { Uses } from '../settings/uses';

/** The smallest window that Claude Code accepts. With it, a conversation of over 67K tokens is compacted. */
const NARROW_TOKENS = '100000';

/**
 * Has Claude Code compact before its next request, by narrowing the window that it compacts at. That holds for every chat
 * of the process, so the user's own value is put back on every way out.
 */
export function createWindow({ host, memory }: Uses<'compactWindow' | 'setCompactWindow'>) {
  const state = memory.keep('window', 'process', { narrowed: z.optional(z.object({ was: z.optional(z.string()) })) });
  const inOrder = createQueue();

  return {
    isNarrowed: () => state().narrowed !== undefined,
    narrow: () =>
      inOrder(async () => {
        state().narrowed ??= { was: await host.compactWindow() };
        await host.setCompactWindow(NARROW_TOKENS);
      }),
    restore: () =>
      inOrder(async () => {
        const { narrowed } = state();
        if (narrowed) await twice(() => host.setCompactWindow(narrowed.was));
        state().narrowed = undefined;
      }),
  };
}
