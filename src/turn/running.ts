import { isOwnTurn, type RunRecord } from '../account/records';
import { NO_EFFECTS } from '../conversation/effects';
import { estimateUsd, USUAL_STEP } from '../conversation/estimate';
import { handOffUsd, sparedWritesUsd } from '../conversation/hand-off';
import { NO_SAVING, pricedAs } from '../conversation/saving';
import { isUnsure } from '../helpers/notes';
import { MAIN } from '../host/memory';
import { EFFORT_FACTORS } from '../pricing/effort';
import { isLess, type ModelEffort } from '../pricing/models';
import { type Route, stay } from '../router/decision';
import type { MoveCause } from '../router/routes';
import { changesIn } from '../settings/schema';
import { ratingHandedOn } from './follow-up';
import { type Parts, situationOf } from './parts';

/** When a turn is about to make a request, and what can cut that short. `seen` is the size of the conversation's last. */
export type Outset = { atMs: number; seen?: number; interrupt: AbortSignal };
export type FirstStep = Outset & { id: string; session: string; project?: string; home: ModelEffort; position: number };

/** The record of a turn about which nothing has been decided or seen. */
export const blankRecord = ({ settings }: Parts, { id, session, project, atMs, home }: FirstStep) => ({
  id,
  session,
  project,
  atMs,
  isWatched: settings.mode === 'watch only',
  home,
  contextTokens: 0,
  decision: stay(home, { kind: 'not-a-prompt' }),
  waitMs: 0,
  moves: [],
  work: { progress: 0, edits: 0 },
  spend: [],
  cacheUsd: NO_EFFECTS,
  saving: NO_SAVING,
  notesUsd: 0,
  settings: changesIn(settings),
});

/** Has each part begin its state for the turn. */
export function run(parts: Parts, chat: string, record: RunRecord, startPosition: number, reportFor?: string) {
  const { home, decision, isWatched, rated, contextTokens: tokens } = record;
  const { reason } = decision;
  const isLeftAlone = reason.kind === 'override' && !['new-home', 'retry'].includes(reason.by);
  const route: Route = isWatched || decision.route.kind === 'hand-off' ? { kind: 'stay', ...home } : decision.route;
  parts.books.open(chat, record);
  parts.routes.open(chat, { home, route, steps: 0, ratedSteps: rated?.rating.steps, tokens, startPosition });
  parts.effort.open(chat, !isWatched && !isLeftAlone && parts.settings.routing === 'on');
  parts.helpers.open(chat, reportFor);
  parts.playbooks.open(chat);
}

/** The turn goes home, and is not raised from here on. */
export function standDown({ routes, effort }: Parts, chat: string, cause: MoveCause) {
  routes.sendHome(chat, cause);
  effort.leaveAlone(chat);
}

/** Whether rightsize has the chat's next request run on less than home. A pin is for every prompt. */
export function runsCheaper({ routes, books }: Pick<Parts, 'routes' | 'books'>, chat: string) {
  const turn = routes.of(chat);
  return turn !== undefined && isLess(turn.route, turn.home) && books.running(chat)?.decision.reason.kind !== 'pin';
}

/** The turn holds work that nobody rated, so nothing of it may stay cheaper, nor a go-ahead that follows. */
export function noteUnratedWork(parts: Parts, chat: string, kind: 'joined' | 'instructed' | 'held') {
  if (chat === MAIN) parts.rater.noteUnrated();
  // A model that the prompt named holds for that prompt's work, whatever a skill or a hook adds to it.
  const isNamed = kind !== 'joined' && parts.routes.of(chat)?.route.kind === 'pinned';
  if (runsCheaper(parts, chat) && !isNamed) parts.routes.sendHome(chat, { kind });
}

/** A hand-off that was only watched has no helper's requests to reprice, so its turn's own give the helper's their shape. */
function watchedHandOff(parts: Parts, { home: names, decision, rated, spend, contextTokens, atMs }: RunRecord) {
  const [home, helper] = [parts.billing.target(names), parts.billing.target(decision.route)];
  const own = spend.find(({ purpose }) => purpose === 'step');
  if (!home || !helper || !rated || !own) return undefined;
  const { requests: steps, tokens } = own;
  const growthTokens = Math.max(0, parts.tracker.conversation().sentTokens - contextTokens) / steps;
  const step = {
    ...USUAL_STEP,
    growthTokens,
    outputTokens: tokens.output / steps / EFFORT_FACTORS[home.effort ?? 'medium'].output,
  };
  const situation = { ...situationOf(parts, home, atMs, 0), contextTokens, step };
  const stayUsd = estimateUsd(situation, home, steps) + sparedWritesUsd(situation, steps);
  return pricedAs({ handOffs: stayUsd - handOffUsd(situation, helper, { ...rated.rating, steps }) });
}

/** Ends every part's state for the turn. Gives its record and the storing of that, if rightsize followed it. */
export function closeTurn(parts: Parts, chat: string, id: string, end: { atMs: number; reason: string }, answer = '') {
  const { books, routes, memory, planner } = parts;
  const [open, turn] = [books.running(chat), routes.of(chat)];
  if (open?.id !== id || !turn) {
    if (chat === MAIN) books.forgetLast();
    return undefined;
  }
  memory.endTurn(chat);
  const record = { ...open, home: turn.home, end };
  if (record.isWatched && record.decision.route.kind === 'hand-off') record.wouldSave = watchedHandOff(parts, record);
  if (chat === MAIN) parts.background.noteTurnEnd(ratingHandedOn(record, parts.rater.before().task));
  if (chat === MAIN && !isOwnTurn(record)) planner.noteIdle();
  return { record, storing: books.close(record, chat !== MAIN && isUnsure(answer)) };
}
