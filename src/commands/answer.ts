import { isLasting, type Offer, questionWords } from '../band/question';
import type { Takes } from '../live/mod';
import { openQuestion } from '../live/show';
import { chooseLife, dismissAdvice, startCompact, warm } from './cache';
import { reset } from './settings';

type Given = Parameters<typeof warm>[0] &
  Parameters<typeof reset>[0] &
  Takes<'isActive' | 'screen' | 'band' | 'outlook'>;

const FORGET = '/rightsize reset forgets this.';

async function accept(given: Given, { kind, ttl }: Offer) {
  const { consent } = given;
  switch (kind) {
    case 'keep-warm':
      return warm(given, '');
    case 'cache-life':
      return chooseLife(given, ttl ?? 'default');
    case 'auto-compact':
      await consent.keepAnswer('autoCompact', 'yes');
      startCompact(given, 'when-it-pays');
      return 'Compacting now, and from now on where it pays. /rightsize set autoCompact off ends that.';
    case 'picked-effort':
      await consent.keepAnswer('lowerPickedEffort', 'yes');
      return `Routine work may now run cheaper than an effort that you picked. ${FORGET}`;
    case 'act':
      return (await given.changeSetting('mode', 'act')) ?? 'It acts from the next prompt on.';
    case 'reset':
      return reset(given);
  }
}

async function decline(given: Given, { kind }: Offer) {
  if (kind === 'keep-warm') return warm(given, 'stop');
  if (kind !== 'auto-compact' && kind !== 'picked-effort') return 'Nothing was changed.';
  await given.consent.keepAnswer(kind === 'auto-compact' ? 'autoCompact' : 'lowerPickedEffort', 'no');
  if (kind === 'picked-effort') return `An effort that you pick holds for every turn. ${FORGET}`;
  await dismissAdvice(given);
  return `It will not compact by itself, or ask again. ${FORGET}`;
}

const ABOUT_MODELS = {
  cheaperModel: 'Easy work may now run on a cheaper model. /rightsize set cheaperModel never ends that.',
  strongerModel: 'Hard work may now run on a stronger model. /rightsize set strongerModel never ends that.',
};

/** A button adds the name of the question that it was drawn for. */
export const answer = (word: 'yes' | 'no') => async (given: Given, words: string) => {
  const [question, hasLapsed, isYes] = [openQuestion(given), given.screen.takeLapse(), word === 'yes'];
  if (!question) return 'No question is open.';
  const about = /^(?:helper|\w+model)$/.exec(words)?.[0];
  const isForAnother = about ? about !== question.kind.toLowerCase() : hasLapsed && question.kind !== 'helper';
  if (isForAnother) return `That question has lapsed. This one is still open: ${questionWords(question)}`;
  if (!isLasting(question)) {
    given.band.setOffer(undefined);
    return (isYes ? accept : decline)(given, question);
  }
  if (question.kind === 'helper') {
    given.screen.waiting()?.answer(word);
    return isYes ? 'The helper goes on.' : 'The helper stops and reports.';
  }
  await given.consent.answerStanding(question.kind, word);
  return isYes ? ABOUT_MODELS[question.kind] : `That work stays on your model. ${FORGET}`;
};
