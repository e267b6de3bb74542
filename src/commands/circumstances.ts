import type { Takes } from '../live/mod';
import type { Circumstances } from '../report/own-tips';
import { isStrong } from '../router/floor';

type Given = Takes<'host' | 'settings' | 'billing' | 'consent' | 'choices' | 'cacheLife' | 'limitRates'>;

/** What advice has to know of this session. */
export async function circumstancesOf(given: Given): Promise<Omit<Circumstances, 'outlook' | 'prefixItems'>> {
  const { host, settings, billing, consent, choices, cacheLife, limitRates } = given;
  const [model] = await Promise.all([host.model(), limitRates.load()]);
  const [home, light] = [billing.target({ model }), billing.find(settings.lightModel)];
  const mayMove = home && light && isStrong(home) && choices.pin() === 'auto' && !choices.limits().isModelFixed;
  const { five_hour: short, seven_day: long } = limitRates.rates();
  const isSubscription = billing.isSubscription() || Boolean(short ?? long);
  const rule = settings.cheaperModel;
  return {
    settings,
    lightSpares: mayMove ? 1 - light.rates.output / home.model.rates.output : undefined,
    allowsCheaper:
      rule === 'ask first'
        ? settings.lightFirst === 'on' || consent.answers().cheaperModel === 'yes'
        : rule !== 'never',
    doesCompact: consent.needToCompact() === 'yes',
    isSubscription,
    life: isSubscription || cacheLife.isUsersOwn() ? undefined : { now: billing.seenTtl(), chosen: cacheLife.chosen() },
  };
}
