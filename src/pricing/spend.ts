import * as z from 'zod/mini';
import { amount } from '../text/shapes';
import { effortSchema } from './effort';
import { CATALOG, findModel, type Model } from './models';
import { addTokens, bucketsOf, NO_TOKENS, tokensSchema, total, usdByBucket } from './tokens';

/** Requests that were observed, of one purpose on one model at one effort. */
export const spendSchema = z.object({
  /** `other` is the rest of Claude Code's ledger, such as web searches: no tokens, and its dollars count as input. */
  purpose: z.enum(['step', 'rating', 'ping', 'compact', 'other']),
  /** The id that answered. */
  model: z.string(),
  /** Absent where the model takes none or it cannot be known. */
  effort: z.optional(effortSchema),
  requests: amount,
  tokens: tokensSchema,
  usd: tokensSchema,
  /** `ledger`: Claude Code's figure. `guess`: Opus's price, for an unknown family. `estimate`: an abandoned request. */
  priceSource: z.enum(['listed', 'family', 'ledger', 'guess', 'estimate']),
});
export type Spend = z.infer<typeof spendSchema>;

type Observed = Pick<Spend, 'purpose' | 'model' | 'effort' | 'tokens'>;

const STAND_IN_PRICE = findModel(CATALOG, 'opus') as Model;

/** Prices one request. `ledgerUsd` is what Claude Code charged for it, where that could be told apart. */
export function priceRequest(price: Model | undefined, observed: Observed, ledgerUsd?: number) {
  const { purpose, model, effort, tokens } = observed;
  const usd = usdByBucket(price ?? STAND_IN_PRICE, tokens);
  const spend: Spend = { purpose, model, effort, tokens, requests: 1, usd, priceSource: price?.priceSource ?? 'guess' };
  return price ? spend : atLedgerPrice(spend, ledgerUsd);
}

export function atLedgerPrice(spend: Spend, ledgerUsd: number | undefined): Spend {
  const listedUsd = total(spend.usd);
  if (!ledgerUsd || listedUsd === 0) return spend;
  return { ...spend, priceSource: 'ledger', usd: bucketsOf((bucket) => (spend.usd[bucket] * ledgerUsd) / listedUsd) };
}

export const otherSpend = (usd: number): Spend => ({
  purpose: 'other',
  model: '',
  requests: 0,
  tokens: NO_TOKENS,
  usd: { ...NO_TOKENS, input: usd },
  priceSource: 'ledger',
});

const isAlike = (a: Spend, b: Spend) =>
  a.purpose === b.purpose && a.model === b.model && a.effort === b.effort && a.priceSource === b.priceSource;

/** Adds a spend to the list, merged with an earlier one of its kind. The latest kind stands last. */
export function addSpend(spends: readonly Spend[], added: Spend): Spend[] {
  const earlier = spends.find((spend) => isAlike(spend, added));
  if (!earlier) return [...spends, added];
  const { purpose, model, effort, priceSource } = added;
  const requests = earlier.requests + added.requests;
  const tokens = addTokens(earlier.tokens, added.tokens);
  const others = spends.filter((spend) => spend !== earlier);
  others.push({ purpose, model, effort, tokens, requests, usd: addTokens(earlier.usd, added.usd), priceSource });
  return others;
}

export const spentUsd = (spends: readonly Spend[]) => spends.reduce((sum, spend) => sum + total(spend.usd), 0);

export const spentOn = (spends: readonly Spend[], ...purposes: Spend['purpose'][]) =>
  spentUsd(spends.filter(({ purpose }) => purposes.includes(purpose)));
