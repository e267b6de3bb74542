import type { View } from '../band/prompt-row';
import { MAIN } from '../host/memory';
import type { Mod } from '../live/mod';
import { showStatus } from '../live/show';
import { dismissAdvice } from './cache';

// The commands behind the buttons of the Prompt row.

function changeView(mod: Mod, change: View) {
  mod.band.changeView(change);
  showStatus(mod);
}

/** The prompt is never sent from here: its edits may have happened already. */
export async function retry(mod: Mod) {
  const { host, books, choices, routes } = mod;
  const [text, draft] = await Promise.all([host.recallPrompt(), host.draft()]);
  const record = books.shown();
  if (!text || !record) return 'There is no prompt to run again.';
  if (draft.trim() && draft !== text) return 'The prompt box holds a draft. Send or clear it first.';
  choices.setOverride('retry');
  routes.sendHome(MAIN, { kind: 'user' });
  if (await books.giveFeedback(record, 'retry')) mod.tracker.noteUndone();
  changeView(mod, { isAnswered: true });
  return (await host.fillPrompt(text))
    ? 'Your last prompt is back in the box, to run on your own model and effort.'
    : 'Send it again: the next prompt runs on your own model and effort.';
}

export const thumb = (verdict: 'good' | 'bad') => async (mod: Mod) => {
  const last = mod.books.last();
  if (!last || !(await mod.books.giveFeedback(last, verdict)))
    return 'The last turn was not made cheaper, so there is no route to judge.';
  changeView(mod, { isAnswered: true });
  if (!last.decision.trustKey) return 'Noted for the comparison.';
  return verdict === 'good'
    ? 'Noted in favour of that route.'
    : 'Noted against that route. One that keeps missing is paused.';
};

export async function toggleMenu(mod: Mod) {
  changeView(mod, { isMenuOpen: !mod.band.view().isMenuOpen });
  return '';
}

export async function dismiss(mod: Mod, what: string) {
  if (what !== 'compact') changeView(mod, { isDismissed: true });
  if (what !== 'prompt') await dismissAdvice(mod);
  return '';
}
