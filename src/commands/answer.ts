import { offerWords, type PassingOffer } from '../band/offers';
import type { Mod } from '../live/mod';
import { openOffer } from '../live/show';
import { dismissAdvice, startCompact, warm } from './cache';
import { reset } from './settings';

async function accept(mod: Mod, offer: PassingOffer) {
  const { host, consent } = mod;
  switch (offer.kind) {
    case 'keep-warm':
      return warm(mod, '');
    case 'cache-life':
      await mod.cacheLife.choose(offer.ttl);
      return `The cache ${offer.ttl === '1h' ? 'lives an hour from the next new, cold or compacted conversation on' : 'now lives 5 minutes'}, in later sessions too. /rightsize reset ends that.`;
    case 'auto-compact':
      await consent.changeAnswers((answers) => ({ ...answers, autoCompact: 'yes' }));
      startCompact(mod, 'when-it-pays');
      return 'Compacting now, and from now on where it pays. /rightsize set autoCompact off ends that.';
    case 'sonnet': {
      const isFilled = !(await host.draft()).trim() && (await host.fillPrompt('/model sonnet'));
      return isFilled ? '' : 'To switch, send /model sonnet.';
    }
    case 'picked-effort':
      await consent.changeAnswers((answers) => ({ ...answers, lowerPickedEffort: 'yes' }));
      return 'Routine work may now run cheaper than an effort that you picked. /rightsize reset forgets this.';
    case 'watched':
      return (await mod.changeSetting('mode', 'act')) ?? 'It acts from the next prompt on.';
    case 'reset':
      return reset(mod);
  }
}

const ABOUT_MODELS = {
  cheaperModel: 'Easy work may now run on a cheaper model. /rightsize set cheaperModel never ends that.',
  strongerModel: 'Hard work may now run on a stronger model. /rightsize set strongerModel never ends that.',
};

/** A button adds the name of the question that it was drawn for. */
export const answer = (isYes: boolean) => async (mod: Mod, words: string) => {
  const [offer, hasLapsed, given] = [openOffer(mod), mod.screen.takeLapse(), isYes ? 'yes' : 'no'] as const;
  if (!offer) return 'No question is open.';
  const about = /^(?:helper|\w+model)$/.exec(words)?.[0];
  const isForAnother = about ? about !== offer.kind.toLowerCase() : hasLapsed && offer.kind !== 'helper';
  if (isForAnother) return `That question has lapsed. This one is still open: ${offerWords(offer).question}`;
  if ('question' in offer) {
    if (offer.kind === 'helper') {
      mod.screen.waiting()?.answer(given);
      return isYes ? 'The helper goes on.' : 'The helper stops and reports.';
    }
    await mod.consent.answerStanding(offer.kind, given);
    return isYes ? ABOUT_MODELS[offer.kind] : 'That work stays on your model. /rightsize reset forgets this.';
  }
  mod.band.setOffer(undefined);
  if (isYes) return accept(mod, offer);
  if (offer.kind === 'auto-compact') {
    await mod.consent.changeAnswers((answers) => ({ ...answers, autoCompact: 'no' }));
    await dismissAdvice(mod);
    return 'It will not compact by itself, or ask again. /rightsize reset forgets this.';
  }
  if (offer.kind === 'picked-effort') {
    await mod.consent.changeAnswers((answers) => ({ ...answers, lowerPickedEffort: 'no' }));
    return 'An effort that you pick holds for every turn. /rightsize reset forgets this.';
  }
  return offer.kind === 'keep-warm' ? warm(mod, 'stop') : 'Nothing was changed.';
};
