import { differenceInCalendarDays } from 'date-fns/differenceInCalendarDays';
import { parseISO } from 'date-fns/parseISO';
import { subDays } from 'date-fns/subDays';
import { comparisonsOf, measuredFactors } from '../account/comparison';
import type { LimitRates } from '../account/limit-rates';
import type { PrefixItem } from '../account/prefix-costs';
import { NO_SUMS, watchedUsd } from '../account/sums';
import { merge, NO_TOTALS, recentOf, type Totals } from '../account/totals';
import { worthOf } from '../bills/saving';
import { sum } from '../pricing/sum';
import type { Settings } from '../settings/schema';
import { DETAIL_DAYS, dayOf, firstComparedDay, firstDetailDay } from '../store/calendar';
import type { Day } from '../store/days';
import { printable } from '../text/format';

/** What a report covers. A session's records, like any, are kept for 30 days. */
export type Period = { kind: 'recent' | 'today' | 'session' } | { kind: 'since'; day: string };

function firstDayOf(period: Period, nowMs: number) {
  if (period.kind === 'since') return period.day;
  return period.kind === 'today' ? dayOf(nowMs) : firstDetailDay(nowMs);
}

/** Today included. */
export const daysSince = (day: string, nowMs: number) =>
  Math.max(0, differenceInCalendarDays(nowMs, parseISO(day)) + 1);

export function periodWords(period: Period) {
  if (period.kind === 'since') return `since ${period.day}`;
  return { recent: `in the last ${DETAIL_DAYS} days`, today: 'today', session: 'in this session' }[period.kind];
}

/** What only a running session knows. `unrecordedTurns` are those of its own that the store could not take. */
type Session = {
  settings: Settings;
  prefixItems: readonly PrefixItem[];
  isSubscription: boolean;
  unrecordedTurns: number;
};

type Asked = {
  period: Period;
  /** The days with what the period counts of each. */
  counted: readonly Day<Totals>[];
  /** The days that have not been read to their end. */
  daysLeft?: readonly string[];
  /** Whether the store can be written now. */
  isRecording: boolean;
  rates: LimitRates;
  session?: Session;
};

/** The first day whose saved totals a report needs. The effort factors go further back than most periods. */
export const firstNeededDay = (period: Period, nowMs: number) =>
  [firstDayOf(period, nowMs), firstComparedDay(nowMs)].sort()[0];

export type Report = ReturnType<typeof reportOf>;

/** A period's totals, with those of all days beside them. The effort factors are the same for every period. */
export function reportOf(all: readonly Day<Totals>[], nowMs: number, { counted, daysLeft = [], ...asked }: Asked) {
  const { compared } = recentOf(all, nowMs);
  const factors = measuredFactors(compared);
  const firstDay = firstDayOf(asked.period, nowMs);
  const days = counted.filter(({ day }) => day >= firstDay);
  const length = daysSince(asked.period.kind === 'session' ? (days[0]?.day ?? dayOf(nowMs)) : firstDay, nowMs);
  const chartLength = length > 1 && length <= DETAIL_DAYS ? length : 0;
  return {
    ...asked,
    factors,
    nowMs,
    firstDay,
    days: length,
    daysLeft,
    totals: { ...days.map((day) => day.totals).reduce(merge, NO_TOTALS), compared },
    byDay: days
      .map(({ day, totals: { sums } }) => ({
        day,
        turns: sums.turns,
        spentUsd: sums.spentUsd,
        savedUsd: worthOf(sums.saving, factors).usd,
      }))
      .filter(({ turns, spentUsd, savedUsd }) => turns || spentUsd || savedUsd),
    chartDays: Array.from({ length: chartLength }, (_, at) => dayOf(subDays(nowMs, chartLength - 1 - at).getTime())),
    allTime: all.map((day) => day.totals.sums).reduce(sum, NO_SUMS),
    unreadFiles: all.reduce((sum, day) => sum + day.unreadFiles, 0),
    unreadRecords: all.reduce((sum, day) => sum + day.unreadRecords, 0),
  };
}

export const savedIn = ({ totals, factors }: Report) => worthOf(totals.sums.saving, factors);
export const wouldHaveSavedUsd = ({ totals, factors }: Report) => watchedUsd(totals.sums.watched.saving, factors);

/** What acting would bring over watching, which buys the ratings too. */
export const actingGainUsd = (report: Report) =>
  wouldHaveSavedUsd(report) - (report.totals.sums.watched.saving.priced.ratings ?? 0);

/** The saving at either end of the measured factors' intervals. Nothing until comparison turns have moved a factor. */
export function rangeOf({ totals: { sums, compared }, factors }: Report) {
  const [lowUsd = 0, highUsd = 0] = (['high', 'low'] as const).map(
    (end) => worthOf(sums.saving, measuredFactors(compared, end)).usd,
  );
  return Object.keys(factors).length > 0 ? { lowUsd, highUsd } : undefined;
}

/** This session's items with what each has cost in the last 30 days, the dearest first. */
export function prefixFigures({ session, totals }: Report) {
  const figures = (session?.prefixItems ?? []).map(({ id, kind, name, tokens, change }) => {
    const { usd = 0, calls = 0 } = totals.sums.prefix[id] ?? {};
    return {
      kind,
      name: printable(name),
      tokens,
      usd,
      calls: kind === 'server' ? calls : undefined,
      change: printable(change),
    };
  });
  return figures.sort((a, b) => b.usd - a.usd || b.tokens - a.tokens);
}

/** What `report json` prints. */
export function figuresOf(report: Report) {
  const { days, totals, byDay, unreadFiles, unreadRecords, isRecording, session } = report;
  const { turns, spentUsd, overheadUsd, byBucket, otherUsd, cacheUsd, uncounted, unpriced } = totals.sums;
  const { usd: savedUsd, byLever, measuredUsd, assumed } = savedIn(report);
  return {
    days,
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
    byDay,
    costliestTurns: totals.costliest,
    limitPercentPerUsd: { fiveHour: report.rates.five_hour ?? null, weekly: report.rates.seven_day ?? null },
    unreadFiles,
    unreadRecords,
    isRecording,
    unrecordedTurns: session?.unrecordedTurns ?? 0,
  };
}
