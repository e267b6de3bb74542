import { createBooks } from '../account/books';
import { stepScale } from '../account/calibration';
import { createHistory } from '../account/history';
import type { StoredRecord } from '../account/records';
import { createPlanner } from '../cache/planner';
import { createTracker } from '../cache/tracker';
import { createEffortController } from '../effort/controller';
import { createGuard } from '../helpers/guard';
import type { Endpoint } from '../helpers/research';
import { createHelpers } from '../helpers/spawn';
import type { Attempt } from '../host/faults';
import type { Host } from '../host/host';
import type { Memory } from '../host/memory';
import type { Screen } from '../host/screen';
import { createPlaybooks } from '../playbooks/notes';
import type { Billing } from '../pricing/billing';
import type { Target } from '../pricing/models';
import { type BuyRating, createRater } from '../rater/rater';
import { createChoices } from '../router/choices';
import { createConsent } from '../router/consent';
import { createRouter } from '../router/router';
import { createRoutes } from '../router/routes';
import type { Preferences } from '../settings/preferences';
import type { SettingKey, Settings } from '../settings/schema';

/** What lies outside a turn: Claude Code and the store for the mod, and a transcript for the replay. */
type Outside = {
  host: Pick<Host, 'now' | 'sessionId' | 'after' | 'ping' | 'breakdown' | 'addNote' | 'log'>;
  memory: Memory;
  attempt: Attempt;
  screen: Pick<Screen, 'isThere' | 'ask' | 'oneAtATime'>;
  billing: Billing;
  settings: Settings;
  chosen: readonly SettingKey[];
  preferences: Pick<Preferences, 'own' | 'isOff'>;
  hasOwnEndpoint: boolean;
  buyRating: BuyRating;
  endpoint: Endpoint;
  save(record: StoredRecord): Promise<void>;
};

/** It holds no state of its own, and no part ever sees it. */
export type Parts = ReturnType<typeof createParts>;

/** Makes each part that a turn passes through, and hands it what it uses. */
export function createParts(outside: Outside) {
  const { host, memory, attempt, screen, billing, settings, chosen, preferences, hasOwnEndpoint, endpoint } = outside;
  const history = createHistory(host, outside.save);
  const consent = createConsent({ memory, preferences, settings, screen });
  const choices = createChoices(memory, preferences, consent);
  const routes = createRoutes(memory);
  const guard = createGuard(memory, settings, screen);
  const tracker = createTracker({ host, memory, settings, billing, hasOwnEndpoint });
  const learned = () => ({ stepScale: stepScale(history.totals().sums.calibration), trials: history.totals().trials });
  const work = () => ({ isBusy: routes.chats().length > 0, hasOurHelper: guard.hasOurs() });
  return {
    ...{
      host,
      memory,
      attempt,
      billing,
      settings,
      preferences,
      endpoint,
      history,
      consent,
      choices,
      routes,
      guard,
      tracker,
    },
    rater: createRater(memory, outside.buyRating),
    router: createRouter({ memory, settings, chosen, billing, choices, consent, learned }),
    effort: createEffortController(memory),
    planner: createPlanner({
      host,
      memory,
      settings,
      preferences,
      screen,
      billing,
      tracker,
      work,
      habits: history.totals,
      record: history.keepEvent,
    }),
    helpers: createHelpers(memory),
    playbooks: createPlaybooks(memory, settings),
    books: createBooks(memory, history),
  };
}

export const situationOf = ({ tracker, choices }: Parts, home: Target, nowMs: number, position: number) =>
  tracker.situation(home, nowMs, position, choices.limits().helperTtl);

/** After a compact. */
export function endContext({ memory, tracker }: Parts) {
  memory.end('context');
  tracker.noteCompact();
}

/** A request that is shorter than the last follows a rewind, or a compact that nothing told of. */
export function notePosition(parts: Parts, position: number) {
  if (position < parts.tracker.conversation().position) endContext(parts);
}
