import type { SkillPromptInput, TurnStartInput } from 'claude-code';
import { replan } from '../cache/scheduler';
import { noteHelperStart } from '../helpers/spawn';
import { claim } from '../rater/prompts';
import { type App, attempt, updateLoop } from '../session/app';
import { sendHome } from '../session/loop';
import { MAIN } from '../session/state';

export function noteTurnStart(app: App, e: TurnStartInput) {
  if (e.agentId) return noteHelperStart(app, e);
  const { turnId, text } = e;
  const { prompt, queue } = claim(app.session.queue, text);
  if (prompt) {
    void attempt(app, () => app.host.rememberPrompt(text));
    // A question that was passed over is not pressed.
    app.update({ offer: undefined });
  }
  const isErrand = !prompt && text === app.session.errand;
  app.update({
    queue,
    opening: { turnId, prompt, isErrand },
    ...(isErrand ? {} : { pause: undefined, outlook: undefined }),
  });
}

/** Prompts typed during a turn enter it at its next step. They were not rated, so the task is no longer known. */
export function absorbQueued(app: App) {
  const queue = app.session.queue.filter(({ queued }) => queued !== 'joins');
  if (queue.length < app.session.queue.length) app.update({ queue, task: undefined });
}

export function noteSkill(app: App, { frontmatter }: SkillPromptInput) {
  const isOwnChoice = [frontmatter.model, frontmatter.effort].some((value) => value && value !== 'inherit');
  if (!isOwnChoice) return;
  if (app.session.loops[MAIN])
    updateLoop(app, MAIN, (loop) => ({ ...sendHome(loop, { kind: 'user' }), control: undefined }));
  else app.update({ hold: 'skill' });
}

export function noteNewHome(app: App) {
  app.update({ hold: 'new-home' });
  void replan(app);
}
