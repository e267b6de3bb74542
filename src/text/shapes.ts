import * as z from 'zod/mini';

// The shapes that most schemas are made of. Those with a default also say how a part's state begins.

export const amount = z.number();
export const flag = z.optional(z.boolean());
export const counter = z._default(amount, 0);
export const listOf = <T extends z.ZodMiniType>(item: T) => z._default(z.array(item), () => []);
export const byName = <T extends z.ZodMiniType>(item: T) => z._default(z.record(z.string(), item), () => ({}) as never);

export const keyOf = <K extends string>(table: Record<K, unknown>) => z.enum(Object.keys(table) as K[]);

/** A tree of figures with the same names as these zeros. `more` has the branches whose names are not fixed. */
export function figuresLike<T extends object>(zeros: T, more: z.core.$ZodShape = {}): z.ZodMiniType<T> {
  const fields = Object.entries(zeros).map(([name, zero]) => [name, zero === 0 ? amount : figuresLike(zero)]);
  return z.object({ ...Object.fromEntries(fields), ...more }) as z.ZodMiniType as z.ZodMiniType<T>;
}

/** One of these words, as a person may have typed it. */
export const word = <const T extends readonly string[]>(words: T) =>
  z.pipe(z.string().check(z.trim(), z.toLowerCase()), z.enum(words));

/** Members of a union that is tagged by `kind`: one with fields, and any number with none. */
export const kind = <const K extends string, T extends z.core.$ZodShape>(name: K, fields: T) =>
  z.object({ kind: z.literal(name), ...fields });
export const kinds = <const T extends readonly string[]>(...names: T) => z.object({ kind: z.enum(names) });

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch {
    return undefined;
  }
}
