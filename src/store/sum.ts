export type Sums = { [name: string]: number | Sums };

/** Adds two trees of numbers, leaf by leaf. */
export function sum<T extends Sums>(a: T, b: Partial<T> | undefined): T {
  const result: Sums = { ...a };
  for (const [name, added] of Object.entries<number | Sums | undefined>(b ?? {})) {
    const held = result[name];
    if (typeof added === 'number') result[name] = ((held as number | undefined) ?? 0) + added;
    else if (added) result[name] = sum((held as Sums | undefined) ?? {}, added);
  }
  return result as T;
}
