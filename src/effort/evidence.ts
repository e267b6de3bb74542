import * as z from 'zod/mini';
import { amount, keyOf } from '../text/shapes';
import { type Outcome, outcomeSchema } from './outcome';

export const SIGN_WORDS = {
  'same-failure': 'the same call kept failing',
  'many-failures': 'several calls failed',
  'same-result': 'it was going in circles',
  'still-red': 'two fixes left the tests red',
  overrun: 'it ran long with no progress',
};

export const signSchema = keyOf(SIGN_WORDS);
export type StuckSign = z.infer<typeof signSchema>;

/** What a turn's tool results have shown since it began, or since the last sign of being stuck. */
export const evidenceSchema = z.object({
  /** The calls whose last runs failed, once for each failure. */
  failedCalls: z.array(amount),
  /** The latest calls since the last progress, newest last. */
  recent: z.array(outcomeSchema),
  /** While the tests are red: the fixes that have not helped, and whether another is under way. */
  red: z.optional(z.object({ failedFixes: amount, isFixing: z.boolean() })),
  progressStep: amount,
});
type Evidence = z.infer<typeof evidenceSchema>;

const FAILURES_OF_ONE_CALL = { failed: 2, red: 3 };
const WINDOW_CALLS = 10;
const FAILURES_IN_WINDOW = 3;
const SAME_RESULTS = 3;
const FAILED_FIXES = 2;
const OVERRUN_FACTOR = 3;
const REMEMBERED_FAILURES = 50;

export const freshEvidence = (step: number): Evidence => ({ failedCalls: [], recent: [], progressStep: step });

const isFailure = (result: Outcome['result']) => result === 'failed' || result === 'red';

function redAfter({ red }: Evidence, { result }: Outcome): Evidence['red'] {
  if (result === 'green') return undefined;
  if (result === 'red') return { failedFixes: red ? red.failedFixes + Number(red.isFixing) : 0, isFixing: false };
  return red && result === 'edit' ? { ...red, isFixing: true } : red;
}

export function withOutcome(evidence: Evidence, outcome: Outcome, step: number): Evidence {
  const { result, call } = outcome;
  if (result === 'excused') return evidence;
  const isProgress = result === 'edit' || result === 'green';
  return {
    failedCalls: isFailure(result)
      ? [...evidence.failedCalls, call].slice(-REMEMBERED_FAILURES)
      : evidence.failedCalls.filter((other) => other !== call),
    recent: isProgress ? [] : [...evidence.recent, outcome].slice(-WINDOW_CALLS),
    red: redAfter(evidence, outcome),
    progressStep: isProgress ? step : evidence.progressStep,
  };
}

/** The sign of being stuck that the newest call completes, if any. */
export function stuckSign({ failedCalls, recent, red }: Evidence): StuckSign | undefined {
  const last = recent.at(-1);
  if (!last) return undefined;
  if (isFailure(last.result)) {
    if (last.result === 'red' && red && red.failedFixes >= FAILED_FIXES) return 'still-red';
    if (failedCalls.filter((call) => call === last.call).length >= FAILURES_OF_ONE_CALL[last.result])
      return 'same-failure';
    return recent.filter(({ result }) => isFailure(result)).length >= FAILURES_IN_WINDOW ? 'many-failures' : undefined;
  }
  const repeats = recent.filter(({ call }) => call === last.call).slice(-SAME_RESULTS);
  const isCircling = repeats.length === SAME_RESULTS && repeats.every(({ output }) => output === last.output);
  return isCircling ? 'same-result' : undefined;
}

export const hasOverrun = ({ progressStep }: Evidence, step: number, ratedSteps: number) =>
  step - progressStep > OVERRUN_FACTOR * ratedSteps;

/** A turn's edits and green runs, and the result of the last check if no edit has come since. */
export const workDoneSchema = z.object({
  progress: amount,
  edits: amount,
  check: z.optional(z.enum(['red', 'green'])),
});
type WorkDone = z.infer<typeof workDoneSchema>;

export function workAfter(work: WorkDone, { result }: Outcome): WorkDone {
  if (result === 'edit') return { progress: work.progress + 1, edits: work.edits + 1 };
  if (result === 'green') return { ...work, progress: work.progress + 1, check: result };
  return result === 'red' ? { ...work, check: result } : work;
}
