import type { Absence } from '../cache/absence';
import { COMPACT } from '../cache/prices';
import { EFFORT_FACTORS } from '../pricing/effort';
import { rewriteUsd, type Situation, USUAL_STEP, WORDINESS } from '../pricing/estimate';
import type { Target } from '../pricing/models';
import { NO_TOKENS, type Price, perToken, promptTokens, type Tokens, TTL_MS, type Ttl } from '../pricing/tokens';
import { cachedTokens, cacheKeyOf, type Entry } from '../pricing/warmth';
import type { Request } from './transcript';

/** A simulated conversation and its bill. It is changed in place, since every request passes through it for every policy. */
export type Meter = {
  home: Target;
  ttl: Ttl;
  usd: Tokens;
  coldUsd: number;
  warmth: Record<string, Entry>;
  /** What any model is taken to have cached, from other sessions. */
  prefixTokens: number;
  tokens: number;
  /** The size of the conversation as it was recorded, and how much of that the policy has kept out. */
  recordedTokens: number;
  cutTokens: number;
  /** The time and the length in blocks of the last request. */
  nowMs: number;
  position: number;
  absence: Absence | undefined;
};

/** A recorded conversation that shrinks to less than this share was compacted. */
const COMPACTED_SHARE = 0.7;

export const newMeter = (home: Target, ttl: Ttl, prefixTokens: number): Meter => ({
  home,
  ttl,
  usd: { ...NO_TOKENS },
  coldUsd: 0,
  warmth: {},
  prefixTokens,
  tokens: 0,
  recordedTokens: 0,
  cutTokens: 0,
  nowMs: 0,
  position: 0,
  absence: undefined,
});

/** For trying a route out. */
export const copyOf = (meter: Meter): Meter => ({ ...meter, usd: { ...meter.usd }, warmth: { ...meter.warmth } });

export function situationAt({ home, ttl, warmth, position }: Meter, nowMs: number, contextTokens: number): Situation {
  return {
    home,
    ttl,
    helperTtl: '5m',
    warmth,
    nowMs,
    contextTokens,
    position: position + USUAL_STEP.blocks,
    step: USUAL_STEP,
    canPing: true,
  };
}

function forget(meter: Meter) {
  meter.warmth = {};
  meter.tokens = 0;
  meter.absence = undefined;
}

/** Brings the meter up to a recorded request, and gives that request's size under the policy. */
export function arrive(meter: Meter, request: Request) {
  const recorded = promptTokens(request.tokens);
  if (recorded < COMPACTED_SHARE * meter.recordedTokens) {
    forget(meter);
    meter.cutTokens = 0;
  }
  meter.recordedTokens = recorded;
  return Math.max(recorded - meter.cutTokens, Math.min(recorded, meter.prefixTokens));
}

function charge({ usd }: Meter, price: Price, ttl: Ttl, tokens: number, read: number, output: number, readShare = 1) {
  const { rates } = price;
  const unit = perToken(price, tokens);
  usd.read += read * readShare * rates.read * unit;
  usd.output += output * rates.output * unit;
  if (ttl === '1h') usd.write1h += (tokens - read) * rates.write1h * unit;
  else usd.write5m += (tokens - read) * rates.write5m * unit;
}

const readable = (meter: Meter, target: Target, tokens: number) =>
  Math.min(tokens, Math.max(meter.prefixTokens, cachedTokens(meter.warmth, target, meter)));

/** One recorded request, as it would have gone on the target. */
export function send(
  meter: Meter,
  target: Target,
  atMs: number,
  tokens: number,
  outputTokens: number,
  isFirst: boolean,
) {
  const { home, ttl } = meter;
  const isCold = atMs - meter.nowMs >= TTL_MS[ttl];
  meter.nowMs = atMs;
  meter.position += USUAL_STEP.blocks;
  const read = readable(meter, target, tokens);
  const from = EFFORT_FACTORS[home.effort ?? 'medium'];
  const to = EFFORT_FACTORS[target.effort ?? 'medium'];
  const output =
    (outputTokens * to.output * WORDINESS[target.model.family]) / (from.output * WORDINESS[home.model.family]);
  charge(meter, target.model, ttl, tokens, read, output, isFirst ? 1 : to.requests / from.requests);
  if (isCold) meter.coldUsd += rewriteUsd(target.model, Math.max(0, Math.min(tokens, meter.tokens) - read), ttl);

  const key = cacheKeyOf(target);
  meter.warmth[key] = { tokens, atMs, position: meter.position };
  meter.absence = key === cacheKeyOf(home) ? undefined : (meter.absence ?? { pingsUsd: 0, isUsersChoice: false });
  meter.prefixTokens = COMPACT.prefixTokens;
  meter.tokens = tokens;
}

/** A one-token request at home, which renews that entry and brings it up to the last request but one. */
export function ping(meter: Meter, atMs: number) {
  const { home, ttl, tokens, warmth, absence, usd } = meter;
  const entry = warmth[cacheKeyOf(home)];
  const readsBefore = usd.read;
  charge(meter, home.model, ttl, tokens, Math.min(tokens, entry?.tokens ?? 0), 1);
  warmth[cacheKeyOf(home)] = {
    tokens,
    atMs,
    position: Math.max(entry?.position ?? 0, meter.position - USUAL_STEP.blocks + 1),
  };
  meter.absence = absence && { ...absence, pingsUsd: absence.pingsUsd + usd.read - readsBefore };
}

/** The summary of a compact. What it leaves is written by the next request. */
export function compact(meter: Meter) {
  const { home, tokens } = meter;
  charge(meter, home.model, '5m', tokens, readable(meter, home, tokens), COMPACT.summaryTokens);
  forget(meter);
  meter.cutTokens = meter.recordedTokens - COMPACT.leftTokens;
}
