import * as z from 'zod/mini';
import { TTL_MS, type Ttl } from '../pricing/tokens';
import { amount } from '../text/shapes';
import type { CompactPrice } from './prices';

type AdviceReason = 'limit' | 'pays' | 'break';
/** `savedUsd` is for advice near the limit: what it saves if the user has to wait for the reset. */
export type Advice = CompactPrice & { reason: AdviceReason; percentFull: number; savedUsd?: number };

/** What the user has waved away: advice up to this tenth of the window, and whether that was about the usage limit. */
export const dismissalSchema = z.object({ tenth: amount, wasLimit: z.boolean() });
type Dismissal = z.infer<typeof dismissalSchema>;

type AdviceFacts = {
  price: CompactPrice;
  tokens: number;
  ttl: Ttl;
  /** The size at which Claude Code compacts by itself. */
  compactAtTokens: number;
  /** Since the session began, across compacts. */
  requests: number;
  isWarm: boolean;
  fiveHour?: { percentUsed: number; resetsInMs: number };
  /** What it saves if the cache then goes cold. */
  savesUsd: number;
  isCheaperThanWarming(): boolean;
  dismissal?: Dismissal;
};

const LAST_TENTH = 9;
const NEAR_LIMIT_PERCENT = 90;
/** Less is not worth the detail that a compact loses. */
const MIN_SAVING_USD = 0.1;
/** A shorter conversation too often ends before a compact has paid. On a 5 min cache, it also makes each break cheaper. */
export const MIN_COMPACT_TOKENS: Record<Ttl, number> = { '1h': 210_000, '5m': 150_000 };
/** A session that has run long tends to run on. */
const likelyRequests = (soFar: number) => Math.max(25, soFar / 2);

const tenthOf = (percent: number) => Math.min(LAST_TENTH, Math.floor(percent / 10));

/** Whether the reads saved over the requests that are likely to follow beat the compact. */
export const doesCompactPay = ({
  price,
  tokens,
  ttl,
  requests,
}: Pick<AdviceFacts, 'price' | 'tokens' | 'ttl' | 'requests'>) =>
  tokens >= MIN_COMPACT_TOKENS[ttl] && price.paybackRequests <= likelyRequests(requests);

export function compactAdvice(facts: AdviceFacts): Advice | undefined {
  const { price, tokens, dismissal } = facts;
  if (price.paybackRequests === Infinity) return undefined;
  const percentFull = Math.floor((100 * tokens) / facts.compactAtTokens);
  const advise = (reason: AdviceReason) => ({ ...price, reason, percentFull });
  const { percentUsed = 0, resetsInMs = 0 } = facts.fiveHour ?? {};
  const wouldGoCold = facts.isWarm && percentUsed >= NEAR_LIMIT_PERCENT && resetsInMs > TTL_MS[facts.ttl];
  if (wouldGoCold && facts.savesUsd >= MIN_SAVING_USD && !dismissal?.wasLimit)
    return { ...advise('limit'), savedUsd: facts.savesUsd };
  if (dismissal && tenthOf(percentFull) <= dismissal.tenth) return undefined;
  if (doesCompactPay(facts)) return advise('pays');
  return facts.isWarm && facts.isCheaperThanWarming() ? advise('break') : undefined;
}

export const dismissalOf = ({ percentFull, reason }: Advice, earlier?: Dismissal): Dismissal => ({
  tenth: tenthOf(percentFull),
  wasLimit: reason === 'limit' || (earlier?.wasLimit ?? false),
});
