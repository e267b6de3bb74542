import * as z from 'zod/mini';
import type { Uses } from '../settings/uses';
import { counter, flag } from '../text/shapes';

const tally = z.prefault(z.object({ begun: counter, wentOn: counter }), {});

/** What is believed before anything is known, and as how many conversations. A scripted run is usually one prompt. */
const PRIORS = { screen: { share: 1, weight: 10 }, headless: { share: 0, weight: 1 } };
/** Each new conversation makes the earlier ones count this much. */
const FADING = 0.98;

type Given = Uses<'finishBeforeExit', never, 'attempt' | 'preferences' | 'screen'>;

/** Learns how often a conversation ends after its first turn. One that does never comes home to write its cache. */
export function createEndChance({ host, memory, attempt, preferences, screen }: Given) {
  const stored = preferences.own({ conversations: z.prefault(z.object({ screen: tally, headless: tally }), {}) });
  const state = memory.keep('end chance', 'conversation', { chance: counter, hasGoneOn: flag });
  const kind = (): keyof typeof PRIORS => (screen.isThere() ? 'screen' : 'headless');

  return {
    /** The chance that no turn follows the one that is running. */
    now: () => state().chance,

    /** Before a turn is priced. `isNew` says that the conversation has had no request, before a resume either. */
    expect(isNew: boolean) {
      const [{ share, weight }, { begun, wentOn }] = [PRIORS[kind()], stored.get().conversations[kind()]];
      state().chance = isNew ? Math.max(0, 1 - (wentOn + share * weight) / (begun + weight)) : 0;
    },

    /** Counts a conversation at its first turn, and again at its second. */
    noteTurn(isNew: boolean) {
      const [of, isSecond, fading] = [kind(), !isNew && !state().hasGoneOn, isNew ? FADING : 1];
      state().hasGoneOn = !isNew;
      if (!isNew && !isSecond) return;
      const count = () =>
        stored.change(({ conversations }) => {
          const begun = conversations[of].begun * fading + Number(isNew);
          const wentOn = Math.min(begun, conversations[of].wentOn * fading + Number(isSecond));
          return { conversations: { ...conversations, [of]: { begun, wentOn } } };
        });
      host.finishBeforeExit(attempt(count));
    },
  };
}
