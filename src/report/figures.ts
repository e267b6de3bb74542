import { subDays } from 'date-fns/subDays';
import { comparisonsOf, measuredFactors } from '../account/comparison';
import type { PrefixItem } from '../account/prefix-costs';
import { NO_SUMS, type Sums } from '../account/sums';
import { NO_TOTALS, recentOf, type Totals } from '../account/totals';
import { worthOf } from '../conversation/saving';
import type { MeasuredFactors } from '../pricing/effort';
import { sum } from '../pricing/sum';
import type { Ttl } from '../pricing/tokens';
import type { Settings } from '../settings/schema';
import { DETAIL_DAYS, dayOf } from '../store/calendar';
import type { Day } from '../store/days';
import { prefixFigures } from './prefix';

type Viewer = {
  settings: Settings;
  prefixItems: readonly PrefixItem[];
  doesCompact: boolean;
  ttl?: Ttl;
  isSubscription: boolean;
  /** Whether the store can be written now, and how many turns of this session it could not take. */
  isRecording: boolean;
  unrecordedTurns: number;
};

/** The last 30 days, with the totals of all days beside them. */
export type Report = Viewer & {
  totals: Totals;
  factors: MeasuredFactors;
  byDay: { day: string; spentUsd: number; savedUsd: number }[];
  allTime: Sums;
  unreadFiles: number;
  unreadRecords: number;
};

export function reportOf(days: readonly Day<Totals>[], nowMs: number, viewer: Viewer): Report {
  const totals = recentOf(days, nowMs);
  const factors = measuredFactors(totals.compared);
  const byDay = Array.from({ length: DETAIL_DAYS }, (_, at) => {
    const day = dayOf(subDays(nowMs, DETAIL_DAYS - 1 - at).getTime());
    const { sums } = days.find((each) => each.day === day)?.totals ?? NO_TOTALS;
    return { day, spentUsd: sums.spentUsd, savedUsd: worthOf(sums.saving, factors).usd };
  });
  return {
    ...viewer,
    totals,
    factors,
    byDay,
    allTime: days.map((day) => day.totals.sums).reduce(sum, NO_SUMS),
    unreadFiles: days.reduce((sum, day) => sum + day.unreadFiles, 0),
    unreadRecords: days.reduce((sum, day) => sum + day.unreadRecords, 0),
  };
}

export const savedIn = ({ totals, factors }: Report) => worthOf(totals.sums.saving, factors);
export const wouldHaveSavedUsd = ({ totals, factors }: Report) =>
  worthOf(totals.sums.watched.saving, factors, true).usd;

/** The saving at either end of the measured factors' intervals. Nothing until comparison turns have moved a factor. */
export function rangeOf({ totals: { sums, compared }, factors }: Report) {
  const [lowUsd = 0, highUsd = 0] = (['high', 'low'] as const).map(
    (end) => worthOf(sums.saving, measuredFactors(compared, end)).usd,
  );
  return Object.keys(factors).length > 0 ? { lowUsd, highUsd } : undefined;
}

/** What `report json` prints. */
export function figuresOf(report: Report) {
  const { totals, byDay, unreadFiles, unreadRecords, isRecording, unrecordedTurns } = report;
  const { turns, spentUsd, overheadUsd, byBucket, otherUsd, cacheUsd, uncounted, unpriced } = totals.sums;
  const { usd: savedUsd, byLever, measuredUsd, assumed } = savedIn(report);
  return {
    days: DETAIL_DAYS,
    turns,
    spentUsd,
    overheadUsd,
    baselineUsd: spentUsd + savedUsd,
    savedUsd,
    measuredUsd,
    assumedUsd: savedUsd - measuredUsd,
    assumed,
    savedRange: rangeOf(report) ?? null,
    savedByLever: byLever,
    spentByBucket: { ...byBucket, other: otherUsd },
    comparisons: comparisonsOf(totals.compared),
    prefix: prefixFigures(report),
    unpricedTurns: unpriced,
    coldReturnsUsd: cacheUsd.cold,
    wouldHaveSavedUsd: wouldHaveSavedUsd(report),
    uncounted,
    byDay: byDay.filter((day) => day.spentUsd > 0),
    unreadFiles,
    unreadRecords,
    isRecording,
    unrecordedTurns,
  };
}
