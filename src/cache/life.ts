import * as z from 'zod/mini';
import type { Effects } from '../conversation/effects';
import type { Ttl } from '../pricing/tokens';
import type { Preferences } from '../settings/preferences';
import { counter, listOf } from '../text/shapes';

const MIN_TURNS = 50;
const MIN_SAVING = { usd: 1, share: 0.1 };
const CHECK_EVERY_MS = 30 * 86_400_000;

/** Over the user's turns: all writes, had the cache lived 5 min, and 1 h. */
type Writes = { turns: number; cacheUsd: Pick<Effects, 'if5m' | 'if1h'> };

/** The other life, if the user's own gaps show it to be clearly cheaper. */
export function lifeAdvice({ turns, cacheUsd }: Writes, current: Ttl) {
  const ttl: Ttl = current === '5m' ? '1h' : '5m';
  const paidUsd = cacheUsd[`if${current}`];
  const savedUsd = paidUsd - cacheUsd[`if${ttl}`];
  const isClear = turns >= MIN_TURNS && savedUsd >= MIN_SAVING.usd && savedUsd >= MIN_SAVING.share * paidUsd;
  return isClear ? { ttl, savedUsd } : undefined;
}

/** Gives that advice once a month at most, and once for each life. */
export function createLifeAdviser(preferences: Pick<Preferences, 'own'>) {
  const stored = preferences.own({ lifeCheckedAtMs: counter, livesOffered: listOf(z.string()) });
  return async (writes: Writes, current: Ttl, nowMs: number) => {
    const { lifeCheckedAtMs, livesOffered } = stored.get();
    const advice = nowMs - lifeCheckedAtMs >= CHECK_EVERY_MS ? lifeAdvice(writes, current) : undefined;
    if (!advice || livesOffered.includes(advice.ttl)) return undefined;
    await stored.change(() => ({ lifeCheckedAtMs: nowMs, livesOffered: [...livesOffered, advice.ttl] }));
    return advice;
  };
}
