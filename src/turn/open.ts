import type { TurnStepInput } from 'claude-code';
import { offerToLower } from '../band/first-run';
import { showStatus } from '../band/status-line';
import { endBreak } from '../cache/between-turns';
import { sizeUp } from '../cache/track';
import { openReportTurn } from '../helpers/jobs';
import type { Prompt } from '../rater/prompts';
import { NO_REPLY } from '../rater/request';
import { plannedAfter, taskAfter, unratedAfter } from '../rater/task';
import { type Before, ratedOf } from '../rater/verdict';
import { type Reason, stay } from '../router/decision';
import { isPinSetAside, type Routing, routePrompt } from '../router/route';
import { type App, attempt, learn, updateLoop } from '../session/app';
import { keep } from '../session/history';
import { blankRecord, isSameSetting, openLoop, withSpend } from '../session/loop';
import { mayAct } from '../session/refresh';
import { hostModeOf, isEffortPicked, situationOf, targetOf } from '../session/situation';
import { MAIN } from '../session/state';
import type { RunRecord } from '../store/records';
import { giveFeedback } from './feedback';

function reasonToStay(app: App, { home }: RunRecord): Reason | undefined {
  const { hold, last } = app.session;
  if (app.settings.routing === 'off') return { kind: 'routing-off' };
  if (hold) return { kind: 'override', by: hold };
  // The model picker and the desktop app set a new home without a command. A skill's own model was never the home.
  const wasSkill = last?.decision.reason.kind === 'override' && last.decision.reason.by === 'skill';
  if (last && !wasSkill && !isSameSetting(last.home, home)) return { kind: 'override', by: 'new-home' };
  return undefined;
}

function decide(
  app: App,
  e: TurnStepInput,
  record: RunRecord,
  prompt: Prompt | undefined,
  before: Before,
  interrupt: AbortSignal,
) {
  const staying = (reason: Reason): Routing => ({ decision: stay(record.home, reason) });
  const reason = reasonToStay(app, record);
  const home = targetOf(app, record.home);
  if (reason) return staying(reason);
  const mode = hostModeOf(app);
  if (!prompt) return staying(mode ? { kind: 'override', by: mode } : { kind: 'not-a-prompt' });
  if (!home) return staying({ kind: 'unknown-home' });
  return routePrompt(app, situationOf(app, home, record.atMs, e.messageCount), prompt, before, interrupt);
}

function nextTask(app: App, prompt: Prompt, before: Before, { verdict, task }: Routing, turnId: string) {
  if (hostModeOf(app) === 'plan') return plannedAfter(before.task, prompt);
  return taskAfter(task ?? before.task, prompt.ask, verdict?.rating, turnId);
}

/** Whether rightsize follows this turn at all. */
async function isFollowed(app: App, prompt: Prompt | undefined, nowMs: number, interrupt: AbortSignal) {
  if (prompt?.isChecked) return true;
  const answer = !interrupt.aborted && (await attempt(app, () => mayAct(app, nowMs)));
  if (answer === undefined && !interrupt.aborted)
    learn(app, { unrecordedTurns: app.session.learned.unrecordedTurns + 1 });
  return answer;
}

/** Gathers, decides and records before a turn's first request. If the record cannot be stored, the turn is left alone. */
export async function openTurn(app: App, e: TurnStepInput, interrupt: AbortSignal) {
  await app.live.recalling;
  const { opening, task, reply, loops, last } = app.session;
  const { prompt, isErrand, isNotification, reportFor } = opening ?? {};
  const prepared = prompt?.prepared;
  const before = { task, reply };
  const { [MAIN]: _ended, ...helpers } = loops;
  // Until it has been rated, whatever began this turn counts as unrated. A notification only carries the task on.
  const isNewAsk = prompt || !(isErrand || isNotification);
  app.update({
    opening: undefined,
    loops: helpers,
    ...(isNewAsk ? { task: unratedAfter(task), reply: NO_REPLY } : {}),
  });
  const [blank, usage] = await Promise.all([blankRecord(app, e), app.host.usage()]);
  if (!(await isFollowed(app, prompt, blank.atMs, interrupt))) return app.update({ last: undefined });
  if (isErrand) return openLoop(app, e, { ...blank, decision: stay(blank.home, { kind: 'errand' }) });
  await endBreak(app, blank.atMs, true);

  const home = targetOf(app, blank.home);
  const size = { addedTokens: prompt?.tokens ?? 0, knownTokens: prepared?.contextTokens };
  const contextTokens = await sizeUp(
    app,
    home,
    { atMs: blank.atMs, position: e.messageCount },
    usage.context.tokens,
    size,
  );
  if (reportFor && !prompt) return openReportTurn(app, e, { ...blank, contextTokens }, reportFor);

  const routing = await decide(app, e, blank, prompt, before, interrupt);
  const { decision, verdict, spend = [], waitMs = 0 } = routing;
  const taskNow = prompt ? nextTask(app, prompt, before, routing, blank.id) : app.session.task;
  const isPicked = home && isEffortPicked(app, home);
  const decided = {
    task: verdict?.rating && !taskNow?.isInterrupted ? taskNow?.id : undefined,
    isPinSetAside: (verdict && isPinSetAside(app, blank.atMs)) || undefined,
    contextTokens,
    decision,
    rated: ratedOf(verdict),
    research: verdict && !isPicked ? prepared?.research : undefined,
    waitMs: waitMs + (prepared?.waitMs ?? 0),
  };
  const record = withSpend({ ...blank, ...decided }, ...spend, ...(prepared?.spend ?? []));
  if (interrupt.aborted) {
    app.update({ reply });
    return keep(app, { ...record, end: { atMs: blank.atMs + waitMs, reason: 'aborted' } });
  }

  app.update({ task: taskNow, view: {} });
  const corrects = verdict?.rating
    ? verdict.rating.corrects
    : prompt?.local?.kind === 'demanding' && prompt.local.corrects;
  if (corrects && last) await giveFeedback(app, last, 'corrected');
  if (prompt || app.session.hold === 'skill') app.update({ hold: undefined });
  // The store has just been seen to take a write, so the request does not wait for this one.
  void attempt(app, () => app.store.save(record));
  openLoop(app, e, record);
  updateLoop(app, MAIN, () => ({ reportFor }));
  if (prompt && isPicked) void attempt(app, () => offerToLower(app, blank.home));
  if (!isPicked && app.session.offer?.kind === 'picked-effort') app.update({ offer: undefined });
  showStatus(app);
}
