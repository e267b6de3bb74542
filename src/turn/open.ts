import type { TurnStepInput } from 'claude-code';
import { showStatus } from '../band/status-line';
import { endBreak } from '../cache/between-turns';
import { sizeUp } from '../cache/track';
import type { Prompt } from '../rater/prompts';
import { taskAfter } from '../rater/task';
import { type Reason, stay } from '../router/decision';
import { isPinSetAside, type Routing, routePrompt } from '../router/route';
import { type App, attempt, learn } from '../session/app';
import { keep } from '../session/history';
import { blankRecord, isSameSetting, openLoop, withSpend } from '../session/loop';
import { situationOf, targetOf } from '../session/situation';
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

function decide(app: App, e: TurnStepInput, record: RunRecord, prompt: Prompt | undefined, interrupt: AbortSignal) {
  const staying = (reason: Reason): Routing => ({ decision: stay(record.home, reason) });
  const reason = reasonToStay(app, record);
  const home = targetOf(app, record.home);
  if (reason) return staying(reason);
  if (!prompt) return staying({ kind: 'not-a-prompt' });
  if (!home) return staying({ kind: 'unknown-home' });
  return routePrompt(app, situationOf(app, home, record.atMs, e.messageCount), prompt, interrupt);
}

/** Reads what another session, or a screen that has attached, may have changed since the last prompt. */
export async function refresh(app: App) {
  const [preferences, surfaces] = await Promise.all([app.store.preferences(), app.host.surfaces()]);
  app.update({ preferences });
  learn(app, { hasScreen: surfaces.length > 0 });
}

/** A store that took the last record is not waited for. */
async function saveFirst(app: App, record: RunRecord) {
  const wasSound = app.live.isStoreSound;
  app.live.isStoreSound = false;
  const saving = app.store.save(record).then(() => {
    app.live.isStoreSound = true;
  });
  if (wasSound || record.decision.route.kind === 'stay') void attempt(app, () => saving);
  else await saving;
}

/** Gathers, decides and records before a turn's first request. If the record cannot be stored, the turn is left alone. */
export async function openTurn(app: App, e: TurnStepInput, interrupt: AbortSignal) {
  const { opening, task, loops, last } = app.session;
  const prompt = opening?.prompt;
  const prepared = prompt?.prepared;
  const { [MAIN]: _ended, ...helpers } = loops;
  app.update({ opening: undefined, loops: helpers, task: undefined });
  const [blank, usage] = await Promise.all([
    blankRecord(app, e),
    app.host.usage(),
    prepared ? undefined : refresh(app),
  ]);
  if (app.session.preferences.isOff) return;
  app.update({ task });
  if (opening?.isErrand) return openLoop(app, e, { ...blank, decision: stay(blank.home, { kind: 'errand' }) });
  await endBreak(app, blank.atMs, true);

  const size = { addedTokens: prompt?.tokens ?? 0, knownTokens: prepared?.contextTokens };
  const contextTokens = await sizeUp(
    app,
    targetOf(app, blank.home),
    { atMs: blank.atMs, position: e.messageCount },
    usage.context.tokens,
    size,
  );
  const { decision, verdict, spend = [], waitMs = 0 } = await decide(app, e, blank, prompt, interrupt);
  const rated = verdict?.rating && { by: verdict.by, rating: verdict.rating };
  const nextTask = prompt && verdict && taskAfter(task, prompt.excerpt, verdict, blank.id);
  const decided = {
    task: nextTask?.isInterrupted ? undefined : nextTask?.id,
    isPinSetAside: (verdict && isPinSetAside(app, blank.atMs)) || undefined,
    contextTokens,
    decision,
    rated,
    research: prepared?.research,
    waitMs: waitMs + (prepared?.waitMs ?? 0),
  };
  const record = withSpend({ ...blank, ...decided }, ...spend, ...(prepared?.spend ?? []));
  if (interrupt.aborted) return keep(app, { ...record, end: { atMs: blank.atMs + waitMs, reason: 'aborted' } });

  // A notification or a command says something that a later "yes" may answer, so the task does not survive it.
  app.update({ task: nextTask, view: {} });
  const corrects = verdict?.rating
    ? verdict.rating.corrects
    : prompt?.local?.kind === 'demanding' && prompt.local.corrects;
  if (corrects && last) await giveFeedback(app, last, 'corrected');
  if (prompt || app.session.hold === 'skill') app.update({ hold: undefined });
  await saveFirst(app, record);
  if (interrupt.aborted) return;
  openLoop(app, e, record);
  showStatus(app);
}
