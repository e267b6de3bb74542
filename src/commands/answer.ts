import { LIVES, type Offer, openOffer } from '../band/offers';
import { type App, prefer } from '../session/app';
import { warm } from './cache';
import { changeConfig, changeSetting } from './change';
import { reset } from './settings';

async function accept(app: App, offer: Offer) {
  switch (offer.kind) {
    case 'keep-warm':
      return warm(app, '');
    case 'cache-life':
      return (await changeConfig(app.host, 'promptCacheTtl', offer.ttl))
        ? `Claude Code does not let a mod set this. Add this line to your settings.json:\n"promptCacheTtl": "${offer.ttl}"`
        : `Claude Code now uses a ${LIVES[offer.ttl]} cache.`;
    case 'sonnet': {
      const isFilled = !(await app.host.draft()).trim() && (await app.host.fillPrompt('/model sonnet'));
      return isFilled ? '' : 'To switch, send /model sonnet.';
    }
    case 'picked-effort':
      await prefer(app, ({ answers }) => ({ answers: { ...answers, lowerPickedEffort: 'yes' } }));
      return 'Routine work may now run cheaper than an effort that you picked. /rightsize reset forgets this.';
    case 'watched':
      return (await changeSetting(app, 'mode', 'act')) ?? 'It acts from the next prompt on.';
    case 'reset':
      return reset(app);
  }
}

export const answer = (isYes: boolean) => async (app: App) => {
  const offer = openOffer(app.session);
  if (!offer) return 'No question is open.';
  app.update({ offer: undefined });
  if (isYes) return accept(app, offer);
  return offer.kind === 'keep-warm' ? warm(app, 'stop') : 'Nothing was changed.';
};
