import type { Target } from '../pricing/models';
import { promptTokens } from '../pricing/tokens';
import { type Entry, MIN_READ_SHARE } from '../pricing/warmth';
import type { App } from '../session/app';
import { priceCall } from '../session/meter';
import { ttlOf } from '../session/situation';
import { effectsOf } from './effects';
import { setEntry } from './track';

const PING = { prompt: 'Reply with a full stop.', timeoutMs: 20_000 };

/** Renews the home entry with a request for one token. Nothing if the request failed. */
export async function pingHome(app: App, home: Target, entry: Entry, atMs: number) {
  const before = app.session.conversation;
  const spend = priceCall(app, 'ping', home.model.name, await app.host.ping({ ...PING, effort: home.effort }));
  if (!spend) return undefined;
  const { tokens } = spend;
  const { shared, lost } = effectsOf({ price: home.model, tokens, atMs, ttl: ttlOf(app), entry }, before);
  if (app.session.conversation.lastAtMs === before.lastAtMs) {
    // A ping repeats the last request, and its entry may end as early as the reply before that.
    const position = Math.max(entry.position, before.previousPosition + 1);
    setEntry(app, home, { tokens: promptTokens(tokens) - tokens.input, atMs, position });
  }
  return { spend, isHit: tokens.read >= entry.tokens * MIN_READ_SHARE, effects: { shared, lost } };
}
