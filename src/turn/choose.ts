import type { Situation } from '../conversation/estimate';
import { inMode, JOB_LEVERS, jobKindOf, type MainTurn, type Turn } from '../facts/turn';
import type { Notice } from '../helpers/background';
import { MAIN } from '../host/memory';
import { isSame, type ModelEffort, namesOf } from '../pricing/models';
import type { Spend } from '../pricing/spend';
import type { Prompt } from '../rater/prompts';
import { isHardest, needsJudgement } from '../rater/rating';
import { riskWith } from '../rater/task';
import { type Before, isCorrection, type Rated, ratedOf, unrated } from '../rater/verdict';
import type { Barred } from '../router/choose';
import { type Decision, isCheapened, keptHome, OWN_TURN, type Reason, type Route } from '../router/decision';
import { HOME_KEY } from '../router/trust';
import { changesIn } from '../settings/schema';
import { type Arrival, type Assessment, assess, isFinal, isNewConversation, sizeOf } from './assess';
import type { Parts } from './parts';

// The second stage, at a turn's first request. Only now does Claude Code show the effort, so the route is chosen here.

/** What a turn of the main chat starts on. `reportFor` is the job whose helper a notification is about. */
export type Trigger =
  | { kind: 'prompt'; prompt: Prompt; assessment?: Assessment; reportFor?: string }
  | { kind: 'notification'; notices: readonly Notice[]; reportFor?: string }
  /** A prompt of rightsize's own. */
  | { kind: 'own' }
  /** A plugin's command, or another's words, such as a message from a peer session. */
  | { kind: 'other' };

export type FirstStep = Arrival & Pick<Turn, 'id' | 'session' | 'project' | 'home'> & { position: number };
export type Choice = { decision: Decision; rated?: Rated };

/** A notification's turn is priced as no longer than this. */
const FOLLOW_UP_STEPS = 4;

/** The facts of a turn about which nothing has been decided or seen. */
export const blankTurn = ({ settings }: Parts, { id, session, project, atMs, home }: FirstStep) => ({
  id,
  session,
  project,
  atMs,
  home,
  decision: keptHome(home, { kind: 'not-a-prompt' }),
  contextTokens: 0,
  waitMs: 0,
  moves: [],
  work: { progress: 0, edits: 0 },
  settings: changesIn(settings),
});

/** Has each part begin its state for the turn. `ratings` are those that were bought for it. */
export function startTurn(
  parts: Parts,
  chat: string,
  facts: Turn,
  startPosition: number,
  ratings: readonly Spend[] = [],
  reportFor?: string,
) {
  const turn = inMode(parts.settings, facts);
  const { home, decision, rated, contextTokens: tokens } = turn;
  const isLeftAlone = decision.reason.kind === 'override' && !['new-home', 'retry'].includes(decision.reason.by);
  const route: Route = decision.route.kind === 'hand-off' ? { kind: 'stay', ...home } : decision.route;
  parts.turns.open(chat, turn);
  parts.books.open(turn, ratings);
  parts.routes.open(chat, { home, route, steps: 0, ratedSteps: rated?.rating.steps, tokens, startPosition });
  parts.effort.open(chat, parts.isActive('routing') && !isLeftAlone);
  parts.helpers.open(chat, reportFor);
  parts.playbooks.open(chat);
  return turn;
}

/** Gives the task and the reply that the turn follows. What it asks counts as unrated from now on, until a rating is noted. */
export function beginTurn({ memory, rater }: Parts, { kind }: Trigger) {
  const before = rater.before();
  memory.endTurn(MAIN);
  // A notification asks nothing new.
  if (kind === 'prompt' || kind === 'other') rater.noteAsk();
  return before;
}

