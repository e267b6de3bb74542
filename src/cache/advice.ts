import * as z from 'zod/mini';
import { COMPACT } from '../conversation/compacts';
import { amount } from '../text/shapes';
import type { CompactPrice } from './prices';

type AdviceReason = 'limit' | 'pays' | 'window' | 'break';
export type Advice = CompactPrice & { reason: AdviceReason; percentFull: number };

/** What the user has waved away: advice up to this tenth of the window, and whether that was about the usage limit. */
export const dismissalSchema = z.object({ tenth: amount, wasLimit: z.boolean() });
type Dismissal = z.infer<typeof dismissalSchema>;

type AdviceFacts = {
  price: CompactPrice;
  tokens: number;
  /** The size at which Claude Code compacts by itself. */
  compactAtTokens: number;
  /** Since the session began, across compacts. */
  requests: number;
  isWarm: boolean;
  fiveHourPercent?: number;
  isCheaperThanWarming(): boolean;
  dismissal?: Dismissal;
};

const FIRST_TENTH = 4;
const LAST_TENTH = 9;
const NEAR_LIMIT_PERCENT = 90;
/** A session that has run long tends to run on. */
const likelyRequests = (soFar: number) => Math.max(20, soFar / 2);

const tenthOf = (percent: number) => Math.min(LAST_TENTH, Math.floor(percent / 10));

/** Whether the reads saved over the requests that are likely to follow beat the compact. */
export const doesCompactPay = ({ price, requests }: Pick<AdviceFacts, 'price' | 'requests'>) =>
  price.paybackRequests <= likelyRequests(requests);

export function compactAdvice(facts: AdviceFacts): Advice | undefined {
  const { price, tokens, dismissal } = facts;
  if (tokens < 1.5 * COMPACT.leftTokens) return undefined;
  const percentFull = Math.floor((100 * tokens) / facts.compactAtTokens);
  const advise = (reason: AdviceReason) => ({ ...price, reason, percentFull });
  const tenth = tenthOf(percentFull);
  // The cache will have expired by the time the limit resets.
  if (facts.isWarm && (facts.fiveHourPercent ?? 0) >= NEAR_LIMIT_PERCENT && !dismissal?.wasLimit)
    return advise('limit');
  if (dismissal && (tenth <= dismissal.tenth || tenth < FIRST_TENTH)) return undefined;
  if (tenth >= FIRST_TENTH) return advise('window');
  if (doesCompactPay(facts)) return advise('pays');
  return facts.isWarm && facts.isCheaperThanWarming() ? advise('break') : undefined;
}

export const dismissalOf = ({ percentFull, reason }: Advice, earlier?: Dismissal): Dismissal => ({
  tenth: tenthOf(percentFull),
  wasLimit: reason === 'limit' || (earlier?.wasLimit ?? false),
});
