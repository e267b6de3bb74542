type Tree = { [name: string]: number | Tree | undefined };

/** Adds two trees of numbers, leaf by leaf. */
export function sum<T extends Tree>(a: T, b: Partial<T> | undefined): T {
  const result: Tree = { ...a };
  for (const name in b) {
    const added: Tree[string] = b[name];
    if (typeof added === 'number') result[name] = ((result[name] as number | undefined) ?? 0) + added;
    else if (added) result[name] = sum((result[name] as Tree | undefined) ?? {}, added);
  }
  return result as T;
}
