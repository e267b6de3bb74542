import { JOB_LEVERS, jobKindOf, type TurnRecord } from '../account/records';
import type { Notice } from '../helpers/background';
import { MAIN } from '../host/memory';
import { isSame, type ModelEffort } from '../pricing/models';
import { joinSpends } from '../pricing/spend';
import type { Prompt } from '../rater/prompts';
import { type Before, type Rated, ratedOf, unrated } from '../rater/verdict';
import { type Barred, worthOfRating } from '../router/choose';
import { type Decision, OWN_TURN, type Reason, stay } from '../router/decision';
import { routeFollowUp } from './follow-up';
import { type Parts, situationOf } from './parts';
import type { Prepared } from './prepare';
import { blankRecord, type FirstStep, run } from './running';

/** What a turn of the main chat starts on. `reportFor` is the job whose helper a notification is about. */
export type Opening =
  | { kind: 'prompt'; prompt: Prompt; prepared?: Prepared; reportFor?: string }
  | { kind: 'notification'; notices: readonly Notice[]; reportFor?: string }
  /** A prompt of rightsize's own. */
  | { kind: 'own' }
  /** A plugin's command, or another's words, such as a message from a peer session. */
  | { kind: 'other' };

/** `before` is what the opening follows. */
type Beginning = FirstStep & { opening: Opening; before: Before };
export type Routing = { decision: Decision; rated?: Rated; waitMs?: number };

/** Until it has been rated, whatever began the turn counts as unrated. Gives what that follows. */
export function beginTurn({ memory, rater }: Parts, { kind }: Opening) {
  const before = rater.before();
  memory.endTurn(MAIN);
  // A notification only carries the task on.
  if (kind === 'prompt' || kind === 'other') rater.noteAsk();
  return before;
}

function reasonToStay({ settings, choices, books }: Parts, home: ModelEffort): Reason | undefined {
  const [by, last] = [choices.override(), books.last()];
  if (settings.routing === 'off') return { kind: 'routing-off' };
  if (by) return { kind: 'override', by };
  // The model picker and the desktop app set a new home without a command. A skill's own model was never the home.
  const wasSkill = last?.decision.reason.kind === 'override' && last.decision.reason.by === 'skill';
  return last && !wasSkill && !isSame(last.home, home) ? { kind: 'override', by: 'new-home' } : undefined;
}

/** It is too late here for a note, and so for a hand-off that has not been prepared. */
async function decide(
  parts: Parts,
  { opening, before, atMs, position, interrupt, home: names }: Beginning,
): Promise<Routing> {
  const { host, billing, router, rater, choices, history } = parts;
  const staying = (reason: Reason) => ({ decision: stay(names, reason) });
  const [reason, mode, home] = [reasonToStay(parts, names), choices.mode(), billing.target(names)];
  if (reason) return staying(reason);
  if (opening.kind !== 'prompt') {
    if (mode) return staying({ kind: 'override', by: mode });
    const isFollowUp = opening.kind === 'notification' && home;
    const routing =
      isFollowUp &&
      (await routeFollowUp(parts, situationOf(parts, home, atMs, position), opening.notices, before.task));
    return routing || staying({ kind: 'not-a-prompt' });
  }
  if (!home) return staying({ kind: 'unknown-home' });

  const { prompt, prepared } = opening;
  const situation = situationOf(parts, home, atMs, position);
  const usersOwn = router.usersDecision(situation, prompt);
  if (usersOwn) return { decision: usersOwn };

  // Claude weighs what research brings back, so that stays on the user's model.
  const barred: Barred = prepared?.research ? { handOff: false, cheaper: false } : { handOff: false };
  const found =
    prepared ?? (await rater.rate(prompt, worthOfRating(router.factsOf(situation, barred)), interrupt, before));
  const verdict = interrupt.aborted ? unrated('no-answer') : found.verdict;
  const rated = { verdict, spend: found.spend, task: found.task };
  const waitMs = prepared || verdict.by === 'local' ? 0 : (await host.now()) - atMs;
  if (verdict.by === 'nobody') return { rated, waitMs, ...staying({ kind: 'unrated', why: verdict.why }) };
  if (prepared?.handOff && !choices.isEffortPicked(home)) return { rated, waitMs, decision: prepared.handOff };
  await history.ready();
  // The user's own factors may have been read only now.
  const known = { ...situation, measured: history.factors() };
  const decision = await router.decide(known, verdict, barred, prepared?.isDeclined);
  return { rated, waitMs, decision: parts.compare(decision, home, atMs) };
}

/** Decides and records before a turn's first request. Gives the record, for a turn that had a route to choose and goes on. */
export async function openTurn(parts: Parts, beginning: Beginning) {
  const { attempt, billing, rater, router, choices, tracker, planner, books, history } = parts;
  const { opening, before, atMs, position, seen, interrupt } = beginning;
  const record: TurnRecord = { type: 'turn', ...blankRecord(parts, beginning) };
  const staying = (reason: Reason) => ({ ...record, decision: stay(record.home, reason) });
  if (opening.kind === 'own') return run(parts, MAIN, { ...staying({ kind: OWN_TURN }), madeFor: 'compact' }, position);
  await planner.endBreak(atMs, true);
  parts.homecoming.noteTurn(tracker.isNew(seen));

  const { prompt, prepared } = opening.kind === 'prompt' ? opening : {};
  const reportFor = opening.kind === 'other' ? undefined : opening.reportFor;
  const home = billing.target(record.home);
  const size = { atMs, position, seen, added: prompt?.tokens ?? 0, known: prepared?.contextTokens };
  record.contextTokens = await tracker.sizeUp(home, size);
  if (reportFor && !prompt) {
    // Claude takes up a report at home, and the cost of that is the job's.
    const job = books.job(reportFor);
    const role = job && jobKindOf(job);
    const ofJob = job && role && { ...staying({ kind: 'report' }), parent: job.id, role, madeFor: JOB_LEVERS[role] };
    return run(parts, MAIN, ofJob ?? record, position, reportFor);
  }

  const { decision, rated, waitMs = 0 } = await decide(parts, beginning);
  const verdict = rated?.verdict;
  record.decision = decision;
  record.rated = ratedOf(verdict);
  record.spend = joinSpends((prepared ?? rated)?.spend);
  record.waitMs = waitMs + (prepared?.waitMs ?? 0);
  if (verdict && router.isPinSetAside(atMs)) record.isPinSetAside = true;
  if (verdict && home && !choices.isEffortPicked(home)) record.research = prepared?.research;
  if (interrupt.aborted) {
    rater.noteWithdrawn(before);
    return books.keepUnopened({ ...record, end: { atMs: atMs + waitMs, reason: 'aborted' } });
  }

  if (prompt) record.task = rater.noteRated(record.id, prompt, before, rated, choices.mode() === 'plan');
  else if (verdict) record.task = before.task?.id || undefined;
  const corrects = verdict?.rating?.corrects ?? (prompt?.local?.kind === 'demanding' && prompt.local.corrects);
  const last = books.last();
  if (corrects && last) await books.giveFeedback(last, 'corrected');
  if (prompt || choices.override() === 'skill') choices.setOverride(undefined);
  // The store has just been seen to take a write, so the request does not wait for this one.
  void attempt(() => history.keepUnfinished(record));
  run(parts, MAIN, record, position, reportFor);
  parts.additions.open(MAIN, prompt?.ask ?? '');
  return record;
}
