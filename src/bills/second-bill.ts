import { cacheKeyOf, isAway, liveEntry, serve, withEntry } from '../conversation/caches';
import { type Conversation, isEffortMiss } from '../conversation/conversation';
import type { Target } from '../pricing/models';
import { sum } from '../pricing/sum';
import {
  perToken,
  promptTokens,
  requestTokens,
  TTL_MS,
  usdByBucket,
  usdOf,
  writeRate,
  writtenTokens,
} from '../pricing/tokens';
import { type Baseline, cachedSize, type Lookup, lookUp, type Sent, unsentErrorUsd, withUnsent } from './baseline';
import { afterSkippedCompact, baselineCompact, readingAgain } from './compacts';
import { allLevers, type ByLever, type Lever, type Saving } from './saving';

/** Dollars a token. Where the API cached nothing, all is input. */
function ratesAt({ model }: Target, { tokens, ttl, writeTtl = ttl, ran }: Sent) {
  const unit = perToken(model, promptTokens(tokens));
  const life = tokens.write1h > 0 ? '1h' : tokens.write5m > 0 ? '5m' : writeTtl;
  if (cachedSize(tokens, ran) === 0) return { life, read: model.rates.input * unit, write: model.rates.input * unit };
  return { life, read: model.rates.read * unit, write: writeRate(model, life) * unit };
}

/** The lever that made the real request read more, or less, than the baseline's. */
function cacheLever({ cause, caches }: Baseline, sent: Sent, isRealWarmer: boolean): Lever {
  const { ran, usual, lever } = sent;
  const isOnHomeModel = ran.model.key === usual.model.key;
  const hasExpired = sent.nowMs - (caches[cacheKeyOf(usual)]?.atMs ?? Infinity) >= TTL_MS[sent.ttl];
  if (isRealWarmer && (isOnHomeModel || hasExpired)) return 'warm';
  return isOnHomeModel ? (cause ?? lever) : lever;
}

/** This request may prove an earlier guess about the cache wrong. Gives the dollars to put that right, and the open guesses. */
function correctGuesses(real: Conversation, baseline: Baseline, sent: Sent, lookup: Lookup, premium: number) {
  const { ran, usual, tokens } = sent;
  let { guessedTokens, doubtedUsd } = baseline;
  let usd = 0;
  if (ran.model.key !== usual.model.key)
    return { usd, guessedTokens: lookup.isHit ? guessedTokens : lookup.read, doubtedUsd };

  // A read of what our own ping kept warm says nothing about the baseline.
  const wasPinged = sent.nowMs - (sent.prefix?.madeAtMs ?? -Infinity) < TTL_MS[sent.ttl];
  const isFirstAtHome = tokens.read > 0 && !wasPinged && !liveEntry(real.caches, ran, sent);
  if (guessedTokens !== undefined && isFirstAtHome) usd += (guessedTokens - tokens.read) * premium;
  const last = Object.values(real.caches).find(({ atMs }) => atMs === real.lastAtMs);
  if (doubtedUsd && last && last.effort !== ran.effort) {
    if (tokens.read < last.tokens) usd -= doubtedUsd;
    doubtedUsd = undefined;
  } else if (tokens.read === 0 && isEffortMiss(real, sent)) doubtedUsd = (last?.tokens ?? 0) * premium;
  return { usd, guessedTokens: undefined, doubtedUsd };
}

/** Books what the baseline's other length costs, and gives that length after the request. */
function bookLength(
  baseline: Baseline,
  added: ByLever,
  sent: Sent,
  { isHit }: Lookup,
  book: (to: Lever | undefined, usd: number) => void,
) {
  const { newNoteTokens, cutListTokens } = baseline;
  const gained = sum(added, { notes: -newNoteTokens || undefined, lists: cutListTokens });
  const longer = sum(baseline.longer, gained);
  const usdAt = (target: Target, of: Lever, isRead: boolean) => {
    const { read, write } = ratesAt(target, sent);
    return (baseline.longer[of] ?? 0) * (isRead ? read : write) + (gained[of] ?? 0) * write;
  };
  for (const of of Object.keys(longer) as Lever[]) {
    const usd = usdAt(sent.usual, of, isHit);
    // A note costs what the model that read it charged. The rest of its price at home was never saved.
    const paidUsd = of === 'notes' ? usdAt(sent.ran, of, isHit || sent.tokens.read > writtenTokens(sent.tokens)) : usd;
    book(of, paidUsd);
    book(undefined, usd - paidUsd);
  }
  return longer;
}

/**
 * Prices a request as the baseline would have made it, and books each difference to its cause: the model's prices, what
 * was cached, and the conversation's length. `added` are tokens that the baseline alone gains with it. In the result,
 * `writesUsd` is what the second bill pays for writing over reading, and `readsUsd` what it pays for reads.
 */
