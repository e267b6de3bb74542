import type { Baseline } from '../bills/baseline';
import { compactedEarlierBy, skipCompact } from '../bills/compacts';
import { compactSaving, pingSaving } from '../bills/requests';
import { type Lever, NO_SAVING } from '../bills/saving';
import { inMainChat } from '../bills/second-bill';
import type { Ping } from '../cache/pings';
import type { Tracker } from '../cache/tracker';
import { cacheKeyOf, type Entry, type Moment, serve, withEntry } from '../conversation/caches';
import { MAIN } from '../host/memory';
import type { Target } from '../pricing/models';
import { sum } from '../pricing/sum';
import { type Tokens, TTL_MS } from '../pricing/tokens';
import type { Uses } from '../settings/uses';
import type { Books } from './books';
import type { Events } from './events';
import {
  pastCompact,
  type SecondBills,
  type StepFacts,
  type Unreal,
  unrealSchema,
  withCaches,
  withCutLists,
  withNote,
} from './second-bills';

type Given = Uses<never, never, 'billing'> & {
  tracker: Tracker;
  books: Books;
  events: Events;
  secondBills: SecondBills;
};

export type MainBill = ReturnType<typeof createMainBill>;

/** Keeps the main chat's baseline in step with what really happens to that chat. */
export function createMainBill({ memory, billing, tracker, books, events, secondBills }: Given) {
  const state = memory.keep('main bill', 'conversation', unrealSchema.shape);
  const change = (fields: Partial<Baseline>) => state.set({ baseline: { ...state().baseline, ...fields } });
  const homeEntry = (home: Target) => state().baseline.caches[cacheKeyOf(home)];
  const setHomeEntry = (home: Target, entry: Entry) =>
    change({ caches: withEntry(state().baseline.caches, home, entry) });
  tracker.onCachesChange((changed) => state.set(withCaches(state(), changed)));

  return {
    unreal: (): Unreal => state(),
    resume: (left: Unreal) => state.set(unrealSchema.parse(left)),
    addNote: (tokens: number) => state.set(withNote(state(), tokens)),
    cutLists: (tokens: number) => state.set(withCutLists(state(), tokens)),

    noteStep(facts: StepFacts) {
      const { unreal, writesUsd } = secondBills.noteStep(MAIN, MAIN, state(), facts);
      state.set(unreal);
      books.add(MAIN, [], undefined, { baseline: writesUsd });
    },

    /** A ping within a turn is part of that turn's spend. Any other is a record of its own. */
    async notePing({ purpose, target, spend, entry, isHit, wasAway, cacheUsd }: Ping) {
      secondBills.noteMainPrefix(target, { madeAtMs: entry.atMs });
      const saving = pingSaving(state().baseline, spend, purpose === 'break', isHit && wasAway);
      if (purpose === 'break' || purpose === 'helper')
        return events.keep({ type: 'ping', isHit, spend: [spend], saving });
      // The way home from a model that the user named is theirs, so it is in both bills.
      if (purpose === 'named-model') setHomeEntry(target, entry);
      books.add(MAIN, [spend], purpose === 'route' ? { saving } : undefined, cacheUsd);
    },

    /** What a helper's request would have cost here. */
    priceHere(work: { lever: Lever; nowMs: number; growthTokens: number; outputTokens: number }) {
      const usual = tracker.homeTarget();
      if (!usual) return 0;
      secondBills.noteMainPrefix(usual, { atMs: work.nowMs });
      const here = { ...work, usual, ttl: billing.ttl(), prefix: secondBills.mainPrefix(usual) };
      const { baseline, usd } = inMainChat(tracker.conversation(), state().baseline, here);
      change(baseline);
      return usd;
    },

    /** A helper's work came to nothing, so the baseline has not grown by it. */
    takeBackGrowth: (lever: Lever, tokens: number) =>
      change({ longer: sum(state().baseline.longer, { [lever]: -tokens }) }),

    /** A call of Claude Code's has sent the conversation to home. Gives how much of it the baseline would have read. */
    noteSideCall(home: Target, now: Moment, size: number) {
      const { tokens, caches } = serve(state().baseline.caches, home, now, size, { isInReach: true });
      change({ caches });
      return tokens.read;
    },

    /** The last turn is to be done again, so the baseline has not made the write that the turn put off either. */
    noteUndone() {
      const home = tracker.homeTarget();
      const own = home && homeEntry(home);
      if (!own) return;
      setHomeEntry(home, { ...own, tokens: Math.min(own.tokens, tracker.homeCache()?.entry.tokens ?? 0) });
      change({ guessedTokens: undefined });
    },

    endContext: () => state.set(pastCompact(state())),

    /** Call this before a compact. Afterwards say whether the baseline has `skipped` it or `shared` it. */
    beforeCompact() {
      const [real, home, { baseline }] = [tracker.conversation(), tracker.homeTarget(), state()];
      return {
        compactedEarlierBy: compactedEarlierBy(baseline),
        skipped: (lever: Lever) => state.set({ baseline: skipCompact(baseline, lever) }),
        /** Gives what rightsize did to its price. One that was only prepared has not changed the conversation. */
        shared(tokens: Tokens, nowMs: number, isPrepared = false) {
          if (!isPrepared) change({ hasSkippedCompact: undefined });
          if (!home) return NO_SAVING;
          const ttl = billing.ttl();
          // A compact writes for 5 minutes, which a request for an hour cannot read. There it only renews what is cached.
          const isRenewed = ttl === '5m' || nowMs - (secondBills.mainPrefix(home)?.atMs ?? 0) < TTL_MS[ttl];
          if (isRenewed) secondBills.noteMainPrefix(home, { atMs: nowMs });
          return compactSaving(real, baseline, home, tokens, { nowMs, ttl });
        },
      };
    },
  };
}
