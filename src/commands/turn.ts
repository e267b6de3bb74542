import type { Mod } from '../live/mod';
import { modelWords } from '../pricing/models';
import { takeBack, turnToTakeBack } from '../turn/take-back';
import { dismissAdvice } from './cache';

// The commands that are about the turn in the band.

export async function takeTurnBack(mod: Mod) {
  const turn = turnToTakeBack(mod);
  if (!turn) return 'Nothing is running that rightsize has moved.';
  await takeBack(mod, turn);
  return `From its next request, this work runs on ${modelWords(turn.home)}.`;
}

/** The prompt is never sent from here: its edits may have happened already. */
export async function retry(mod: Mod) {
  const { host, books, choices } = mod;
  const [text, draft] = await Promise.all([host.recallPrompt(), host.draft()]);
  const record = books.shown();
  if (!text || !record) return 'There is no prompt to run again.';
  if (turnToTakeBack(mod) === record) return takeTurnBack(mod);
  if (draft.trim() && draft !== text) return 'The prompt box holds a draft. Send or clear it first.';
  choices.setOverride('retry');
  if (await books.giveFeedback(record, 'retry')) mod.tracker.noteUndone();
  mod.band.changeView({ isAnswered: true });
  const words = (await host.fillPrompt(text))
    ? 'Your last prompt is back in the box, to run on your own model and effort.'
    : 'Send it again: the next prompt runs on your own model and effort.';
  return record.hasPushed ? `${words} Mind that its first run has pushed or published already.` : words;
}

export const thumb = (verdict: 'good' | 'bad') => async (mod: Mod) => {
  const last = mod.books.last();
  if (!last || !(await mod.books.giveFeedback(last, verdict)))
    return 'The last turn was not made cheaper, so there is nothing to judge.';
  mod.band.changeView({ isAnswered: true });
  if (!last.decision.trustKey) return 'Noted for the comparison.';
  return verdict === 'good'
    ? 'Noted in favour of running such work that way.'
    : 'Noted. Where such work keeps going wrong, it is no longer made cheaper for a while.';
};

export async function toggleMenu(mod: Mod) {
  mod.band.changeView({ isMenuOpen: !mod.band.view().isMenuOpen });
  return '';
}

export async function dismiss(mod: Mod, what: string) {
  const standing = mod.consent.standing();
  if (standing && ['', 'question'].includes(what)) await mod.consent.answerStanding(standing.about, undefined);
  if (what === 'question') return '';
  mod.band.changeView({ isMenuOpen: false, ...(what !== 'compact' && { isDismissed: true }) });
  if (what !== 'prompt') await dismissAdvice(mod);
  return '';
}
