import { lightFormat } from 'date-fns/lightFormat';
import { subDays } from 'date-fns/subDays';

/** Days of records that are kept, today included. Older ones fold into their totals. */
export const DETAIL_DAYS = 30;
/** How many days back a comparison turn still counts. */
const COMPARED_DAYS = 180;

export const dayOf = (ms: number) => lightFormat(ms, 'yyyy-MM-dd');
export const firstDetailDay = (nowMs: number) => dayOf(subDays(nowMs, DETAIL_DAYS - 1).getTime());
export const firstComparedDay = (nowMs: number) => dayOf(subDays(nowMs, COMPARED_DAYS - 1).getTime());
