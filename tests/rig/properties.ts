import fc from 'fast-check';

/** Checks a property on a fixed seed, so that a failure repeats. */
export const holds = (...parts) => fc.assert(fc.property(...parts), { seed: 20261231, numRuns: 300 });
export const holdsAsync = (...parts) => fc.assert(fc.asyncProperty(...parts), { seed: 20261231, numRuns: 100 });

export const anyText = fc.oneof(fc.string({ unit: 'binary', maxLength: 200 }), fc.string({ maxLength: 200 }));

/** The text as people and their editors vary it. */
export const asTyped = (text) =>
  fc
    .tuple(
      fc.constantFrom('', ' ', '\uFEFF', '\r\n'),
      fc.mixedCase(fc.constant(text)),
      fc.constantFrom('', ' ', '\r\n', '\n\n'),
    )
    .map((parts) => parts.join(''));
