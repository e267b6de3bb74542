/** How Claude Code's own price for a model's steps compares with ours. `factor` is the difference that has held. */
export type Drift = { factor: number; lastRatio: number };

/** List price; regional inference; fast mode, with and without that; fast mode on Opus 4.6. */
const KNOWN_FACTORS = [1, 1.1, 2, 2.2, 6, 6.6];
const TOLERANCE = 0.005;

const isNear = (a: number, b: number) => Math.abs(a / b - 1) <= TOLERANCE;

/** Another mod's call can land in the ledger during a step, so a difference counts only if it is known or repeats. */
export function driftAfter(drift: Drift | undefined, ratio: number): Drift {
  const known = KNOWN_FACTORS.find((factor) => isNear(ratio, factor));
  const repeated = drift && isNear(ratio, drift.lastRatio) ? ratio : undefined;
  return { factor: known ?? repeated ?? drift?.factor ?? 1, lastRatio: ratio };
}
