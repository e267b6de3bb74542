import { shownTurn, showStatus } from '../band/status-line';
import { type App, updateLoop } from '../session/app';
import { sendHome } from '../session/loop';
import { MAIN, type View } from '../session/state';
import { giveFeedback } from '../turn/feedback';
import { dismissAdvice } from './cache';

// The commands behind the buttons of the Prompt row.

function changeView(app: App, change: View) {
  app.update({ view: { ...app.session.view, ...change } });
  showStatus(app);
}

/** The prompt is never sent from here: its edits may have happened already. */
export async function retry(app: App) {
  const [text, draft] = await Promise.all([app.host.recallPrompt(), app.host.draft()]);
  const record = shownTurn(app.session);
  if (!text || !record) return 'There is no prompt to run again.';
  if (draft.trim() && draft !== text) return 'The prompt box holds a draft. Send or clear it first.';
  app.update({ hold: 'retry' });
  updateLoop(app, MAIN, (loop) => sendHome(loop, { kind: 'user' }));
  await giveFeedback(app, record, 'retry');
  changeView(app, { isAnswered: true });
  return (await app.host.fillPrompt(text))
    ? 'Your last prompt is back in the box, to run on your own model and effort.'
    : 'Send it again: the next prompt runs on your own model and effort.';
}

export const thumb = (verdict: 'good' | 'bad') => async (app: App) => {
  const { last } = app.session;
  if (!last || !(await giveFeedback(app, last, verdict)))
    return 'The last turn was not made cheaper, so there is no route to judge.';
  changeView(app, { isAnswered: true });
  return verdict === 'good'
    ? 'Noted in favour of that route.'
    : 'Noted against that route. One that keeps missing is paused.';
};

export async function toggleMenu(app: App) {
  changeView(app, { isMenuOpen: !app.session.view.isMenuOpen });
  return '';
}

export async function dismiss(app: App, what: string) {
  if (what !== 'compact') changeView(app, { isDismissed: true });
  if (what !== 'prompt') await dismissAdvice(app);
  return '';
}
