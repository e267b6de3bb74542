import * as z from 'zod/mini';
import type { Uses } from '../settings/uses';
import { listOf } from '../text/shapes';
import { type Offer, offerSchema } from './question';
import { bandLines, type Place, type Shown, type View, viewSchema } from './rows';

/** The rows above the prompt: what the user has done with them, and the question that stands in them. */
export function createBand({
  host,
  memory,
  settings,
  preferences,
  screen,
}: Uses<'redraw' | 'log', 'band', 'preferences' | 'screen'>) {
  const stored = preferences.own({ shown: listOf(z.string().check(z.trim(), z.toLowerCase())) });
  const state = memory.keep('band', 'conversation', {
    view: z.prefault(viewSchema, {}),
    offer: z.optional(offerSchema),
  });
  /** While past sessions are being replayed. */
  let progressPercent: number | undefined;

  function redraw() {
    if (screen.isThere()) host.redraw();
  }

  /** The user has passed the question over, so it goes, and a line says what that means. */
  function letOfferLapse() {
    const { offer } = state();
    if (offer) host.log(`No answer, so ${offer.otherwise}.`);
    state.set({ offer: undefined });
  }

  return {
    redraw,
    view: (): Readonly<View> => state().view,
    changeView: (change: View) => void Object.assign(state().view, change),
    resetView: () => state.set({ view: {} }),

    letOfferLapse,
    offer: () => state().offer,
    /** One offer at a time, and only where it can be seen. A question that stands waits behind it. */
    mayOffer: () => screen.isThere() && settings.band !== 'off' && !state().offer,
    setOffer(offer: Offer | undefined) {
      state.set({ offer });
      redraw();
    },

    progress: () => progressPercent,
    showProgress(percent: number | undefined) {
      progressPercent = percent;
      host.redraw();
    },

    /** True the first time, on this machine, that it is called for a thing. */
    async isFirst(thing: string) {
      if (stored.get().shown.includes(thing)) return false;
      await stored.change(({ shown }) => ({ shown: [...shown, thing] }));
      return true;
    },

    lines: (shown: Shown, place: Place) =>
      bandLines(shown, { ...state().view, isAlways: settings.band === 'always', progressPercent }, place),
  };
}
