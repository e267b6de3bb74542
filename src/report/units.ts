import type { LimitRates } from '../account/limit-rates';
import { limitName, windowName } from '../pricing/windows';
import { dollars } from '../text/format';

// A subscriber pays no dollars, so an amount is given as a share of a limit once that has been learned.

/** The 5-hour limit for an amount that fits into it, and else the weekly one where that is known. */
function limitShare(usd: number, { five_hour: short, seven_day: long }: LimitRates) {
  const [kind, rate] = short && (Math.abs(usd) * short <= 100 || !long) ? ['five_hour', short] : ['seven_day', long];
  const points = Math.abs(usd) * (rate ?? 0);
  if (points === 0) return undefined;
  const figure = Number(points.toPrecision(points < 1 ? 1 : 2));
  return { kind, size: points < 0.1 ? undefined : figure < 200 ? `${figure}% of` : `${figure / 100} times` };
}

/** `least` has the share alone, and the others have the dollars after it. Nothing where no share is known. */
export function asShare(usd: number, rates: LimitRates, form: 'least' | 'short' | 'long' = 'long') {
  const share = limitShare(usd, rates);
  if (!share) return undefined;
  const size = share.size
    ? `${form === 'long' ? 'about ' : '~'}${share.size}`
    : `${form === 'long' ? 'under ' : '<'}0.1% of`;
  return form === 'least'
    ? `${size} ${windowName(share.kind, true)}`
    : `${size} your ${limitName(share.kind)} (${dollars(Math.abs(usd))})`;
}

/** An amount that is not below nil, in the user's units. */
export const inUnits = (usd: number, rates: LimitRates) => asShare(usd, rates) ?? dollars(usd);
