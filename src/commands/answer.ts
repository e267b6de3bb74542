import type { Offer } from '../band/offers';
import type { Mod } from '../live/mod';
import { openOffer } from '../live/show';
import { dismissAdvice, startCompact, warm } from './cache';
import { reset } from './settings';

async function accept(mod: Mod, offer: Offer) {
  const { host, consent } = mod;
  switch (offer.kind) {
    case 'keep-warm':
      return warm(mod, '');
    case 'cache-life':
      await mod.cacheLife.choose(offer.ttl);
      return `The cache now lives ${offer.ttl === '1h' ? 'an hour' : '5 minutes'}, in later sessions too. /rightsize reset ends that.`;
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

export const answer = (isYes: boolean) => async (mod: Mod) => {
  const offer = openOffer(mod);
  if (!offer) return 'No question is open.';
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