export function secondBill(real: Conversation, before: Baseline, sent: Sent, added: ByLever = {}) {
  const { tokens, ran, usual, lever } = sent;
  const priced: ByLever = {};
  const book = (to: Lever, usd: number) => {
    if (usd !== 0) priced[to] = (priced[to] ?? 0) + usd;
  };
  const sized = withUnsent(real, before, sent);
  const unsentTokens = sized.unsent?.tokens ?? 0;
  const size = cachedSize(tokens, ran) + unsentTokens;
  const rates = ratesAt(usual, sent);
  const premium = rates.write - rates.read;

  const { baseline: pastSkipped, errorUsd } = afterSkippedCompact(real, sized, sent, size, premium);
  book(before.cause ?? lever, errorUsd - unsentErrorUsd(real, before, sent));
  const own = baselineCompact(real, pastSkipped, sent, size);
  const baseline = own?.baseline ?? pastSkipped;
  // Every request of the baseline is at home, so its entry is never out of reach.
  const served = serve(baseline.caches, usual, sent, size, { isInReach: true });
  const found = own?.lookup ?? lookUp(real, baseline, sent, { read: served.tokens.read, isHit: served.isHit });
  const read = Math.min(size, found.read);
  if (own) book(own.lever, own.usd);

  if (ran.model.key !== usual.model.key) {
    const cached = requestTokens(rates.life, { read: tokens.read, write: size - tokens.read, output: tokens.output });
    const atHome = { ...cached, input: promptTokens(tokens) + unsentTokens - size };
    book(lever, usdOf(usual.model, atHome) - usdOf(ran.model, tokens));
  }
  const blamed = own?.lever ?? cacheLever(baseline, sent, read < tokens.read);
  book(isEffortMiss(real, sent) && ran.effort !== usual.effort ? lever : blamed, (tokens.read - read) * premium);
  const { usd: correctedUsd, guessedTokens, doubtedUsd } = correctGuesses(real, baseline, sent, found, premium);
  book(before.guessedTokens === undefined ? 'effort' : lever === 'subagents' ? lever : 'cheaper', correctedUsd);

  const longer = bookLength(baseline, added, sent, found, (to, usd) => book(to ?? blamed, usd));

  const readTokens = read + (found.isHit ? allLevers(baseline.longer) : 0);
  const readsUsd = Math.max(0, readTokens) * rates.read;
  const growthTokens = size - (baseline.caches[cacheKeyOf(usual)]?.tokens ?? size);
  const again = readingAgain(baseline, growthTokens, rates, readsUsd + usdByBucket(usual.model, tokens).output);
  const unsentUsd = unsentTokens * (found.isHit ? rates.read : rates.write);
  const after: Baseline = {
    caches: served.caches,
    longer,
    newNoteTokens: 0,
    unsent: baseline.unsent && { ...baseline.unsent, usd: baseline.unsent.usd + unsentUsd },
    cause: isAway(usual, ran) || ran.effort !== usual.effort ? lever : baseline.cause,
    guessedTokens,
    doubtedUsd,
    again: again.again,
    assumedCompact: baseline.assumedCompact,
  };
  const saving: Saving = { priced, scaled: {}, readingAgainUsd: again.usd };
  return { baseline: after, saving, writesUsd: (size + allLevers(longer) - readTokens) * premium, readsUsd };
}

/** A request that only rightsize brought about. The baseline makes none, and does not grow by it. */
export function withoutRequest(baseline: Baseline, usual: Target, size: number, lever: Lever): Baseline {
  const entry = baseline.caches[cacheKeyOf(usual)];
  if (!entry || baseline.hasSkippedCompact) return baseline;
  return {
    ...baseline,
    caches: withEntry(baseline.caches, usual, { ...entry, tokens: size }),
    unsent: undefined,
    longer: sum(baseline.longer, { [lever]: entry.tokens - size }),
    newNoteTokens: 0,
    cause: lever,
  };
}

type MovedWork = Pick<Sent, 'usual' | 'lever' | 'nowMs' | 'ttl' | 'prefix'> & {
  growthTokens: number;
  outputTokens: number;
};

/** A request of a helper that rightsize asked for, as the main chat would have made it. The whole of it is the saving. */
export function inMainChat(real: Conversation, before: Baseline, work: MovedWork) {
  const { usual, lever, nowMs, ttl, prefix } = work;
  const { tokens: size = real.tokens, position = 0 } = before.caches[cacheKeyOf(usual)] ?? {};
  const tokens = requestTokens(ttl, { read: size, output: work.outputTokens });
  const sent = { tokens, ran: usual, usual, lever, nowMs, ttl, position, prefix, isStandIn: true };
  const shown = { ...real, caches: {}, lastAtMs: nowMs, replyTokens: 0, addedTokens: 0 };
  const uncounted = {
    ...before,
    newNoteTokens: 0,
    cutListTokens: undefined,
    hasSkippedCompact: undefined,
    guessedTokens: undefined,
  };
  const bill = secondBill(shown, uncounted, sent, { [lever]: work.growthTokens });
  const { caches, longer, assumedCompact } = bill.baseline;
  return {
    baseline: { ...before, caches, longer, assumedCompact, cause: lever },
    usd: usdOf(usual.model, tokens) + allLevers(bill.saving.priced),
  };
}
