import type { Effort } from './effort';
import { CATALOG, type Catalog, findModel, type Model } from './models';
import { addTokens, bucketsOf, type Tokens, total, usdByBucket } from './tokens';

/** Requests that were observed, of one purpose on one model at one effort. */
export type Spend = {
  purpose: 'step' | 'rating' | 'ping' | 'compact';
  /** The id that answered. */
  model: string;
  /** Absent where the model takes none or it cannot be known. */
  effort?: Effort;
  requests: number;
  tokens: Tokens;
  usd: Tokens;
  /** `ledger` is Claude Code's own figure. `guess` is Opus's price, for a model of no known family. */
  priceSource: Model['priceSource'] | 'ledger' | 'guess';
};

type Observed = Pick<Spend, 'purpose' | 'model' | 'effort' | 'tokens'>;

const STAND_IN_PRICE = findModel(CATALOG, 'opus') as Model;

/** Prices one request. `ledgerUsd` is what Claude Code charged for it, where that could be told apart. */
export function priceRequest(catalog: Catalog, request: Observed, ledgerUsd?: number): Spend {
  const model = findModel(catalog, request.model);
  const usd = usdByBucket(model ?? STAND_IN_PRICE, request.tokens);
  const spend = { ...request, requests: 1, usd };
  if (model) return { ...spend, priceSource: model.priceSource };
  return atLedgerPrice({ ...spend, priceSource: 'guess' }, ledgerUsd);
}

export function atLedgerPrice(spend: Spend, ledgerUsd: number | undefined): Spend {
  const listedUsd = total(spend.usd);
  if (!ledgerUsd || listedUsd === 0) return spend;
  return { ...spend, priceSource: 'ledger', usd: bucketsOf((bucket) => (spend.usd[bucket] * ledgerUsd) / listedUsd) };
}

const isAlike = (a: Spend, b: Spend) =>
  a.purpose === b.purpose && a.model === b.model && a.effort === b.effort && a.priceSource === b.priceSource;

/** The list with the spend in it. The latest kind of request stands last. */
export function addSpend(spends: readonly Spend[], added: Spend): Spend[] {
  const earlier = spends.find((spend) => isAlike(spend, added));
  if (!earlier) return [...spends, added];
  const requests = earlier.requests + added.requests;
  const sum = {
    ...added,
    requests,
    tokens: addTokens(earlier.tokens, added.tokens),
    usd: addTokens(earlier.usd, added.usd),
  };
  return [...spends.filter((spend) => spend !== earlier), sum];
}

export const spentUsd = (spends: readonly Spend[]) => spends.reduce((sum, spend) => sum + total(spend.usd), 0);
