import { IDLE_COMPACT } from '../conversation/compacts';
import type { Uses } from '../settings/uses';
import { flag } from '../text/shapes';
import type { Tracker } from './tracker';

export type HostCompacts = ReturnType<typeof createHostCompacts>;

/** Finds out when Claude Code compacts by itself. */
export function createHostCompacts({
  host,
  memory,
  billing,
  screen,
  tracker,
}: Uses<'breakdown', never, 'billing' | 'screen'> & { tracker: Tracker }) {
  const state = memory.keep('host compacts', 'process', { isOff: flag });
  return {
    isOff: () => state().isOff === true,

    /** The size at which it does, which is well short of the window. Asking is slow, so an earlier answer serves unless `isFresh`. */
    async threshold(isFresh = false) {
      const { tokens, compactAtTokens } = tracker.conversation();
      // Claude Code may move it for a conversation that is close.
      if (!isFresh && compactAtTokens && tokens < 0.75 * compactAtTokens) return compactAtTokens;
      const breakdown = await host.breakdown();
      const threshold = breakdown?.autoCompactThreshold ?? breakdown?.maxTokens;
      state().isOff = breakdown?.isAutoCompactEnabled === false;
      // Until its first request, Claude Code gives a mod the model's whole window instead.
      if (tracker.conversation().requests > 0) tracker.learn({ compactAtTokens: threshold });
      return threshold ?? Infinity;
    },

    /** It compacts an idle conversation only in a terminal, and only on a 1 h cache. */
    noteIdleCompaction: (isOn: boolean, fromTokens = IDLE_COMPACT.tokens) =>
      tracker.learn({
        idleCompactAtTokens: isOn && screen.isThere() && billing.ttl() === '1h' ? fromTokens : undefined,
      }),
  };
}
