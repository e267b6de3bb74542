import * as z from 'zod/mini';
import { TTL_MS, type Ttl } from '../pricing/tokens';
import type { UsageWindow } from '../pricing/windows';
import { amount } from '../text/shapes';
import { isCompactCheaper, type PauseFacts, type PausePlan, sparesLimit } from './keep-warm';
import { LONG_TOKENS } from './lengths';
import type { CompactPrice } from './prices';

type AdviceReason = 'limit' | 'pays' | 'break';
/** `savedUsd` is for advice near the limit: what it saves if the user has to wait for the reset. */
export type Advice = CompactPrice & { reason: AdviceReason; percentFull: number; savedUsd?: number };

/** What the user has waved away: advice up to this tenth of the window, and whether that was about the usage limit. */
export const dismissalSchema = z.object({ tenth: amount, wasLimit: z.boolean() });
type Dismissal = z.infer<typeof dismissalSchema>;

const LAST_TENTH = 9;
const NEAR_LIMIT_PERCENT = 90;
/** Less is not worth the detail that a compact loses. */
const MIN_SAVING_USD = 0.1;
const tenthOf = (percent: number) => Math.min(LAST_TENTH, Math.floor(percent / 10));

/** Whether the reads saved over the requests that are likely to follow beat the compact. */
export const doesCompactPay = ({ paybackRequests }: CompactPrice, tokens: number, likelyRequests: number, ttl: Ttl) =>
  tokens >= LONG_TOKENS[ttl] && paybackRequests <= likelyRequests;

/** Whether the 5-hour limit is near, and would keep the user waiting until the cache is cold. */
const mayHitLimit = (windows: readonly UsageWindow[], { nowMs, ttl }: PauseFacts) =>
  windows.some(
    ({ kind, percentUsed, resetsAt }) =>
      kind === 'five_hour' &&
      percentUsed >= NEAR_LIMIT_PERCENT &&
      (!resetsAt || Date.parse(resetsAt) - nowMs > TTL_MS[ttl]),
  );

export function compactAdvice(
  facts: PauseFacts & { plan: PausePlan; compact: CompactPrice },
  conversation: { tokens: number; compactAtTokens: number; likelyRequests: number },
  windows: readonly UsageWindow[],
  dismissal?: Dismissal,
): Advice | undefined {
  const [{ compact, ttl }, savedUsd, isWarm] = [facts, facts.prices.compactSavesUsd, facts.plan.kind !== 'cold'];
  if (!facts.mayCompact || compact.paybackRequests === Infinity) return undefined;
  const percentFull = Math.floor((100 * conversation.tokens) / conversation.compactAtTokens);
  const advise = (reason: AdviceReason) => ({ ...compact, reason, percentFull });
  if (isWarm && mayHitLimit(windows, facts) && savedUsd >= MIN_SAVING_USD && sparesLimit(facts) && !dismissal?.wasLimit)
    return { ...advise('limit'), savedUsd };
  if (dismissal && tenthOf(percentFull) <= dismissal.tenth) return undefined;
  if (doesCompactPay(compact, conversation.tokens, conversation.likelyRequests, ttl)) return advise('pays');
  return isWarm && isCompactCheaper(facts) ? advise('break') : undefined;
}

export const dismissalOf = ({ percentFull, reason }: Advice, earlier?: Dismissal): Dismissal => ({
  tenth: tenthOf(percentFull),
  wasLimit: reason === 'limit' || (earlier?.wasLimit ?? false),
});
