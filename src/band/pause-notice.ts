import * as z from 'zod/mini';
import { pausesIn, type Trials, trialWords } from '../router/trust';
import type { Uses } from '../settings/uses';
import { count } from '../text/format';
import { listOf } from '../text/shapes';

const REMEMBERED = 20;

/** Says once, in whichever session sees it first, that a route has been paused and how that ends. */
export function createPauseNotice({ host, preferences }: Uses<'log', never, 'preferences'>, trials: () => Trials) {
  const stored = preferences.own({ pausesSaid: listOf(z.string()) });
  return async () => {
    for (const { key, since, promptsLeft } of pausesIn(trials())) {
      if (stored.get().pausesSaid.includes(since)) continue;
      await stored.change(({ pausesSaid }) => ({ pausesSaid: [...pausesSaid, since].slice(-REMEMBERED) }));
      host.log(
        `Paused ${trialWords(key)}: it has gone wrong more often than your own model does. It is tried again after ${count(promptsLeft, 'such prompt')}.`,
      );
    }
  };
}
