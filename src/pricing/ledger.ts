import type { SessionUsage } from 'claude-code';
import * as z from 'zod/mini';
import { amount } from '../text/shapes';

/** Claude Code's price for a model's steps divided by ours: the confirmed `factor`, and the last ratio seen. */
export const driftSchema = z.object({ factor: amount, lastRatio: amount });
export type Drift = z.infer<typeof driftSchema>;

/** List price; regional inference; fast mode, with and without that; fast mode on Opus 4.6 and 4.7. */
const KNOWN_FACTORS = [1, 1.1, 2, 2.2, 6, 6.6];
const TOLERANCE = 0.005;

const isNear = (a: number, b: number) => Math.abs(a / b - 1) <= TOLERANCE;

/** Other calls can reach the ledger in a step, so a ratio counts only if it is known or repeats with no tool running. */
export function driftAfter(drift: Drift | undefined, ratio: number, hasTools = false): Drift {
  const known = KNOWN_FACTORS.find((factor) => isNear(ratio, factor));
  const repeated = drift && !hasTools && isNear(ratio, drift.lastRatio) ? ratio : undefined;
  return { factor: known ?? repeated ?? drift?.factor ?? 1, lastRatio: ratio };
}

/** Claude Code's cost for the session and, where one was asked about, for a helper. */
export type Reading = { usage: SessionUsage; helperUsd?: number };

/** `usd` is what Claude Code charged for a request, if nothing else ran meanwhile. */
export type Charge = Reading & { usd?: number };
