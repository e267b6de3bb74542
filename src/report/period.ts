import { differenceInCalendarDays } from 'date-fns/differenceInCalendarDays';
import { parseISO } from 'date-fns/parseISO';
import { DETAIL_DAYS, dayOf, firstDetailDay } from '../store/calendar';

/** What a report covers. A session's records, like any, are kept for 30 days. */
export type Period = { kind: 'recent' | 'today' | 'session' } | { kind: 'since'; day: string };

export function firstDayOf(period: Period, nowMs: number) {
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
