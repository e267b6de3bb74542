import { parseISO } from 'date-fns/parseISO';

export const TEXT = { type: 'string' } as const;
export const SWITCH = { type: 'boolean' } as const;

/** Reads a flag's value if one was given, and throws the refusal if it cannot be read. */
export function readFlag<T>(typed: string | undefined, read: (text: string) => T | undefined, refusal: string) {
  const value = typed === undefined ? undefined : read(typed.trim());
  if (typed !== undefined && value === undefined) throw new Error(refusal);
  return value;
}

const timeOf = (day: string) => (/^\d{4}-?\d\d/.test(day) && parseISO(day.toUpperCase()).getTime()) || undefined;

export const sinceMsOf = (typed: string | undefined) =>
  readFlag(typed, timeOf, '--since must be a date with the year first, such as 2026-12-01.');
