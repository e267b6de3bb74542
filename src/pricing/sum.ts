type Tree = { [name: string]: number | Tree | undefined };

/** For an even number of values, this is the upper of the two in the middle. */
export const median = (values: readonly number[]) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/** Adds two trees of numbers, leaf by leaf. */
export function sum<T extends Tree>(a: T, b: Partial<T> | undefined): T {
  const result: Tree = Object.assign({}, a);
  for (const name in b) {
    const added: Tree[string] = b[name];
    if (typeof added === 'number') result[name] = ((result[name] as number | undefined) ?? 0) + added;
    else if (added) result[name] = sum((result[name] as Tree | undefined) ?? {}, added);
  }
  return result as T;
}

/** The same in place, for a long run of additions. `all` takes in no branch of `part`, only its numbers. */
export function addTo<T extends Tree>(all: T, part: Partial<T> | undefined): T {
  const result: Tree = all;
  for (const name in part) {
    const added: Tree[string] = part[name];
    if (typeof added === 'number') result[name] = ((result[name] as number | undefined) ?? 0) + added;
    else if (added) result[name] = addTo((result[name] as Tree | undefined) ?? {}, added);
  }
  return all;
}
