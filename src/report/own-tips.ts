import type { PrefixItem } from '../account/prefix-costs';
import type { Sums } from '../account/sums';
import type { Totals } from '../account/totals';
import { type Lever, worthOf } from '../bills/saving';
import { lifeAdvice } from '../cache/life';
import { type Ttl, ttlSchema } from '../pricing/tokens';
import { isActiveIn, modeWords, type Settings } from '../settings/schema';
import { printable } from '../text/format';
import { actingGainUsd, daysSince, type Report, savedIn } from './figures';
import { lifeRemedy, perMonth, type Remedy, settingRemedies, type Tip } from './tips';

// What a session advises, by the user's own figures, and how it later tells whether that worked.

/** The share of the bill that each change would save in a simulation of so many `sessions`, which cost `monthlyUsd`. */
export const NO_OUTLOOK = {
  sessions: 0,
  monthlyUsd: 0,
  effortOnly: 0,
  cheaper: 0,
  lightFirst: 0,
  compacts: 0,
  lists: 0,
};
export type Outlook = typeof NO_OUTLOOK;

/** How things stand in this session. `life` is there where rightsize may set the cache's. */
export type Circumstances = {
  settings: Settings;
  prefixItems: readonly PrefixItem[];
  outlook: Outlook;
  /** The share of the price that the light model spares, where a turn may move there. */
  lightSpares?: number;
  allowsCheaper: boolean;
  doesCompact: boolean;
  isSubscription: boolean;
  life?: { now: Ttl | undefined; chosen: Ttl | undefined };
};

/** `gainOf` reads from the account the money that the change bears on, such as the saving of its lever. */
export type Candidate = Tip & { isDone: boolean; gainOf(sums: Sums): number };

/** A compact leaves at most this share of a large conversation. */
const LEFT_SHARE = 0.3;

function serverCandidates({ prefixItems }: Circumstances, { sums }: Totals, monthly: (usd: number) => number) {
  return prefixItems.flatMap(({ id, name, change, undo }): Candidate[] => {
    const { usd = 0, calls = 0 } = sums.prefix[id] ?? {};
    if (!undo) return [];
    const text = `Turn off ${printable(name)}, which nothing has called`;
    const remedy = { change: `server ${id}`, text, apply: printable(change), undo: printable(undo) };
    return [{ ...remedy, monthlyUsd: calls > 0 ? 0 : monthly(usd), isDone: false, gainOf: serverGain(id) }];
  });
}

export const serverGain = (id: string) => (sums: Sums) => -(sums.prefix[id]?.usd ?? 0);

/** Every change that could be advised. One that does not apply is worth nothing. */
export function candidatesFor(report: Report, circumstances: Circumstances): Candidate[] {
  const { settings, outlook, lightSpares = 0, allowsCheaper, doesCompact, isSubscription, life } = circumstances;
  const { totals, factors, byDay, nowMs } = report;
  const { sums, coldReturns } = totals;
  const [isActive, remedies] = [isActiveIn(settings), settingRemedies(settings)];
  const monthly = (usd: number) => perMonth(usd, byDay[0] ? daysSince(byDay[0].day, nowMs) : 0);
  const storedUsd = monthly(sums.spentUsd + savedIn(report).usd);
  // A store that is younger than the transcripts knows too little of the work, so the simulation alone counts.
  const isYoung = outlook.monthlyUsd > 2 * storedUsd;
  /** `mostUsd` is what the user's own records allow. */
  const simulated = (share: number, mostUsd = Infinity) =>
    isYoung ? share * outlook.monthlyUsd : Math.min(share * storedUsd, monthly(mostUsd));
  /**
   * A simulation has to guess each rating, which the store knows. A move pays only where the turns around it may move too,
   * so it gains by the square of the movable share. Against effort only, that is within a factor of two on the recorded sets.
   */
  const moved = (share: number, movableUsd: number) =>
    isYoung ? simulated(share) : monthly(lightSpares * movableUsd * (movableUsd / sums.spentUsd) ** 2);

  const savedBy =
    (...levers: Lever[]) =>
    (of: Sums) => {
      const { byLever } = worthOf(of.saving, factors);
      return levers.reduce((usd, lever) => usd + (byLever[lever] ?? 0), 0);
    };
  const byRouting = savedBy('effort', 'cheaper', 'handOffs', 'research', 'subagents', 'ratings', 'notes');
  const byCache = savedBy('warm', 'compact');
  const candidate = (remedy: Remedy, isDone: boolean, monthlyUsd: number | false, gainOf: Candidate['gainOf']) => ({
    ...remedy,
    isDone,
    monthlyUsd: (!isDone && monthlyUsd) || 0,
    gainOf,
  });

  const mayMove = isActive('routing') && lightSpares > 0 && settings.cheaperModel !== 'never';
  const lightShare = outlook.lightFirst - (allowsCheaper ? outlook.cheaper : outlook.effortOnly);
  // A limit weighs reads so lightly that compacts seldom pay there.
  const mayCompact = isActive('cache') && !isSubscription;
  const coldUsd = coldReturns.reduce((sum, { usd, compactUsd }) => sum + usd - compactUsd, 0);
  const lives = ttlSchema.options.map((ttl) => {
    const advice = isActive('cache') && life?.now && lifeAdvice(sums, life.now);
    const other = ttl === '1h' ? 'if5m' : 'if1h';
    return candidate(
      lifeRemedy(ttl),
      life?.chosen === ttl,
      advice ? advice.ttl === ttl && monthly(advice.savedUsd) : 0,
      ({ cacheUsd }) => cacheUsd[other] - cacheUsd.shared,
    );
  });
  return [
    candidate(
      remedies.cheaper,
      allowsCheaper,
      mayMove && moved(outlook.cheaper - outlook.effortOnly, sums.movableUsd.usual),
      byRouting,
    ),
    candidate(
      remedies.lightFirst,
      settings.lightFirst === 'on',
      mayMove && moved(lightShare, sums.movableUsd.wider),
      byRouting,
    ),
    candidate(
      remedies.compacts,
      doesCompact,
      mayCompact && simulated(outlook.compacts, (1 - LEFT_SHARE) * sums.largeReadsUsd),
      byCache,
    ),
    candidate(remedies.breaks, settings.beforeCold === 'compact', mayCompact && monthly(coldUsd), byCache),
    candidate(
      remedies.lists,
      settings.shortLists === 'on',
      !modeWords(settings) && simulated(outlook.lists),
      savedBy('lists'),
    ),
    candidate(remedies.act, !modeWords(settings), monthly(actingGainUsd(report)), byRouting),
    candidate(
      remedies.noRouting,
      settings.routing === 'off',
      isActive('routing') && monthly(-byRouting(sums)),
      byRouting,
    ),
    ...lives,
    ...serverCandidates(circumstances, totals, monthly),
  ];
}
