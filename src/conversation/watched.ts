import * as z from 'zod/mini';
import type { Target } from '../pricing/models';
import { promptTokens, requestTokens, type Tokens, usdOf } from '../pricing/tokens';
import { amount, byName } from '../text/shapes';
import { cachedSize } from './baseline';
import { type Caches, cacheKeyOf, entrySchema, liveEntry, type Moment, REACH_BLOCKS } from './caches';

// Watch only runs the account the other way: the requests are home's, and the second bill is that of the route not taken.

/** What the caches would hold by now. `prefixTokens` is what home's first request found there. */
export const actingSchema = z.object({ caches: byName(entrySchema), prefixTokens: amount });
export type Acting = z.infer<typeof actingSchema>;

type Watched = Moment & { tokens: Tokens; home: Target; route: Target };

/** What sending the request to `route` would have saved, the pings that keep home in reach included. */
export function wouldSave(real: Caches, before: Acting | undefined, watched: Watched) {
  const { tokens, home, route, nowMs, position, ttl } = watched;
  const [homeKey, routeKey] = [cacheKeyOf(home), cacheKeyOf(route)];
  const { prefixTokens = real[homeKey] ? 0 : tokens.read, caches: held = real } = before ?? {};
  const caches = { ...held };
  const size = cachedSize(tokens, home);
  const entry = { tokens: size, atMs: nowMs, position };

  const isAlike = caches[routeKey]?.atMs === real[homeKey]?.atMs && (real[homeKey] || routeKey === homeKey);
  const shared = route.model.key === home.model.key ? prefixTokens : 0;
  const read = isAlike ? tokens.read : Math.min(size, liveEntry(caches, route, watched)?.tokens ?? shared);
  const sent = requestTokens(ttl, { read, write: size - read, output: tokens.output });
  sent.input = promptTokens(tokens) - size;
  let usd = isAlike && routeKey === homeKey ? 0 : usdOf(home.model, tokens) - usdOf(route.model, sent);

  const left = routeKey === homeKey ? undefined : liveEntry(caches, home, watched);
  if (left && position - left.position >= REACH_BLOCKS) {
    usd -= usdOf(home.model, requestTokens(ttl, { read: left.tokens, write: Math.max(0, size - left.tokens) }));
    caches[homeKey] = entry;
  }
  caches[routeKey] = entry;
  return { acting: { caches, prefixTokens }, usd };
}
