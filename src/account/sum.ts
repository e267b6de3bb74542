type Tree = { [name: string]: number | Tree | undefined };

/** Adds two trees of numbers, leaf by leaf. */
export function sum<T extends Tree>(a: T, b: Partial<T> | undefined): T {
  const result: Tree = { ...a };
  for (const [name, added] of Object.entries<number | Tree | undefined>(b ?? {})) {
    const held = result[name];
    if (typeof added === 'number') result[name] = ((held as number | undefined) ?? 0) + added;
    else if (added) result[name] = sum((held as Tree | undefined) ?? {}, added);
  }
  return result as T;
}
