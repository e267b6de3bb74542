import * as z from 'zod/mini';
import type { RunRecord } from '../account/records';
import type { CacheStatus } from '../cache/planner';
import type { MeasuredFactors } from '../pricing/effort';
import type { Uses } from '../settings/uses';
import { bar } from '../text/format';
import { listOf, word } from '../text/shapes';
import { cacheRow } from './cache-row';
import { type Offer, offerRow, offerSchema } from './offers';
import { promptRow, type View, viewSchema } from './prompt-row';
import type { Row } from './rows';
import { costWords, hasActed, whatAndWhy } from './words';

export const WELCOME = [
  'Fits model and effort to each prompt, and leaves risky work alone.',
  'It asks before it first changes the model. It pays for a short rating of most prompts, and in a break it pings the cache when that costs less than coming back cold.',
  '/rightsize opens its settings, and /rightsize report shows what it saved.',
].join(' ');

const SAID_ONCE = ['welcome', 'sonnet', 'watched'] as const;

type Given = Uses<'status' | 'redraw', 'band', 'preferences' | 'screen'>;
type Shown = {
  turn?: RunRecord;
  cache?: CacheStatus;
  offer?: Offer;
  factors: MeasuredFactors;
  isSubscription: boolean;
};

/** The rows above the prompt, and the status line. */
export function createBand({ host, memory, settings, preferences, screen }: Given) {
  const stored = preferences.own({ shown: listOf(word(SAID_ONCE)) });
  const state = memory.keep('band', 'conversation', {
    view: z.prefault(viewSchema, {}),
    offer: z.optional(offerSchema),
  });
  let status: string | undefined;
  /** While past sessions are being replayed. */
  let progressPercent: number | undefined;

  return {
    view: (): Readonly<View> => state().view,
    changeView: (change: View) => void Object.assign(state().view, change),
    resetView: () => state.set({ view: {} }),
    offer: () => state().offer,
    setOffer: (offer: Offer | undefined) => state.set({ offer }),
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

    /** Claude Code draws a plugin's status with a warning sign, so there is one only for a turn that was changed. */
    showStatus(turn: RunRecord | undefined) {
      const line = turn && hasActed(turn) && !state().view.isDismissed ? whatAndWhy(turn) : '';
      if (line !== status) host.status(line || undefined);
      status = line;
      if (screen.isThere()) host.redraw();
    },

    rows({ turn, cache, offer, factors, isSubscription }: Shown, isWorking: boolean): Row[] {
      const { view } = state();
      const isAlways = settings.band === 'always';
      return [
        turn &&
          !view.isDismissed &&
          (isAlways || hasActed(turn)) &&
          promptRow(turn, view, costWords(turn, factors, isSubscription)),
        cache &&
          (!isWorking || cache.pause.pings > 0) &&
          cacheRow(offer?.kind === 'auto-compact' ? { ...cache, advice: undefined } : cache, isAlways, isSubscription),
        offer && !isWorking && offerRow(offer),
        progressPercent !== undefined && {
          title: 'History',
          lines: [{ text: `${bar(progressPercent / 100, 20)} ${progressPercent}%` }],
        },
      ].flatMap((row) => (row ? [row] : []));
    },
  };
}
