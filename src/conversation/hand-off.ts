import type { Target } from '../pricing/models';
import { requestTokens, TTL_MS, usdOf } from '../pricing/tokens';
import { readUsd, rewriteUsd } from './caches';
import { estimateUsd, type Situation } from './estimate';

/** A helper's tools and system prompt. */
export const HELPER_START_TOKENS = 20_000;

const BRIEF_TOKENS = { plain: 600, withContext: 1500 };
/** The main chat's requests to verify a report and answer, and to send work back. */
export const CHECK_STEPS = 3;
const REWORK_STEPS = 2;
/** The share of a helper's work that is expected to be done twice. */
const REWORK_SHARE = { checkable: 0.25, unchecked: 0.4 };

/** A helper starts with nothing cached, and nobody reads its cache afterwards, so all its writes count. */
export const helperSituation = (situation: Situation, home: Target, taskTokens: number): Situation => ({
  ...situation,
  home,
  contextTokens: HELPER_START_TOKENS + taskTokens,
  ttl: situation.helperTtl,
  caches: {},
  isHelper: true,
  isStaying: false,
});

export function helperUsd(situation: Situation, helper: Target, steps: number) {
  return estimateUsd(helperSituation(situation, helper, BRIEF_TOKENS.withContext), helper, steps);
}

/** While the main chat waits, its cache is pinged or else expires. */
function waitingUsd({ home, contextTokens, ttl, step, canPing }: Situation, steps: number) {
  const lives = Math.floor((steps * step.durationMs) / TTL_MS[ttl]);
  const lossUsd = lives > 0 ? rewriteUsd(home.model, contextTokens, ttl) : 0;
  return canPing ? Math.min(lossUsd, lives * readUsd(home.model, contextTokens)) : lossUsd;
}

export type HandedOff = { steps: number; needsContext: boolean; checkable: boolean };

export const briefTokens = ({ needsContext }: HandedOff) => BRIEF_TOKENS[needsContext ? 'withContext' : 'plain'];

/** The expected cost of sending work back, where the helper's part of it costs `usd`. */
export const reworkUsd = (situation: Situation, usd: number, { steps, checkable }: HandedOff) =>
  REWORK_SHARE[checkable ? 'checkable' : 'unchecked'] *
  (usd + waitingUsd(situation, steps) + estimateUsd(situation, situation.home, REWORK_STEPS));

/** The brief, the helper, the check and the expected rework. */
export function handOffUsd(situation: Situation, helper: Target, work: HandedOff) {
  const { home, contextTokens, ttl } = situation;
  const briefUsd = usdOf(home.model, requestTokens(ttl, { read: contextTokens, output: briefTokens(work) }));
  const usd = helperUsd(situation, helper, work.steps);
  const checkUsd = estimateUsd(situation, home, CHECK_STEPS);
  return briefUsd + usd + waitingUsd(situation, work.steps) + checkUsd + reworkUsd(situation, usd, work);
}

/** The writes to the home cache that a hand-off spares and every other route pays: the helper's steps never enter it. */
export const sparedWritesUsd = ({ home, step, ttl }: Situation, steps: number) =>
  rewriteUsd(home.model, Math.max(0, steps - 1 - CHECK_STEPS) * step.growthTokens, ttl);
