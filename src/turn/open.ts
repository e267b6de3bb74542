import { jobKindOf, type TurnRecord, withSpend } from '../account/records';
import type { Situation } from '../conversation/estimate';
import { MAIN } from '../host/memory';
import { isSame, type ModelEffort, namesOf } from '../pricing/models';
import type { Prompt } from '../rater/prompts';
import { type Before, type Rated, ratedOf, unrated } from '../rater/verdict';
import { type Barred, worthOfRating } from '../router/choose';
import { type Decision, OWN_TURN, type Reason, stay } from '../router/decision';
import { type Parts, situationOf } from './parts';
import type { Prepared } from './prepare';
import { blankRecord, type FirstStep, run } from './running';

/** What a turn of the main chat starts on. `reportFor` is the job whose helper a notification is about. */
export type Opening =
  | { kind: 'prompt'; prompt: Prompt; prepared?: Prepared; reportFor?: string }
  | { kind: 'notification'; reportFor?: string }
  /** A prompt of rightsize's own. */
  | { kind: 'own' }
  /** A command, or another's words, such as a message from a peer session. */
  | { kind: 'other' };

type Routing = { decision: Decision; rated?: Rated; waitMs?: number };
type Asked = Extract<Opening, { kind: 'prompt' }>;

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
async function routePrompt(
  parts: Parts,
  situation: Situation,
  { prompt, prepared }: Asked,
  before: Before,
  interrupt: AbortSignal,
): Promise<Routing> {
  const { host, router, rater, choices, history } = parts;
  const usersOwn = router.usersDecision(situation, prompt);
  if (usersOwn) return { decision: usersOwn };

  // Claude weighs what research brings back, so that stays on the user's model.
  const barred: Barred = prepared?.research ? { handOff: false, cheaper: false } : { handOff: false };
  const found =
    prepared ?? (await rater.rate(prompt, worthOfRating(router.factsOf(situation, barred)), interrupt, before));
  const verdict = interrupt.aborted ? unrated('no-answer') : found.verdict;
  const rated = { ...found, verdict };
  const waitMs = prepared || verdict.by === 'local' ? 0 : (await host.now()) - situation.nowMs;
  if (verdict.by === 'nobody')
    return { rated, waitMs, decision: stay(namesOf(situation.home), { kind: 'unrated', why: verdict.why }) };
  if (prepared?.handOff && !choices.isEffortPicked(situation.home))
    return { rated, waitMs, decision: prepared.handOff };
  await history.ready();
  return { rated, waitMs, decision: await router.decide(situation, verdict, barred, prepared?.isDeclined) };
}

function decide(parts: Parts, asked: Asked | undefined, before: Before, first: FirstStep, interrupt: AbortSignal) {
  const staying = (reason: Reason): Routing => ({ decision: stay(first.home, reason) });
  const [reason, mode, home] = [
    reasonToStay(parts, first.home),
    parts.choices.mode(),
    parts.billing.target(first.home),
  ];
  if (reason) return staying(reason);
  if (!asked) return staying(mode ? { kind: 'override', by: mode } : { kind: 'not-a-prompt' });
  if (!home) return staying({ kind: 'unknown-home' });
  return routePrompt(parts, situationOf(parts, home, first.atMs, first.position), asked, before, interrupt);
}

/** Decides and records before a turn's first request. Gives the record, for a turn that had a route to choose and goes on. */
export async function openTurn(
  parts: Parts,
  opening: Opening,
  before: Before,
  first: FirstStep,
  interrupt: AbortSignal,
) {
  const { attempt, billing, rater, router, choices, tracker, planner, books, history } = parts;
  const { atMs, position, seen } = first;
  const blank: TurnRecord = { type: 'turn', ...blankRecord(parts, first) };
  if (opening.kind === 'own')
    return run(parts, MAIN, { ...blank, decision: stay(blank.home, { kind: OWN_TURN }) }, position);
  await planner.endBreak(atMs, true);

  const asked = opening.kind === 'prompt' ? opening : undefined;
  const { prompt, prepared } = asked ?? {};
  const reportFor = opening.kind === 'other' ? undefined : opening.reportFor;
  const home = billing.target(first.home);
  const contextTokens = await tracker.sizeUp(home, {
    atMs,
    position,
    seen,
    added: prompt?.tokens ?? 0,
    known: prepared?.contextTokens,
  });
  if (reportFor && !prompt) {
    // Claude takes up a report at home, and the cost of that is the job's.
    const job = books.job(reportFor);
    const ofJob = job && { decision: stay(blank.home, { kind: 'report' }), parent: job.id, role: jobKindOf(job) };
    return run(parts, MAIN, { ...blank, contextTokens, ...ofJob }, position, reportFor);
  }

  const { decision, rated, waitMs = 0 } = await decide(parts, asked, before, first, interrupt);
  const verdict = rated?.verdict;
  const decided = {
    isPinSetAside: (verdict && router.isPinSetAside(atMs)) || undefined,
    contextTokens,
    decision,
    rated: ratedOf(verdict),
    research: verdict && !(home && choices.isEffortPicked(home)) ? prepared?.research : undefined,
    waitMs: waitMs + (prepared?.waitMs ?? 0),
  };
  const priced = withSpend({ ...blank, ...decided }, (prepared ?? rated)?.spend ?? []);
  if (interrupt.aborted) {
    rater.noteWithdrawn(before);
    return history.keep({ ...priced, end: { atMs: atMs + waitMs, reason: 'aborted' } });
  }

  const record = {
    ...priced,
    task: prompt && rater.noteRated(blank.id, prompt, before, rated, choices.mode() === 'plan'),
  };
  const last = books.last();
  const corrects = verdict?.rating
    ? verdict.rating.corrects
    : prompt?.local?.kind === 'demanding' && prompt.local.corrects;
  if (corrects && last) await books.giveFeedback(last, 'corrected');
  if (prompt || choices.override() === 'skill') choices.setOverride(undefined);
  // The store has just been seen to take a write, so the request does not wait for this one.
  void attempt(() => history.keepUnfinished(record));
  run(parts, MAIN, record, position, reportFor);
  return record;
}
