import * as z from 'zod/mini';
import {
  EFFORT_FACTORS,
  effortPairSchema,
  type Factors,
  type MeasuredFactors,
  partsOfPair,
  publishedFactors,
} from '../pricing/effort';
import { spentOn } from '../pricing/spend';
import { COMPARE_EVERY } from '../router/compare';
import { figuresLike } from '../text/shapes';
import {
  differenceInterval,
  type Interval,
  logRatio,
  type Moments,
  ratioInterval,
  relativeVariance,
  Z,
} from './intervals';
import type { TurnRecord } from './records';

// Lowered turns beside those that would have been lowered and ran unchanged. A turn stays in its group whatever becomes of
// it, so one that got stuck and went home counts against lowering with all that it cost.

const NO_GROUP = { turns: 0, misses: 0, usd: 0, usd2: 0, output: 0, output2: 0, requests: 0, requests2: 0 };
type Group = typeof NO_GROUP;

const groupSchema = figuresLike(NO_GROUP);
/** By pair of efforts. A new version of a model starts anew. */
export const comparedSchema = z.record(effortPairSchema, z.object({ lowered: groupSchema, unchanged: groupSchema }));
type Compared = z.infer<typeof comparedSchema>;

/** Under this many comparison turns, the intervals cover too seldom and the published factors stand. */
const MIN_TURNS = 20;
/** The spread of output among the recorded sessions' lowered turns. It stands in until the user's own turns show theirs. */
const USUAL_RELATIVE_VARIANCE = 3;
/** There are enough turns once this change in output, a third less, can be told from none. */
const TELLING_LOG = -Math.log(EFFORT_FACTORS.low.output);
/** The standard error that a published factor's logarithm is credited with. It rests on three small tasks. */
const PUBLISHED_ERROR = 0.25;

export function comparedOf(record: TurnRecord, isMiss: boolean): Compared | undefined {
  const { decision, spend, end, cacheUsd } = record;
  if (!decision.comparison || !end) return undefined;
  const steps = spend.filter(({ purpose }) => purpose === 'step');
  // A cold return is the break's doing, and would drown the rest.
  const usd = Math.max(0, spentOn(spend, 'step', 'ping', 'other') - cacheUsd.cold);
  const output = steps.reduce((sum, { tokens }) => sum + tokens.output, 0);
  const requests = steps.reduce((sum, each) => sum + each.requests, 0);
  const squares = { usd2: usd ** 2, output2: output ** 2, requests2: requests ** 2 };
  const group = { turns: 1, misses: Number(isMiss), usd, output, requests, ...squares };
  const isLowered = decision.route.kind === 'lowered';
  return { [decision.comparison]: { lowered: isLowered ? group : NO_GROUP, unchanged: isLowered ? NO_GROUP : group } };
}

const momentsOf = (group: Group, name: 'usd' | 'output' | 'requests'): Moments => ({
  count: group.turns,
  sum: group[name],
  squares: group[`${name}2`],
});

/** The factor for requests is for those after a turn's first. */
const laterRequests = ({ turns, requests, requests2 }: Group): Moments => ({
  count: turns,
  sum: requests - turns,
  squares: requests2 - 2 * requests + turns,
});

/** The published factor and the measured one, each weighted by how well it is known. `ownShare` is the measured one's weight. */
function blend(published: number, lowered: Moments, unchanged: Moments) {
  const own = unchanged.count >= MIN_TURNS ? logRatio(lowered, unchanged) : undefined;
  const ownShare = own ? PUBLISHED_ERROR ** 2 / (PUBLISHED_ERROR ** 2 + own.error ** 2) : 0;
  const log = ownShare * (own?.log ?? 0) + (1 - ownShare) * Math.log(published);
  return { ...ratioInterval({ log, error: PUBLISHED_ERROR * Math.sqrt(1 - ownShare) }), ownShare };
}

function factorsOf(pair: string, { lowered, unchanged }: Compared[string]) {
  const { output, requests } = publishedFactors(pair);
  return {
    output: blend(output, momentsOf(lowered, 'output'), momentsOf(unchanged, 'output')),
    requests: blend(requests, laterRequests(lowered), laterRequests(unchanged)),
  };
}

/** The factors to count and to route by, or those at an end of their intervals. */
export function measuredFactors(compared: Compared, at: keyof Interval = 'value'): MeasuredFactors {
  const measured: Record<string, Factors> = {};
  for (const [pair, groups] of Object.entries(compared)) {
    if (groups.unchanged.turns < MIN_TURNS) continue;
    const { output, requests } = factorsOf(pair, groups);
    measured[pair] = { output: output[at], requests: requests[at] };
  }
  return measured;
}

function turnsNeeded({ lowered, unchanged }: Compared[string]) {
  const own = relativeVariance(momentsOf(lowered, 'output'), momentsOf(unchanged, 'output'));
  const variance = (lowered.turns >= MIN_TURNS ? own : undefined) ?? USUAL_RELATIVE_VARIANCE;
  const bothGroups = COMPARE_EVERY / (COMPARE_EVERY - 1);
  return Math.max(MIN_TURNS, Math.ceil(variance * bothGroups * (Z / TELLING_LOG) ** 2));
}

function meansOf({ turns, usd, output, requests, misses }: Group) {
  const each = (sum: number) => (turns > 0 ? sum / turns : null);
  return { turns, usd: each(usd), output: each(output), requests: each(requests), missShare: each(misses) };
}

function comparisonOf(pair: string, groups: Compared[string]) {
  const { lowered, unchanged } = groups;
  const moreNeeded = Math.max(0, turnsNeeded(groups) - unchanged.turns);
  const ratio = (name: 'usd' | 'output' | 'requests') => {
    const found = unchanged.turns >= MIN_TURNS && logRatio(momentsOf(lowered, name), momentsOf(unchanged, name));
    return found ? ratioInterval(found) : null;
  };
  const hasBoth = lowered.turns > 0 && unchanged.turns > 0;
  const misses = hasBoth ? differenceInterval(lowered.misses, lowered.turns, unchanged.misses, unchanged.turns) : null;
  return {
    ...partsOfPair(pair),
    lowered: meansOf(lowered),
    unchanged: meansOf(unchanged),
    moreNeeded,
    ratios: { usd: ratio('usd'), output: ratio('output'), requests: ratio('requests') },
    missDifference: misses,
    factors: factorsOf(pair, groups),
  };
}
export type Comparison = ReturnType<typeof comparisonOf>;

/** The one with the most turns first. */
export const comparisonsOf = (compared: Compared) =>
  Object.entries(compared)
    .map(([pair, groups]) => comparisonOf(pair, groups))
    .sort((a, b) => b.lowered.turns - a.lowered.turns);
