import * as z from 'zod/mini';

export const PINS = ['auto', 'heavy', 'light', 'off'] as const;
export type Pin = (typeof PINS)[number];

const word = <const T extends readonly string[]>(words: T) =>
  z.pipe(z.string().check(z.trim(), z.toLowerCase()), z.enum(words));
const answer = z.optional(word(['yes', 'no']));

/** What the user has chosen outside Claude Code's settings. It holds across sessions. */
export const preferencesSchema = z.object({
  isOff: z._default(z.boolean(), false),
  pin: z._default(word(PINS), 'auto'),
  /** Unset, it shows on a subscription. */
  usageMeter: z.optional(z.boolean()),
  contextMeter: z._default(z.boolean(), false),
  /** What is said only once, and has been. */
  shown: z._default(z.array(word(['welcome', 'sonnet', 'watched'])), []),
  pricesCheckedAtMs: z._default(z.number(), 0),
  lifeCheckedAtMs: z._default(z.number(), 0),
  livesOffered: z._default(z.array(z.string()), []),
  answers: z._default(z.object({ cheaperModel: answer, strongerModel: answer, lowerPickedEffort: answer }), {}),
});
export type Preferences = z.infer<typeof preferencesSchema>;

export const NO_PREFERENCES = preferencesSchema.parse({});
