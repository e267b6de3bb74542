import { subDays } from 'date-fns/subDays';
import { accuracyOf } from '../account/calibration';
import type { Sums } from '../account/sums';
import { merge, NO_TOTALS, type Totals } from '../account/totals';
import type { Ttl } from '../pricing/tokens';
import type { Settings } from '../settings/schema';
import { DETAIL_DAYS, dayOf, firstDetailDay } from '../store/calendar';
import type { Day } from '../store/days';

type Viewer = {
  settings: Settings;
  ttl?: Ttl;
  isSubscription: boolean;
  /** Whether the store can be written now, and how many turns of this session it could not take. */
  isRecording: boolean;
  unrecordedTurns: number;
};

/** The last 30 days, with the totals of all days beside them. */
export type Report = Viewer & {
  totals: Totals;
  byDay: { day: string; spentUsd: number; savedUsd: number }[];
  allTime: Sums;
  unreadFiles: number;
  unreadRecords: number;
};

export const savedUsdOf = ({ saved }: Sums) => Object.values(saved).reduce((sum, usd) => sum + usd, 0);

export function reportOf(days: readonly Day<Totals>[], nowMs: number, viewer: Viewer): Report {
  const together = (some: readonly Day<Totals>[]) => some.map(({ totals }) => totals).reduce(merge, NO_TOTALS);
  const byDay = Array.from({ length: DETAIL_DAYS }, (_, at) => {
    const day = dayOf(subDays(nowMs, DETAIL_DAYS - 1 - at).getTime());
    const { sums } = days.find((each) => each.day === day)?.totals ?? NO_TOTALS;
    return { day, spentUsd: sums.spentUsd, savedUsd: savedUsdOf(sums) };
  });
  return {
    ...viewer,
    totals: together(days.filter(({ day }) => day >= firstDetailDay(nowMs))),
    byDay,
    allTime: together(days).sums,
    unreadFiles: days.reduce((sum, day) => sum + day.unreadFiles, 0),
    unreadRecords: days.reduce((sum, day) => sum + day.unreadRecords, 0),
  };
}

/** From the saving if staying cost as little as untouched turns suggest, to the saving if it cost as much. */
export function rangeOf(sums: Sums) {
  const accuracy = accuracyOf(sums.check);
  const at = (ratio: number) => savedUsdOf(sums) + sums.estimatedUsd * (ratio - 1);
  return accuracy && { lowUsd: at(Math.min(1, accuracy.least)), highUsd: at(Math.max(1, accuracy.most)) };
}

/** What `report json` prints. */
export function figuresOf({
  totals: { sums },
  byDay,
  unreadFiles,
  unreadRecords,
  isRecording,
  unrecordedTurns,
}: Report) {
  const { turns, spentUsd, overheadUsd, saved, byBucket, cacheUsd, uncounted, watched } = sums;
  const savedUsd = savedUsdOf(sums);
  return {
    days: DETAIL_DAYS,
    turns,
    spentUsd,
    overheadUsd,
    baselineUsd: spentUsd + savedUsd,
    savedUsd,
    savedRange: rangeOf(sums) ?? null,
    savedByLever: saved,
    spentByBucket: byBucket,
    coldReturnsUsd: cacheUsd.cold,
    wouldHaveSavedUsd: watched.savedUsd,
    uncounted,
    byDay: byDay.filter((day) => day.spentUsd > 0),
    unreadFiles,
    unreadRecords,
    isRecording,
    unrecordedTurns,
  };
}
