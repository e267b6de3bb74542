import { lightFormat } from 'date-fns/lightFormat';
import { subDays } from 'date-fns/subDays';

/** Days of records that are kept, today included. Older ones fold into their totals. */
export const DETAIL_DAYS = 30;

export const dayOf = (ms: number) => lightFormat(ms, 'yyyy-MM-dd');
export const firstDetailDay = (nowMs: number) => dayOf(subDays(nowMs, DETAIL_DAYS - 1).getTime());
