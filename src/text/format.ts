import { lightFormat } from 'date-fns/lightFormat';

/** Two figures of precision under ten cents, and cents above. */
export function dollars(usd: number) {
  const size = Math.abs(usd);
  if (size > 0 && size < 0.001) return usd < 0 ? '-$0.001 or less' : 'under $0.001';
  return `${usd < 0 ? '-' : ''}$${size.toFixed(size > 0 && size < 0.1 ? 3 : 2)}`;
}

export const percent = (share: number) => `${Math.round(share * 100)}%`;

export const tokenCount = (tokens: number) => (tokens < 1000 ? String(tokens) : `${Math.round(tokens / 1000)}K`);

/** What is left of 80 columns once Claude Code has indented a command's answer. */
const COLUMNS = 73;

/** Keeps a phrase on one line of `wrap`. */
export const unbroken = (text: string) => text.replaceAll(' ', '\u00a0');

export function wrap(text: string, indent = 0) {
  const lines = text.match(new RegExp(`\\S.{0,${COLUMNS - indent - 1}}(?= |$)|[^ ]+`, 'g')) ?? [];
  return lines.map((line) => line.trimEnd().replaceAll('\u00a0', ' ')).join(`\n${' '.repeat(indent)}`);
}

/** Rows of a name and its text, with the texts in a column. A row with no text is left out. */
export function table(rows: readonly (readonly [string, string | false | undefined])[]) {
  const width = Math.max(...rows.map(([name]) => name.length)) + 2;
  return rows.flatMap(([name, text]) => (text ? `${name.padEnd(width)}${wrap(text, width)}` : [])).join('\n');
}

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

/** Rows of cells, with each column as wide as its widest. */
export function columns(rows: readonly (readonly string[])[]) {
  const widthOf = (at: number) => Math.max(...rows.map((cells) => cells[at]?.length ?? 0)) + 2;
  return rows
    .map((cells) =>
      cells
        .map((cell, at) => cell.padEnd(widthOf(at)))
        .join('')
        .trimEnd(),
    )
    .join('\n');
}

/** A name of the user's, without the signs that would steer a terminal. */
export const printable = (text: string) => text.replace(/[\p{Cc}\p{Cf}]/gu, ' ');
