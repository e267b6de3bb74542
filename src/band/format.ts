/** Two figures of precision under ten cents, and cents above. */
export function dollars(usd: number) {
  const size = Math.abs(usd);
  if (size > 0 && size < 0.001) return usd < 0 ? '-$0.001 or less' : 'under $0.001';
  return `${usd < 0 ? '-' : ''}$${size.toFixed(size > 0 && size < 0.1 ? 3 : 2)}`;
}

export const capitalise = (text: string) => `${text.charAt(0).toUpperCase()}${text.slice(1)}`;

/** Rows of a name and its text, with the texts in a column. */
export function table(rows: readonly (readonly [string, string])[]) {
  const width = Math.max(...rows.map(([name]) => name.length)) + 2;
  return rows.map(([name, text]) => `${name.padEnd(width)}${text}`).join('\n');
}