function reasonToStay({ settings, choices, turns }: Parts, home: ModelEffort): Reason | undefined {
  const [by, last] = [choices.override(), turns.last()];
  if (settings.routing === 'off') return { kind: 'routing-off' };
  if (by) return { kind: 'override', by };
  // The model picker and the desktop app set a new home without a command. A skill's own model was never the home.
  const wasSkill = last?.decision.reason.kind === 'override' && last.decision.reason.by === 'skill';
  return last && !wasSkill && !isSame(last.home, home) ? { kind: 'override', by: 'new-home' } : undefined;
}

async function chooseForPrompt(
  { router, choices, history, compare }: Parts,
  assessment: Assessment,
  now: Situation,
  interrupt: AbortSignal,
): Promise<Choice> {
  if (assessment.kind === 'users-choice') return assessment;
  const { home } = now;
  const leftAlone = router.leftAlone(home);
  if (leftAlone) return { decision: leftAlone };

  const { handOff, research, isDeclined } = assessment;
  const verdict = interrupt.aborted ? unrated('no-answer') : assessment.verdict;
  const rated = { ...assessment, verdict };
  if (verdict.by === 'nobody')
    return { rated, decision: keptHome(namesOf(home), { kind: 'unrated', why: verdict.why }) };
  if (handOff && !choices.isEffortPicked(home)) return { rated, decision: handOff };
  // The user's own effort factors may still be on their way from the store.
  await history.ready();
  // It is too late to ask for a hand-off. Claude weighs what research brings back, so that goes to no cheaper model than the conversation is on.
  const barred: Barred =
    research && !router.belongsOnLight(now) ? { handOff: false, cheaper: false } : { handOff: false };
  return {
    rated,
    decision: compare(
      await router.decide(
        history.factors() === now.measured ? now : { ...now, measured: history.factors() },
        verdict,
        barred,
        isDeclined,
      ),
      now,
    ),
  };
}

/** A notification carries on the task that started the work, at a lower effort or on its stay. Whatever was asked since counts too. */
async function chooseForFollowUp(
  { background, router, choices, compare }: Parts,
  notices: readonly Notice[],
  now: Situation,
  { task }: Before,
): Promise<Choice | undefined> {
  const started = background.ratingFor(notices);
  const isKeptHome = now.isStaying && router.factsOf(now).isLightFirst ? isHardest : needsJudgement;
  const isHeld =
    ['heavy', 'light'].includes(choices.pin()) || task?.hasUnrated || (task?.rating && isKeptHome(task.rating));
  if (!started || isHeld) return undefined;

  const rating = { ...started, risk: riskWith(started, task), continues: true };
  const job = { rating: { ...rating, steps: Math.min(rating.steps, FOLLOW_UP_STEPS) }, isGoAhead: true };
  const decision = await router.decide(now, job, {
    stronger: false,
    raised: false,
    ...(!now.isStaying && { cheaper: false }),
  });
  const reason = isCheapened(decision.route) ? ({ kind: 'follow-up' } as const) : decision.reason;
  return {
    // Nobody rated this turn's length, so it has no estimate to calibrate the rater by.
    decision: compare({ ...decision, reason, estimate: undefined }, now),
    rated: { verdict: { by: 'local', rating, isGoAhead: true }, spend: [] },
  };
}

/** Also gives the assessment that the choice was made on, which for a queued prompt is made only now. */
async function choose(
  parts: Parts,
  trigger: Trigger,
  first: FirstStep,
  before: Before,
  carried?: Assessment,
): Promise<Choice & { assessment?: Assessment }> {
  const staying = (reason: Reason) => ({ decision: keptHome(first.home, reason), assessment: carried });
  const [reason, mode, home] = [
    reasonToStay(parts, first.home),
    parts.choices.mode(),
    parts.billing.target(first.home),
  ];
  if (reason) return staying(reason);
  const now = home && parts.situation(home, first.atMs, first.position);
  if (trigger.kind === 'prompt') {
    if (!now) return staying({ kind: 'unknown-home' });
    const assessment = carried ?? (await assess(parts, trigger.prompt, now, first.interrupt, before));
    return { ...(await chooseForPrompt(parts, assessment, now, first.interrupt)), assessment };
  }
  if (mode) return staying({ kind: 'override', by: mode });
  const followUp =
    trigger.kind === 'notification' && now && (await chooseForFollowUp(parts, trigger.notices, now, before));
  return followUp || staying({ kind: 'not-a-prompt' });
}

