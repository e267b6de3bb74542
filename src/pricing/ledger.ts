import type { SessionUsage } from 'claude-code';
import * as z from 'zod/mini';
import type { Host } from '../host/host';
import { amount } from '../text/shapes';

/** How Claude Code's own price for a model's steps compares with ours. `factor` is the difference that has held. */
export const driftSchema = z.object({ factor: amount, lastRatio: amount });
export type Drift = z.infer<typeof driftSchema>;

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

/** `usd` is what Claude Code charged for a request, if nothing else ran meanwhile. */
export type Charge = { usage: SessionUsage; usd?: number };

/** Call before a request, and call what it gives afterwards. */
export function readLedger(host: Pick<Host, 'usage'>, hasCompany: () => boolean) {
  // Not awaited: calls are answered in order, so this one is answered before the request is.
  const reading = host.usage().catch(() => undefined);
  const hadCompany = hasCompany();
  return async (): Promise<Charge> => {
    const [before, usage] = await Promise.all([reading, host.usage()]);
    const isAlone = !hadCompany && !hasCompany();
    return { usage, usd: isAlone && usage.cost && before?.cost ? usage.cost.usd - before.cost.usd : undefined };
  };
}
export type Ledger = ReturnType<typeof readLedger>;
