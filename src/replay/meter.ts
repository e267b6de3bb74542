import type { Absence } from '../cache/absence';
import { COMPACT } from '../cache/prices';
import { EFFORT_FACTORS } from '../pricing/effort';
import { isAway, rewriteUsd, type Situation, USUAL_STEP, WORDINESS } from '../pricing/estimate';
import type { Target } from '../pricing/models';
import { addTokens, NO_TOKENS, requestTokens, type Tokens, TTL_MS, type Ttl, usdByBucket } from '../pricing/tokens';
import { cachedTokens, cacheKeyOf, type Warmth } from '../pricing/warmth';

/** A simulated conversation and its bill. It is a value, so a route can be tried on it and thrown away. */
export type Meter = {
  home: Target;
  ttl: Ttl;
  usd: Tokens;
  coldUsd: number;
  warmth: Warmth;
  /** What any model is taken to have cached, from other sessions. */
  prefixTokens: number;
  tokens: number;
  position: number;
  lastAtMs: number;
  absence?: Absence;
};

export const newMeter = (home: Target, ttl: Ttl, prefixTokens: number): Meter => ({
  home,
  ttl,
  prefixTokens,
  usd: NO_TOKENS,
  coldUsd: 0,
  warmth: {},
  tokens: 0,
  position: 0,
  lastAtMs: 0,
});

export function situationAt({ home, ttl, warmth, position }: Meter, nowMs: number, contextTokens: number): Situation {
  return {
    home,
    ttl,
    warmth,
    nowMs,
    contextTokens,
    position: position + USUAL_STEP.blocks,
    step: USUAL_STEP,
    canPing: true,
  };
}

export const charge = (meter: Meter, usd: Tokens): Meter => ({ ...meter, usd: addTokens(meter.usd, usd) });

export type Step = { atMs: number; tokens: number; outputTokens: number; isFirst: boolean };

/** One recorded request, as it would have gone on the target. */
export function send(meter: Meter, target: Target, { atMs, tokens, outputTokens, isFirst }: Step): Meter {
  const { home, ttl, warmth } = meter;
  const position = meter.position + USUAL_STEP.blocks;
  const read = Math.min(
    tokens,
    Math.max(meter.prefixTokens, cachedTokens(warmth, target, { nowMs: atMs, position, ttl })),
  );
  const [from, to] = [EFFORT_FACTORS[home.effort ?? 'medium'], EFFORT_FACTORS[target.effort ?? 'medium']];
  const output =
    (outputTokens * to.output * WORDINESS[target.model.family]) / (from.output * WORDINESS[home.model.family]);
  const usd = usdByBucket(target.model, requestTokens(ttl, { read, write: tokens - read, output }));
  if (!isFirst) usd.read *= to.requests / from.requests;
  const isCold = meter.tokens > 0 && atMs - meter.lastAtMs >= TTL_MS[ttl];
  return {
    ...meter,
    usd: addTokens(meter.usd, usd),
    coldUsd:
      meter.coldUsd + (isCold ? rewriteUsd(target.model, Math.max(0, Math.min(tokens, meter.tokens) - read), ttl) : 0),
    warmth: { ...warmth, [cacheKeyOf(target)]: { tokens, atMs, position } },
    prefixTokens: COMPACT.prefixTokens,
    tokens,
    position,
    lastAtMs: atMs,
    absence: isAway(home, target) ? (meter.absence ?? { pingsUsd: 0, isUsersChoice: false }) : undefined,
  };
}

/** A one-token request at home, which renews that entry and brings it up to the last request but one. */
export function ping(meter: Meter, atMs: number): Meter {
  const { home, ttl, tokens, warmth, absence } = meter;
  const entry = warmth[cacheKeyOf(home)];
  const read = Math.min(tokens, entry?.tokens ?? 0);
  const usd = usdByBucket(home.model, requestTokens(ttl, { read, write: tokens - read, output: 1 }));
  const position = Math.max(entry?.position ?? 0, meter.position - USUAL_STEP.blocks + 1);
  return {
    ...charge(meter, usd),
    warmth: { ...warmth, [cacheKeyOf(home)]: { tokens, atMs, position } },
    absence: absence && { ...absence, pingsUsd: absence.pingsUsd + usd.read },
  };
}

/** The summary of a compact. What it leaves is written by the next request. */
export function compact(meter: Meter, atMs: number): Meter {
  const { home, ttl, tokens, warmth, position } = meter;
  const read = Math.min(
    tokens,
    Math.max(meter.prefixTokens, cachedTokens(warmth, home, { nowMs: atMs, position, ttl })),
  );
  const usd = usdByBucket(
    home.model,
    requestTokens('5m', { read, write: tokens - read, output: COMPACT.summaryTokens }),
  );
  return { ...charge(meter, usd), warmth: {}, tokens: 0, absence: undefined };
}