/** Claude takes up a helper's report at home, and the cost of that is the job's. */
function asReport({ turns }: Parts, turn: MainTurn, jobId: string): MainTurn {
  const job = turns.job(jobId);
  const role = job && jobKindOf(job);
  return role
    ? { ...turn, decision: keptHome(turn.home, { kind: 'report' }), parent: jobId, role, madeFor: JOB_LEVERS[role] }
    : turn;
}

/** Starts a turn of the main chat. Gives it if it had a route to choose and was not withdrawn. */
export async function openMainTurn(parts: Parts, trigger: Trigger, first: FirstStep, before: Before) {
  const { attempt, billing, rater, router, choices, tracker, endChance, turns, books } = parts;
  const { atMs, position, seen, interrupt } = first;
  const turn: MainTurn = { type: 'turn', ...blankTurn(parts, first) };
  if (trigger.kind === 'own')
    return void startTurn(
      parts,
      MAIN,
      { ...turn, decision: keptHome(turn.home, { kind: OWN_TURN }), madeFor: 'compact' },
      position,
    );
  await parts.breaks.end(atMs, true);
  endChance.expect(isNewConversation(parts, seen));
  endChance.noteTurn(isNewConversation(parts, seen));

  const { prompt, assessment: early } = trigger.kind === 'prompt' ? trigger : {};
  const [carried, added, home] = [isFinal(early) ? early : undefined, prompt?.tokens ?? 0, billing.target(turn.home)];
  turn.contextTokens = carried?.situation.contextTokens ?? (await sizeOf(parts, seen, false)) + added;
  tracker.expect(home, { nowMs: atMs, position, seen, tokens: turn.contextTokens, added });
  const reportFor = trigger.kind === 'other' ? undefined : trigger.reportFor;
  if (reportFor && !prompt)
    return void startTurn(parts, MAIN, asReport(parts, turn, reportFor), position, [], reportFor);

  const { decision, rated, assessment } = await choose(parts, trigger, first, before, carried);
  const [verdict, ratings] = [rated?.verdict, assessment?.spend ?? []];
  Object.assign(turn, { decision, rated: ratedOf(verdict), waitMs: assessment?.waitMs ?? 0 });
  if (prompt && decision.route.kind === 'stay') turn.decision = { ...decision, trustKey: HOME_KEY };
  if (verdict && router.isPinSetAside(atMs)) turn.isPinSetAside = true;
  if (verdict && home && assessment?.kind === 'rated' && !choices.isEffortPicked(home))
    turn.research = assessment.research;
  if (interrupt.aborted) {
    rater.noteWithdrawn(before);
    const withdrawn = inMode(parts.settings, {
      ...turn,
      end: { atMs: atMs + (carried ? 0 : turn.waitMs), reason: 'aborted' },
    });
    books.open(withdrawn, ratings);
    return void (await books.close(withdrawn));
  }

  if (prompt) turn.task = rater.noteRated(turn.id, prompt, before, rated, choices.mode() === 'plan');
  else if (verdict) turn.task = before.task?.id || undefined;
  const last = turns.last();
  if (prompt && last && isCorrection(prompt, verdict?.rating)) await parts.events.keepFeedback(last, 'corrected');
  if (prompt || choices.override() === 'skill') choices.setOverride(undefined);
  const started = startTurn(parts, MAIN, turn, position, ratings, reportFor);
  parts.additions.open(MAIN, prompt?.ask ?? '');
  // The store has just been seen to take a write, so the request does not wait for this one.
  if (parts.store) void attempt(() => books.save(started));
  return started;
}
