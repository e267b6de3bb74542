import { lightFormat } from 'date-fns/lightFormat';

export const HOUR_MS = 3_600_000;
export const DAY_MS = 24 * HOUR_MS;

/** Two figures of precision under ten cents, and cents above. */
export function dollars(usd: number) {
  const size = Math.abs(usd);
  if (size > 0 && size < 0.001) return usd < 0 ? '-$0.001 or less' : 'under $0.001';
  return `${usd < 0 ? '-' : ''}$${size.toFixed(size > 0 && size < 0.0995 ? 3 : 2)}`;
}

export const percent = (share: number) => `${Math.round(share * 100)}%`;

export const tokenCount = (tokens: number) => (tokens < 1000 ? String(tokens) : `${Math.round(tokens / 1000)}K`);

export const count = (amount: number, noun: string) =>
  `${amount.toLocaleString('en')} ${noun}${amount === 1 ? '' : 's'}`;

export const clockTime = (ms: number) => lightFormat(ms, 'HH:mm');

/** `40 min`, `2 h 5 min`, `3 d 4 h`. */
export function duration(ms: number) {
  const minutes = Math.max(1, Math.round(ms / 60_000));
  const [days, hours] = [Math.floor(minutes / 1440), Math.floor(minutes / 60) % 24];
  const parts = days > 0 ? { d: days, h: hours } : { h: hours, min: minutes % 60 };
  return Object.entries(parts)
    .flatMap(([unit, amount]) => (amount > 0 ? `${amount} ${unit}` : []))
    .join(' ');
}

export const bar = (share: number, cells: number) =>
  '█'.repeat(Math.round(Math.min(1, share) * cells)).padEnd(cells, '░');

export const signedDollars = (usd: number) => `${usd > 0 ? '+' : ''}${dollars(usd)}`;

/** Removes the control characters that would steer a terminal from a name that the user gave. */
export const printable = (text: string) => text.replace(/[\p{Cc}\p{Cf}]/gu, ' ');

/** A time, with its day unless that is today. */
export const whenWords = (ms: number, nowMs: number) =>
  lightFormat(ms, lightFormat(ms, 'yyyyMMdd') === lightFormat(nowMs, 'yyyyMMdd') ? 'HH:mm' : 'MM-dd HH:mm');
