import { subDays } from 'date-fns/subDays';
import type { Ttl } from '../pricing/tokens';
import type { Settings } from '../settings/schema';
import { DETAIL_DAYS, dayOf, firstDetailDay } from '../store/calendar';
import type { Day } from '../store/days';
import { accuracyOf } from './calibration';
import { type Digest, EMPTY_DIGEST, merge } from './digest';
import type { Sums } from './sums';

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
  digest: Digest;
  byDay: { day: string; spentUsd: number; savedUsd: number }[];
  allTime: Sums;
  unreadFiles: number;
};

export const savedUsdOf = ({ saved }: Sums) => Object.values(saved).reduce((sum, usd) => sum + usd, 0);

export function reportOf(days: readonly Day<Digest>[], nowMs: number, viewer: Viewer): Report {
  const together = (some: readonly Day<Digest>[]) => some.map(({ totals }) => totals).reduce(merge, EMPTY_DIGEST);
  const byDay = Array.from({ length: DETAIL_DAYS }, (_, at) => {
    const day = dayOf(subDays(nowMs, DETAIL_DAYS - 1 - at).getTime());
    const { sums } = days.find((each) => each.day === day)?.totals ?? EMPTY_DIGEST;
    return { day, spentUsd: sums.spentUsd, savedUsd: savedUsdOf(sums) };
  });
  return {
    ...viewer,
    digest: together(days.filter(({ day }) => day >= firstDetailDay(nowMs))),
    byDay,
    allTime: together(days).sums,
    unreadFiles: days.reduce((sum, day) => sum + day.unreadFiles, 0),
  };
}

/** From the saving if staying cost as little as untouched turns suggest, to the saving if it cost as much. */
export function rangeOf(sums: Sums) {
  const accuracy = accuracyOf(sums.check);
  const at = (ratio: number) => savedUsdOf(sums) + sums.estimatedUsd * (ratio - 1);
  return accuracy && { lowUsd: at(Math.min(1, accuracy.least)), highUsd: at(Math.max(1, accuracy.most)) };
}

/** What `report json` prints. */
export function figuresOf({ digest: { sums }, byDay, unreadFiles, isRecording, unrecordedTurns }: Report) {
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
    isRecording,
    unrecordedTurns,
  };
}
