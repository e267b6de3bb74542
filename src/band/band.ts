import * as z from 'zod/mini';
import type { Uses } from '../settings/uses';
import { listOf, word } from '../text/shapes';
import { offerSchema, offerWords, type PassingOffer } from './offers';
import { bandLines, type Place, type Shown, type View, viewSchema } from './rows';

const SAID_ONCE = ['welcome', 'sonnet', 'watched'] as const;

/** The rows above the prompt: what the user has done with them, and the question that stands in them. */
export function createBand(
  { host, memory, settings, preferences, screen }: Uses<'redraw' | 'log', 'band', 'preferences' | 'screen'>,
  hasStanding: () => boolean,
) {
  const stored = preferences.own({ shown: listOf(word(SAID_ONCE)) });
  const state = memory.keep('band', 'conversation', {
    view: z.prefault(viewSchema, {}),
    offer: z.optional(offerSchema),
  });
  /** While past sessions are being replayed. */
  let progressPercent: number | undefined;

  function redraw() {
    if (screen.isThere()) host.redraw();
  }

  /** A question that was passed over is not pressed, and says that it has gone. */
  function letOfferLapse() {
    const { offer } = state();
    if (offer) host.log(`No answer, so ${offerWords(offer).otherwise}.`);
    state.set({ offer: undefined });
  }

  return {
    redraw,
    view: (): Readonly<View> => state().view,
    changeView: (change: View) => void Object.assign(state().view, change),
    resetView: () => state.set({ view: {} }),

    letOfferLapse,
    offer: () => state().offer,
    /** One question at a time, and only where it can be seen. */
    mayOffer: () => screen.isThere() && settings.band !== 'off' && !state().offer && !hasStanding(),
    setOffer(offer: PassingOffer | undefined) {
      state.set({ offer });
      redraw();
    },

    progress: () => progressPercent,
    showProgress(percent: number | undefined) {
      progressPercent = percent;
      host.redraw();
    },

    /** True the first time, on this machine, that it is called for a thing. */
    async isFirst(thing: (typeof SAID_ONCE)[number]) {
      if (stored.get().shown.includes(thing)) return false;
      await stored.change(({ shown }) => ({ shown: [...shown, thing] }));
      return true;
    },

    lines: (shown: Shown, place: Place) =>
      bandLines(shown, { ...state().view, isAlways: settings.band === 'always', progressPercent }, place),
  };
}
