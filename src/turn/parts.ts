import type { Archive } from '../account/archive';
import { createBalance } from '../account/balance';
import { createBooks } from '../account/books';
import { createEvents } from '../account/events';
import { createHelperBills } from '../account/helper-bills';
import { createHistory } from '../account/history';
import { stepScale } from '../account/lessons';
import { createMainBill } from '../account/main-bill';
import { createSecondBills } from '../account/second-bills';
import { createTally } from '../account/tally';
import { createCompactResults } from '../cache/compact-results';
import { createBreaks } from '../cache/habits';
import { createHostCompacts } from '../cache/host-compacts';
import { createLeakNotice } from '../cache/leaks';
import { createLengths } from '../cache/lengths';
import { createPings } from '../cache/pings';
import { createPlanner } from '../cache/planner';
import { createTracker } from '../cache/tracker';
import { type Situation, USUAL_STEP } from '../conversation/estimate';
import { createEffortController } from '../effort/controller';
import { createTurns } from '../facts/turns';
import { createBackground } from '../helpers/background';
import { createGuard } from '../helpers/guard';
import type { Endpoint } from '../helpers/research';
import { createHelpers } from '../helpers/spawn';
import { MAIN } from '../host/memory';
import { createPlaybooks, noteTokens } from '../playbooks/playbooks';
import type { Target } from '../pricing/models';
import { createAdditions } from '../rater/additions';
import type { BuyRating } from '../rater/ask-model';
import { createRater } from '../rater/rater';
import { createChoices } from '../router/choices';
import { createComparer } from '../router/compare';
import { createConsent, type Standing } from '../router/consent';
import { createEndChance } from '../router/end-chance';
import { createRouter } from '../router/router';
import { createRoutes } from '../router/routes';
import { createStay } from '../router/stay';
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
type Outside = Uses<
  Calls,
  SettingKey,
  'attempt' | 'isActive' | 'billing' | 'environment' | 'preferences' | 'screen'
> & {
  chosen: readonly SettingKey[];
  buyRating: BuyRating;
  endpoint: Endpoint;
  store?: Store;
  archive?: Archive;
  isOffHome(): boolean;
  onStanding(standing: Standing): void;
};

/** It holds no state of its own, and no part ever sees it. */
export type Parts = ReturnType<typeof createParts<Outside>>;

/** Makes each part that a turn passes through. The type of a part's argument says which of the others it can reach. */
export function createParts<Given extends Outside>(outside: Given) {
  const { host, memory, billing, store, buyRating } = outside;
  const [history, consent, tracker] = [
    createHistory(host, outside.archive),
    createConsent(outside),
    createTracker(outside),
  ];
  const [turns, routes, guard] = [createTurns(memory), createRoutes(memory), createGuard(outside)];
  const base = {
    ...outside,
    history,
    consent,
    tracker,
    turns,
    routes,
    guard,
    stay: createStay(outside),
    tally: createTally(memory, tracker),
    balance: createBalance(memory, billing.inLedger),
  };

  const [books, events] = [createBooks(base), createEvents(base)];
  const secondBills = createSecondBills({ ...base, books });
  const mainBill = createMainBill({ ...base, books, events, secondBills });
  const account = {
    books,
    events,
    secondBills,
    mainBill,
    helperBills: createHelperBills({ ...base, books, secondBills, mainBill }),
  };

  const forCache = { ...base, habits: history.totals, record: events.keep };
  const cache = {
    pings: createPings(base),
    hostCompacts: createHostCompacts(base),
    lengths: createLengths(base),
    compactResults: createCompactResults(forCache),
  };
  const work = () => ({
    isBusy: routes.chats().length > 0,
    isInTurn: routes.of(MAIN) !== undefined,
    hasOurHelper: guard.hasOurs(),
  });

  const [choices, endChance, additions] = [createChoices(base), createEndChance(outside), createAdditions(memory)];
  const learned = () => ({ stepScale: stepScale(history.totals().sums.calibration), trials: history.totals().trials });

  return {
    ...base,
    ...account,
    ...cache,
    choices,
    endChance,
    additions,
    planner: createPlanner({ ...forCache, ...cache, work, onPing: mainBill.notePing }),
    breaks: createBreaks({ ...forCache, ...cache }),
    noteRewrite: createLeakNotice(outside),
    rater: createRater(memory, buyRating, store),
    router: createRouter({ ...base, choices, learned }),
    compare: createComparer(base),
    effort: createEffortController(memory),
    helpers: createHelpers(memory),
    background: createBackground(memory),
    playbooks: createPlaybooks(outside),

    /** What a turn of the main chat would be priced by now. */
    situation(home: Target, nowMs: number, position = 0): Situation {
      const { tokens: contextTokens, caches, stay, compactAtTokens } = tracker.conversation();
      // Where routes are not followed, a turn is priced from where they would have left the conversation.
      const acting = outside.isActive('routing') ? undefined : mainBill.unreal().acting;
      return {
        home,
        nowMs,
        position,
        contextTokens,
        caches: acting?.caches ?? caches,
        compactAtTokens,
        ttl: billing.ttl(),
        helperTtl: choices.limits().helperTtl,
        step: USUAL_STEP,
        canPing: cache.pings.canPing(home),
        measured: history.factors(),
        endShare: endChance.now(),
        homeChance: base.stay.homeChance(),
        isStaying: acting?.isStaying ?? stay !== undefined,
      };
    },

    /** Words of ours are about to enter a chat, where they cost money and need no rating. Gives them back. */
    ownNote(chat: string, note: string) {
      additions.noteOwn(note);
      if (chat === MAIN) mainBill.addNote(noteTokens(note));
      else account.helperBills.addNote(chat, noteTokens(note));
      return note;
    },
  };
}
