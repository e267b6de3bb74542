import { LIVES, type Offer, openOffer } from '../band/offers';
import type { App } from '../session/app';
import { changeConfig } from '../settings/change';
import { warm } from './cache';

async function accept(app: App, offer: Offer) {
  switch (offer.kind) {
    case 'keep-warm':
      return warm(app, '');
    case 'cache-life':
      return (await changeConfig(app.host, 'promptCacheTtl', offer.ttl))
        ? `Claude Code does not let a mod set this. Add this line to your settings.json:\n"promptCacheTtl": "${offer.ttl}"`
        : `Claude Code now uses a ${LIVES[offer.ttl]} cache.`;
  }
}

export const answer = (isYes: boolean) => async (app: App) => {
  const offer = openOffer(app.session);
  if (!offer) return 'No question is open.';
  app.update({ offer: undefined });
  if (isYes) return accept(app, offer);
  return offer.kind === 'keep-warm' ? warm(app, 'stop') : 'Nothing was changed.';
};
