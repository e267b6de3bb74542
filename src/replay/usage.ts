import type { Model } from '../pricing/models';
import { priceRequest } from '../pricing/spend';
import { addTokens, bucketsOf, NO_TOKENS, promptTokens, type Tokens, total } from '../pricing/tokens';

/** No model takes or puts out more in one request, so a row with a larger count is damaged. */
export const MAX_COUNT = 10_000_000;

const US_ONLY_FACTOR = 1.1;
const SEARCH_USD = 0.01;

type Raw = Record<string, unknown>;
export type Usage = ReturnType<typeof readUsage>;

function countOf(value: unknown) {
  const count = value ?? 0;
  if (typeof count !== 'number' || !(count >= 0 && count <= MAX_COUNT)) throw new Error('Not a count');
  return count;
}

/** Writes that are not split by lifetime are priced as Claude Code prices them, at five minutes. */
function bucketsIn(usage: Raw): Tokens {
  const written = countOf(usage.cache_creation_input_tokens);
  const write1h = Math.min(written, countOf((usage.cache_creation as Raw | undefined)?.ephemeral_1h_input_tokens));
  // In another order than elsewhere, or these counts would share a layout with dollars and take twice the memory.
  return {
    write1h,
    write5m: written - write1h,
    input: countOf(usage.input_tokens),
    read: countOf(usage.cache_read_input_tokens),
    output: countOf(usage.output_tokens),
  };
}

/** What a reply was billed for, with `extras` only if it was no ordinary one. Throws if a count is implausible. */
export function readUsage(usage: Raw, model: string) {
  const tokens = bucketsIn(usage);
  const passes: Raw[] = Array.isArray(usage.iterations) ? usage.iterations : [];
  // The counts are those of the model that answered. An advisor, and each other model that the API tried, is billed beside it.
  const isOthers = (pass: Raw) =>
    pass.type === 'advisor_message' ||
    (typeof pass.model === 'string' && pass.model !== model && passes.some(({ type }) => type === 'fallback_message'));
  const lastPass =
    passes.length > 1
      ? passes.findLast((pass) => /^(?:fallback_)?message$/.test(String(pass.type)) && !isOthers(pass))
      : undefined;
  // With a server tool, the size of the conversation is that of the last pass.
  const size = promptTokens(lastPass ? bucketsIn(lastPass) : tokens);
  const [isFast, isUsOnly] = [usage.speed === 'fast', usage.inference_geo === 'us'];
  const searches = countOf((usage.server_tool_use as Raw | undefined)?.web_search_requests);
  const others = passes.filter(isOthers);
  if (!isFast && !isUsOnly && searches + others.length === 0) return { tokens, size, extras: undefined };
  const beside = others.map((pass) => ({ model: String(pass.model), tokens: bucketsIn(pass) }));
  return { tokens, size, extras: { isFast, isUsOnly, searches, beside } };
}

/** Adds up recorded requests at their own models' prices, as Claude Code's ledger does. */
export function recordedBill(requests: Iterable<Usage & { model: string }>, find: (name: string) => Model | undefined) {
  const bill = { requests: 0, unlisted: 0, tokens: NO_TOKENS, byBucket: NO_TOKENS, searchesUsd: 0, fastUsd: 0 };
  function add(name: string, tokens: Tokens, factor: number) {
    const { usd } = priceRequest(find(name), { purpose: 'step', model: name, tokens });
    bill.tokens = addTokens(bill.tokens, tokens);
    bill.byBucket = addTokens(bill.byBucket, factor === 1 ? usd : bucketsOf((bucket) => usd[bucket] * factor));
    return total(usd) * factor;
  }

  for (const { model, tokens, extras } of requests) {
    const fastFactor = extras?.isFast ? (find(model)?.fastFactor ?? 1) : 1;
    const placeFactor = extras?.isUsOnly ? US_ONLY_FACTOR : 1;
    const usd = add(model, tokens, fastFactor * placeFactor);
    bill.requests += 1;
    bill.unlisted += Number(find(model)?.priceSource !== 'listed');
    bill.fastUsd += usd - usd / fastFactor;
    bill.searchesUsd += SEARCH_USD * (extras?.searches ?? 0);
    for (const pass of extras?.beside ?? []) add(pass.model, pass.tokens, placeFactor);
  }
  return bill;
}
