import { createBooks } from '../account/books';
import { stepScale } from '../account/calibration';
import { createHistory } from '../account/history';
import { createCompactResults } from '../cache/compact-results';
import { createHelperTracker } from '../cache/helper-tracker';
import { createLeakWatch } from '../cache/leaks';
import { createPlanner } from '../cache/planner';
import { createPrefixes } from '../cache/prefixes';
import { createTracker } from '../cache/tracker';
import type { Situation } from '../conversation/estimate';
import { createEffortController } from '../effort/controller';
import { createBackground } from '../helpers/background';
import { createGuard } from '../helpers/guard';
import type { Endpoint } from '../helpers/research';
import { createHelpers } from '../helpers/spawn';
import { MAIN } from '../host/memory';
import { createPlaybooks, noteTokens } from '../playbooks/notes';
import type { Target } from '../pricing/models';
import { createAdditions } from '../rater/additions';
import { type BuyRating, createRater } from '../rater/rater';
import { createChoices } from '../router/choices';
import { createComparer } from '../router/compare';
import { createConsent } from '../router/consent';
import { createHomecoming } from '../router/homecoming';
import { createRouter } from '../router/router';
import { createRoutes } from '../router/routes';
import type { SettingKey } from '../settings/schema';
import type { Uses } from '../settings/uses';
import type { Store } from '../store/store';

type Calls =
  | 'now'
  | 'sessionId'
  | 'projectRoot'
  | 'after'
  | 'ping'
  | 'breakdown'
  | 'addNote'
  | 'log'
  | 'finishBeforeExit'
  | 'checkCall'
  | 'lastMessages';
/** What lies outside a turn: Claude Code and the store for the mod, and a transcript for the replay. */
type Outside = Uses<Calls, SettingKey, 'attempt' | 'billing' | 'environment' | 'preferences' | 'screen'> & {
  chosen: readonly SettingKey[];
  buyRating: BuyRating;
  endpoint: Endpoint;
  store?: Store;
  isAstray?(): boolean;
};

/** It holds no state of its own, and no part ever sees it. */
export type Parts = ReturnType<typeof createParts<Outside>>;

/** Makes each part that a turn passes through, and hands it what it uses. */
export function createParts<Given extends Outside>(outside: Given) {
  const { host, memory, store, buyRating } = outside;
  const history = createHistory(host, store);
  const consent = createConsent(outside);
  const choices = createChoices(outside, consent);
  const routes = createRoutes(memory);
  const guard = createGuard(outside);
  const books = createBooks(outside, history);
  const prefixes = createPrefixes(memory, () => history.totals().lastRequestAtMs);
  const tracker = createTracker({ ...outside, prefixes });
  const learned = () => ({ stepScale: stepScale(history.totals().sums.calibration), trials: history.totals().trials });
  const compactResults = createCompactResults({
    ...outside,
    tracker,
    results: () => history.totals().compacts,
    record: books.keepEvent,
  });
  const work = () => ({
    isBusy: routes.chats().length > 0,
    isInTurn: routes.of(MAIN) !== undefined,
    hasOurHelper: guard.hasOurs(),
  });
  const planner = createPlanner({
    ...outside,
    tracker,
    work,
    results: compactResults,
    habits: history.totals,
    record: books.keepEvent,
  });

  return {
    ...outside,
    history,
    consent,
    choices,
    routes,
    guard,
    prefixes,
    tracker,
    planner,
    compactResults,
    noteRewrite: createLeakWatch(outside),
    books,
    rater: createRater(memory, buyRating),
    additions: createAdditions(memory),
    router: createRouter({ ...outside, choices, consent, learned }),
    effort: createEffortController(memory),
    helpers: createHelpers(memory),
    background: createBackground(memory),
    homecoming: createHomecoming(outside),
    playbooks: createPlaybooks(outside),
    helperTracker: createHelperTracker(memory, prefixes, tracker),
    compare: createComparer(outside, consent),
  };
}

export const situationOf = (
  { tracker, choices, history, homecoming }: Parts,
  home: Target,
  nowMs: number,
  position: number,
): Situation =>
  Object.assign(tracker.situation(home, nowMs, position, choices.limits().helperTtl, history.factors()), {
    endShare: homecoming.endShare(),
  });

/** Counts words of ours that are about to enter a chat, and gives them back. */
export function counted({ tracker, helperTracker, additions }: Parts, chat: string, note: string) {
  additions.noteOwn(note);
  if (chat === MAIN) tracker.addNote(noteTokens(note));
  else helperTracker.addNote(chat, noteTokens(note));
  return note;
}

/** After a compact. */
export function endContext({ memory, tracker }: Parts) {
  memory.end('context');
  tracker.noteCompact();
}

/** A request that is shorter than the last follows a rewind, or a compact that nothing told of. */
export function notePosition(parts: Parts, position: number) {
  if (position < parts.tracker.conversation().position) endContext(parts);
}
