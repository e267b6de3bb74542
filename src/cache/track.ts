import type { TurnStepInput } from 'claude-code';
import { isAway, rewriteUsd, USUAL_STEP } from '../pricing/estimate';
import type { Target } from '../pricing/models';
import { promptTokens, type Tokens, TTL_MS, total, writtenTokens } from '../pricing/tokens';
import { cachedTokens, cacheKeyOf, type Entry, MIN_READ_SHARE } from '../pricing/warmth';
import type { Setting } from '../router/decision';
import { type App, learn, updateConversation } from '../session/app';
import { targetOf, ttlOf } from '../session/situation';
import { type Loop, NEW_SESSION } from '../session/state';
import { homeOf } from '../turn/loop';
import type { Metered } from '../turn/meter';

// Claude Code's own cache figures follow the last request, whichever model took it. These are kept for each model.

/** A conversation that has got shorter was compacted or rewound, and what was known of its caches is void. */
export function noteRewind(app: App, position: number) {
  if (position < app.session.conversation.position) app.update({ conversation: NEW_SESSION.conversation });
}

/** The size of the conversation as a turn's first request will send it. */
export async function sizeUp(app: App, e: TurnStepInput, nowMs: number, addedTokens: number) {
  const seen = (await app.host.usage()).context.tokens;
  const counted = async () => (await app.host.usage({ breakdown: 'summary' })).context.breakdown?.totalTokens ?? 0;
  const tokens = seen ? seen + addedTokens : Math.max(await counted(), addedTokens);
  updateConversation(app, { tokens });

  // After a resume, take the home cache to be warm: that is the case in which leaving it could lose money.
  const home = targetOf(app, homeOf(e));
  if (seen && home && Object.keys(app.session.conversation.warmth).length === 0) {
    const position = Math.max(0, e.messageCount - USUAL_STEP.blocks);
    updateConversation(app, {
      warmth: { [cacheKeyOf(home)]: { tokens: seen, atMs: nowMs, position, isAssumed: true } },
    });
  }
  return tokens;
}

export function setEntry(app: App, target: Target, entry: Entry) {
  updateConversation(app, { warmth: { ...app.session.conversation.warmth, [cacheKeyOf(target)]: entry } });
}

/** Splits what a request wrote to the home cache into what staying would have written too, and what our absence lost. */
export function splitHomeWrites(app: App, home: Target, tokens: Tokens, atMs: number) {
  const { warmth, absence, lastAtMs = 0 } = app.session.conversation;
  const entry = warmth[cacheKeyOf(home)];
  const ttl = tokens.write1h > 0 ? '1h' : '5m';
  const wouldBeWarm = entry && !entry.isAssumed && atMs - lastAtMs < TTL_MS[ttlOf(app)];
  const isOurDoing = wouldBeWarm && absence && !absence.isUsersChoice;
  const written = writtenTokens(tokens);
  const lost = isOurDoing ? Math.min(written, Math.max(0, entry.tokens - tokens.read)) : 0;
  return { sharedUsd: rewriteUsd(home.model, written - lost, ttl), lostUsd: rewriteUsd(home.model, lost, ttl) };
}

/** Whether the request changed nothing but the effort, and missed an entry that it should have read. */
function didEffortRewrite(
  app: App,
  sent: Setting,
  tokens: Tokens,
  { atMs, position }: Pick<Entry, 'atMs' | 'position'>,
) {
  const { warmth } = app.session.conversation;
  const target = targetOf(app, sent);
  if (!app.hasOwnEndpoint || !target) return false;
  const entry = warmth[cacheKeyOf(target)];
  const expected = cachedTokens(warmth, target, { nowMs: atMs, position, ttl: ttlOf(app) });
  return (
    expected > 0 &&
    entry?.effort !== undefined &&
    entry.effort !== sent.effort &&
    tokens.read < expected * MIN_READ_SHARE
  );
}

/** Takes in what a request of the main chat showed of the cache. */
export function trackRequest(
  app: App,
  loop: Loop,
  sent: Setting,
  { spend, usage }: Metered,
  at: { atMs: number; position: number },
) {
  const { tokens } = spend;
  const { conversation, learned } = app.session;
  learn(app, {
    ttl: usage.promptCache?.ttl ?? learned.ttl,
    isPerToken: usage.rateLimits.length === 0,
    doesEffortRewriteCache: learned.doesEffortRewriteCache || didEffortRewrite(app, sent, tokens, at),
  });

  const [home, target] = [targetOf(app, loop.home), targetOf(app, { ...sent, model: spend.model })];
  const isAtHome = !home || !target || !isAway(home, target);
  const writes = home && isAtHome ? splitHomeWrites(app, home, tokens, at.atMs) : {};
  if (target) setEntry(app, target, { ...at, effort: sent.effort, tokens: promptTokens(tokens) - tokens.input });
  const pingsUsd = conversation.absence?.pingsUsd ?? 0;
  updateConversation(app, {
    tokens: total(tokens),
    position: at.position,
    previousPosition: conversation.position,
    lastAtMs: at.atMs,
    absence: isAtHome ? undefined : { pingsUsd, isUsersChoice: loop.route.kind === 'pinned' },
  });
  return { sharedUsd: 0, lostUsd: 0, ...writes };
}
