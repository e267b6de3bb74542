import * as z from 'zod/mini';
import type { Uses } from '../settings/uses';
import { counter, flag } from '../text/shapes';

const tally = z.prefault(z.object({ begun: counter, wentOn: counter }), {});

/** What is believed before anything is known, and as how many conversations. A scripted run is usually one prompt. */
const PRIORS = { screen: { share: 1, weight: 10 }, headless: { share: 0, weight: 1 } };
/** Each new conversation makes the earlier ones count this much. */
const FADING = 0.98;

type Given = Uses<'finishBeforeExit', never, 'attempt' | 'preferences' | 'screen'>;

/** Learns how often a conversation goes on after its first turn. One that does not never comes home to write its cache. */
export function createHomecoming({ host, memory, attempt, preferences, screen }: Given) {
  const stored = preferences.own({ conversations: z.prefault(z.object({ screen: tally, headless: tally }), {}) });
  const state = memory.keep('homecoming', 'conversation', { endShare: counter, hasGoneOn: flag });
  const kind = (): keyof typeof PRIORS => (screen.isThere() ? 'screen' : 'headless');

  /** Before a prompt is priced. `isNew` where the conversation has had no request, before a resume either. */
  function expect(isNew: boolean) {
    const [{ share, weight }, { begun, wentOn }] = [PRIORS[kind()], stored.get().conversations[kind()]];
    state().endShare = isNew ? Math.max(0, 1 - (wentOn + share * weight) / (begun + weight)) : 0;
  }

  return {
    expect,
    /** As a turn of the main chat opens. */
    noteTurn(isNew: boolean) {
      const wentOn = !isNew && !state().hasGoneOn;
      expect(isNew);
      state().hasGoneOn = !isNew;
      if (!isNew && !wentOn) return;
      const of = kind();
      const fading = isNew ? FADING : 1;
      const count = () =>
        stored.change(({ conversations }) => {
          const begun = conversations[of].begun * fading + Number(isNew);
          return {
            conversations: {
              ...conversations,
              [of]: { begun, wentOn: Math.min(begun, conversations[of].wentOn * fading + Number(wentOn)) },
            },
          };
        });
      host.finishBeforeExit(attempt(count));
    },

    /** The chance that no turn follows the one that is running. */
    endShare: () => state().endShare,
  };
}
