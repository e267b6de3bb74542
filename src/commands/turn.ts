import { MAIN } from '../host/memory';
import type { Takes } from '../live/mod';
import { modelWords } from '../pricing/models';
import { takeBack, turnToTakeBack } from '../turn/take-back';
import { dismissAdvice } from './cache';

// The commands that are about the turn in the band.

type Given = Takes<
  'host' | 'routes' | 'turns' | 'books' | 'guard' | 'events' | 'mainBill' | 'choices' | 'band' | 'announcePauses'
>;

export async function takeTurnBack(given: Given) {
  const turn = turnToTakeBack(given);
  if (!turn) return 'Nothing is running that rightsize has moved.';
  await takeBack(given, turn);
  return `From its next request, this work runs on ${modelWords(turn.home)}.`;
}

export async function bringHome(given: Given & Takes<'stay' | 'tracker' | 'timer' | 'carrier'>) {
  const { host, stay, tracker, turns, carrier } = given;
  // What an earlier process left has to be taken up before it is written again.
  await carrier.begin((await host.usage()).context.tokens);
  stay.end('user');
  const turn = turnToTakeBack(given);
  if (turn && turn.id === turns.of(MAIN)?.id && turn.decision.route.kind === 'cheaper') await takeBack(given, turn);
  tracker.learn({ stay: undefined });
  await Promise.all([carrier.leave(), given.timer.replan()]);
  return 'This conversation now keeps to your own model. Easy work may still run at less effort.';
}

/** The prompt is never sent from here: its edits may have happened already. */
export async function retry(given: Given) {
  const { host, turns, events, choices } = given;
  const [text, draft] = await Promise.all([host.recallPrompt(), host.draft()]);
  const turn = turns.shown();
  if (!text || !turn) return 'There is no prompt to run again.';
  if (turnToTakeBack(given) === turn) return takeTurnBack(given);
  if (draft.trim() && draft !== text) return 'The prompt box holds a draft. Send or clear it first.';
  choices.setOverride('retry');
  if (await events.keepFeedback(turn, 'retry')) given.mainBill.noteUndone();
  given.band.changeView({ isAnswered: true });
  await given.announcePauses();
  const words = (await host.fillPrompt(text))
    ? 'Your last prompt is back in the box, to run on your own model and effort.'
    : 'Send it again: the next prompt runs on your own model and effort.';
  return turn.hasPushed ? `${words} Mind that its first run has pushed or published already.` : words;
}

export const thumb = (verdict: 'good' | 'bad') => async (given: Given) => {
  const last = given.turns.last();
  if (!last || !(await given.events.keepFeedback(last, verdict)))
    return 'The last turn was not made cheaper, so there is nothing to judge.';
  given.band.changeView({ isAnswered: true });
  await given.announcePauses();
  if (last.decision.reason.kind === 'compare') return 'Noted for the comparison.';
  return verdict === 'good'
    ? 'Noted in favour of running such work that way.'
    : 'Noted. Where such work keeps going wrong, it is no longer made cheaper for a while.';
};

export async function toggleMenu(given: Given) {
  given.band.changeView({ isMenuOpen: !given.band.view().isMenuOpen });
  return '';
}

export async function dismiss(given: Takes<'consent' | 'band' | 'planner' | 'timer'>, what: string) {
  const standing = given.consent.standing();
  if (standing && ['', 'question'].includes(what)) await given.consent.answerStanding(standing.about, undefined);
  if (what === 'question') return '';
  given.band.changeView({ isMenuOpen: false, ...(what !== 'compact' && { isDismissed: true }) });
  if (what !== 'prompt') await dismissAdvice(given);
  return '';
}
