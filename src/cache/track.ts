import { isAway, USUAL_STEP } from '../pricing/estimate';
import { HELPER_START_TOKENS } from '../pricing/hand-off';
import type { Target } from '../pricing/models';
import { promptTokens, type Tokens, total } from '../pricing/tokens';
import { cachedTokens, cacheKeyOf, type Entry, MIN_READ_SHARE } from '../pricing/warmth';
import type { Setting } from '../router/decision';
import { type App, learn, updateConversation } from '../session/app';
import { targetOf, ttlOf } from '../session/situation';
import { type Loop, NEW_SESSION } from '../session/state';
import { effectsOf, NO_EFFECTS } from './effects';
import { COMPACT } from './prices';

// Claude Code's own cache figures follow the last request, whichever model took it. These are kept for each model.

type At = Pick<Entry, 'atMs' | 'position'>;

/** After a compact or a rewind, what was known of the caches and the size is void. */
export function forgetCaches(app: App) {
  const { requests, compactAtTokens, idleSinceMs, lastAtMs, compactedFromTokens } = app.session.conversation;
  const kept = { requests, compactAtTokens, idleSinceMs, lastAtMs, compactedFromTokens };
  app.update({ conversation: { ...NEW_SESSION.conversation, ...kept }, pause: undefined });
}

export function noteRewind(app: App, position: number) {
  if (position < app.session.conversation.position) forgetCaches(app);
}

/**
 * `addedTokens` is a prompt that no request has carried yet. A new or just compacted conversation has no size until
 * one has, and counting it is slow, so that is done only for a prompt that `canWait`.
 */
type Size = { addedTokens: number; canWait?: boolean; knownTokens?: number };

async function unsentTokens(app: App, canWait = false) {
  const counted = canWait ? (await app.host.usage({ breakdown: 'summary' })).context.breakdown?.totalTokens : undefined;
  return counted ?? (app.session.conversation.requests > 0 ? COMPACT.leftTokens : HELPER_START_TOKENS);
}

/** The size of the conversation as a turn's first request will send it. `seen` is Claude Code's figure for the last. */
export async function sizeUp(
  app: App,
  home: Target | undefined,
  { atMs, position }: At,
  seen: number | undefined,
  size: Size,
) {
  const tokens = size.knownTokens ?? (seen || (await unsentTokens(app, size.canWait))) + size.addedTokens;
  updateConversation(app, { tokens });
  // After a resume, take the home cache to be warm: that is the case in which leaving it could lose money.
  const resumed = app.session.conversation.requests === 0 && seen;
  if (resumed && home) {
    setEntry(app, home, {
      tokens: resumed,
      atMs,
      position: Math.max(0, position - USUAL_STEP.blocks),
      isAssumed: true,
    });
  }
  return tokens;
}

/** Until its first request, Claude Code gives a mod the model's whole window, and not the one that it compacts at. */
export const isWindowSettled = (app: App) => app.session.conversation.requests > 0;

/** The size at which Claude Code compacts by itself, which is well short of the window. It is slow to ask for. */
export async function compactPoint(app: App) {
  const { tokens, compactAtTokens } = app.session.conversation;
  // Claude Code may move it for a conversation that is close.
  if (compactAtTokens && tokens < 0.75 * compactAtTokens) return compactAtTokens;
  const { breakdown } = (await app.host.usage({ breakdown: 'summary' })).context;
  const point = breakdown?.autoCompactThreshold ?? breakdown?.maxTokens;
  if (isWindowSettled(app)) updateConversation(app, { compactAtTokens: point });
  return point ?? Infinity;
}

export function setEntry(app: App, target: Target, entry: Entry) {
  updateConversation(app, { warmth: { ...app.session.conversation.warmth, [cacheKeyOf(target)]: entry } });
}

/** Whether the request changed nothing but the effort, and missed an entry that it should have read. */
function didEffortRewrite(app: App, target: Target, tokens: Tokens, { atMs, position }: At) {
  const { warmth } = app.session.conversation;
  const earlier = warmth[cacheKeyOf(target)]?.effort;
  const expected = cachedTokens(warmth, target, { nowMs: atMs, position, ttl: ttlOf(app) });
  return (
    app.hasOwnEndpoint && earlier !== undefined && earlier !== target.effort && tokens.read < expected * MIN_READ_SHARE
  );
}

/** Takes in what a request of the main chat showed of the cache. */
export function trackRequest(app: App, loop: Loop, ran: Setting, tokens: Tokens, at: At) {
  const [home, target] = [targetOf(app, loop.home), targetOf(app, ran)];
  const isAtHome = !home || !target || !isAway(home, target);
  const { compactedFromTokens } = app.session.conversation;
  if (compactedFromTokens) {
    updateConversation(app, {
      compactedFromTokens: undefined,
      trimmedTokens: Math.max(0, compactedFromTokens - promptTokens(tokens)),
    });
  }

  const before = app.session.conversation;
  const request = home && {
    price: home.model,
    tokens,
    atMs: at.atMs,
    ttl: ttlOf(app),
    entry: before.warmth[cacheKeyOf(home)],
  };
  const effects = request && isAtHome ? effectsOf(request, before) : NO_EFFECTS;
  if (target && didEffortRewrite(app, target, tokens, at)) learn(app, { doesEffortRewriteCache: true });
  const keyed = targetOf(app, ran);
  if (keyed) setEntry(app, keyed, { ...at, effort: ran.effort, tokens: promptTokens(tokens) - tokens.input });
  updateConversation(app, {
    home: loop.home,
    compactAtTokens: before.home && before.home.model !== loop.home.model ? undefined : before.compactAtTokens,
    tokens: total(tokens),
    requests: before.requests + 1,
    position: at.position,
    previousPosition: before.position,
    lastAtMs: at.atMs,
    absence: isAtHome
      ? undefined
      : { pingsUsd: before.absence?.pingsUsd ?? 0, isUsersChoice: loop.route.kind === 'pinned' },
  });
  return { effects, idleMs: at.atMs - (before.lastAtMs ?? at.atMs) };
}
