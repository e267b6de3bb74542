import type { Offer } from '../band/offers';
import type { Mod } from '../live/mod';
import { openOffer } from '../live/show';
import { LIVES } from '../pricing/tokens';
import { changeConfig } from '../settings/load';
import { warm } from './cache';
import { reset } from './settings';

async function accept(mod: Mod, offer: Offer) {
  const { host, consent } = mod;
  switch (offer.kind) {
    case 'keep-warm':
      return warm(mod, '');
    case 'cache-life':
      return (await changeConfig(host, 'promptCacheTtl', offer.ttl))
        ? `Claude Code does not let a mod set this. Add this line to your settings.json:\n"promptCacheTtl": "${offer.ttl}"`
        : `Claude Code now uses a ${LIVES[offer.ttl]} cache.`;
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
  return offer.kind === 'keep-warm' ? warm(mod, 'stop') : 'Nothing was changed.';
};
