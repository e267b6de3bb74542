import * as z from 'zod/mini';
import type { Conversation } from '../conversation/conversation';
import type { Effects } from '../conversation/effects';
import type { Variables } from '../host/host';
import { TTL_MS, type Ttl, ttlSchema } from '../pricing/tokens';
import { isCacheLifeFixed, type Limits } from '../settings/limits';
import type { Uses } from '../settings/uses';
import { DAY_MS } from '../text/format';
import { counter, flag, listOf, word } from '../text/shapes';

const MIN_TURNS = 50;
const MIN_SAVING = { usd: 1, share: 0.1 };
const CHECK_EVERY_MS = 30 * DAY_MS;

/** What the cache writes of the user's turns would have cost with a life of 5 min, and of 1 h. */
type Writes = { turns: number; cacheUsd: Pick<Effects, 'if5m' | 'if1h'> };

/** Advises the other cache life, if the user's own pauses show it to be clearly cheaper. */
export function lifeAdvice({ turns, cacheUsd }: Writes, current: Ttl) {
  const ttl: Ttl = current === '5m' ? '1h' : '5m';
  const paidUsd = cacheUsd[`if${current}`];
  const savedUsd = paidUsd - cacheUsd[`if${ttl}`];
  const isClear = turns >= MIN_TURNS && savedUsd >= MIN_SAVING.usd && savedUsd >= MIN_SAVING.share * paidUsd;
  return isClear ? { ttl, paidUsd, savedUsd } : undefined;
}

type Given = Uses<'setCacheLife', never, 'isActive' | 'preferences'>;

/** Offers each cache life once, at most one a month, and keeps in force a life that the user has accepted. */
export function createCacheLife(
  { host, memory, isActive, preferences }: Given,
  variables: Variables,
  limits: () => Limits,
  conversation: () => Conversation,
) {
  const stored = preferences.own({
    lifeCheckedAtMs: counter,
    livesOffered: listOf(z.string()),
    cacheLife: z.optional(word(ttlSchema.options)),
  });
  /** What rightsize has put in the environment. After a reload it would look like the user's own. */
  const state = memory.keep('life', 'process', { set: z.optional(ttlSchema), hasSet: flag });
  const isUsersOwn = () => limits().isCacheLifeSet === true || isCacheLifeFixed(variables, state().hasSet);

  function isCachedBriefly(nowMs: number) {
    const { caches, ttl } = conversation();
    return ttl !== '1h' && Object.values(caches).some(({ atMs }) => nowMs - atMs < TTL_MS['5m']);
  }

  /**
   * Runs before each request of the main chat, since the choice, the switch or the settings may have changed elsewhere.
   * A 1 h request cannot read what was cached for 5 min, so a change to 1 h waits until nothing would be lost.
   */
  async function apply(nowMs?: number) {
    const wanted = isActive('cache') && !preferences.isOff() && !isUsersOwn() ? stored.get().cacheLife : undefined;
    if (wanted === state().set) return;
    if (wanted === '1h' && (nowMs === undefined || isCachedBriefly(nowMs))) return;
    await host.setCacheLife(wanted);
    state.set({ set: wanted, hasSet: true });
  }

  return {
    apply,
    isUsersOwn,
    chosen: () => stored.get().cacheLife,
    async choose(cacheLife: Ttl | undefined) {
      await stored.change(() => ({ cacheLife }));
      await apply();
    },
    async advise(writes: Writes, current: Ttl, nowMs: number) {
      const { lifeCheckedAtMs, livesOffered } = stored.get();
      const advice =
        nowMs - lifeCheckedAtMs >= CHECK_EVERY_MS && !isUsersOwn() ? lifeAdvice(writes, current) : undefined;
      if (!advice || livesOffered.includes(advice.ttl)) return undefined;
      await stored.change(() => ({ lifeCheckedAtMs: nowMs, livesOffered: [...livesOffered, advice.ttl] }));
      return advice;
    },
  };
}
