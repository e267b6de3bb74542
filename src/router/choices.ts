import * as z from 'zod/mini';
import { isBelow } from '../pricing/effort';
import type { Target } from '../pricing/models';
import { type Limits, levelSchema, NO_LIMITS, savedEffort } from '../settings/limits';
import type { Uses } from '../settings/uses';
import { flag, listOf, word } from '../text/shapes';
import type { Consent } from './consent';
import { type Override, overrideSchema } from './decision';

export const PINS = ['auto', 'heavy', 'light', 'off'] as const;

export type Choices = ReturnType<typeof createChoices>;

/** What the user has settled about where turns run, which outranks the table and the price. */
export function createChoices({
  memory,
  preferences,
  consent,
}: Uses<never, never, 'preferences'> & { consent: Consent }) {
  const stored = preferences.own({ pin: z._default(word(PINS), 'auto') });
  const process = memory.keep('choices', 'process', {
    /** Each set of default efforts that this process has seen, since `/effort` saves what it picks. */
    savedEfforts: listOf(z.array(levelSchema)),
    /** Takes the next turn out of rightsize's hands. */
    override: z.optional(overrideSchema),
  });
  /** As of the last prompt, and as Claude Code has told Claude since. */
  const asked = memory.keep('choices', 'conversation', { mode: z.optional(z.enum(['plan', 'opusplan', 'agent'])) });
  const told = memory.keep('choices', 'context', { isPlanning: flag });
  let limits = NO_LIMITS;

  /** Whether the user asked for more effort than they have saved, and has not said to lower it anyway. `max` is never a mere default. */
  function isEffortPicked({ model, effort }: Target) {
    if (!effort || limits.isEffortFixed || consent.answers().lowerPickedEffort === 'yes') return false;
    return process().savedEfforts.some(
      (saved) => effort === 'max' || isBelow(savedEffort(model, saved) ?? effort, effort),
    );
  }

  return {
    isEffortPicked,
    pin: () => stored.get().pin,
    setPin: (pin: (typeof PINS)[number]) => stored.change(() => ({ pin })),
    override: () => process().override,
    setOverride: (override: Override | undefined) => process.set({ override }),

    /** A mode of Claude Code's in which turns are left alone. */
    mode: () => (told().isPlanning ? 'plan' : asked().mode),
    noteMode: (mode: 'plan' | 'opusplan' | 'agent' | undefined) => asked.set({ mode }),
    notePlanning: (isPlanning: boolean) => told.set({ isPlanning }),

    limits: () => limits,
    limitsAt: (home: Target): Limits => (isEffortPicked(home) ? { ...limits, isEffortFixed: true } : limits),
    noteLimits(read: Limits) {
      limits = read;
      const { savedEfforts } = process();
      const text = JSON.stringify(read.savedEfforts);
      if (savedEfforts.every((saved) => JSON.stringify(saved) !== text)) savedEfforts.push(read.savedEfforts);
    },
  };
}
