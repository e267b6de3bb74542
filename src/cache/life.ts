import { rewriteUsd } from '../pricing/estimate';
import { type Price, TTL_MS, type Ttl } from '../pricing/tokens';

type LifeUsd = Record<Ttl, number>;
export type LifeAdvice = { ttl: Ttl; savedUsd: number };

const MIN_TURNS = 50;
const MIN_SAVING = { usd: 1, share: 0.1 };
export const LIFE_CHECK_EVERY_MS = 30 * 86_400_000;

/** What one request's cache writes would cost under each life: what is new, and all that came before if it had expired. */
export function lifeCost(price: Price, newTokens: number, oldTokens: number, idleMs: number): LifeUsd {
  const under = (ttl: Ttl) => rewriteUsd(price, newTokens + (idleMs >= TTL_MS[ttl] ? oldTokens : 0), ttl);
  return { '5m': under('5m'), '1h': under('1h') };
}

/** The other life, if the user's own gaps show it to be clearly cheaper. */
export function lifeAdvice(costs: LifeUsd, turns: number, current: Ttl): LifeAdvice | undefined {
  const ttl = current === '5m' ? '1h' : '5m';
  const savedUsd = costs[current] - costs[ttl];
  const isClear = turns >= MIN_TURNS && savedUsd >= MIN_SAVING.usd && savedUsd >= MIN_SAVING.share * costs[current];
  return isClear ? { ttl, savedUsd } : undefined;
}
