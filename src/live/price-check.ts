import * as z from 'zod/mini';
import { fetchText } from '../host/fetch';
import { CATALOG, findModel, PRICES_AS_OF } from '../pricing/models';
import { type PagePrice, pagePriceSchema, parsePricingPage } from '../pricing/page';
import type { Uses } from '../settings/uses';
import type { Store } from '../store/store';
import { DAY_MS } from '../text/format';
import { counter, listOf } from '../text/shapes';

const PAGE = 'https://platform.claude.com/docs/en/about-claude/pricing.md';
const FILE = '/prices.json';
const BOUNDS = { timeoutMs: 10_000, maxChars: 1_000_000 };
const CHECK_EVERY_MS = 30 * DAY_MS;

const fileSchema = z.object({ readAtMs: counter, prices: listOf(pagePriceSchema) });
const nameOf = ({ family, version }: PagePrice) => `${family}-${version}`;
/** Keeps the last row for each model. The page drops old models, so its rows are added to the known ones. */
const merged = <T extends PagePrice>(rows: readonly T[]) => [
  ...new Map(rows.map((row) => [nameOf(row), row])).values(),
];

/** A new version takes its other facts from its nearest relative. */
function rowsWith(prices: readonly PagePrice[]) {
  const added = prices.flatMap((price) => {
    const like = findModel(CATALOG, nameOf(price));
    if (!like) return [];
    return [{ windowTokens: like.windowTokens, effort: like.effort, fastFactor: like.fastFactor, ...price }];
  });
  return merged([...CATALOG.rows, ...added]);
}

type Given = Uses<'fetch' | 'after' | 'now', 'priceCheck', 'preferences' | 'billing'>;

export function createPriceCheck({ host, settings, preferences, billing }: Given, store: Store, isOffline: boolean) {
  const stored = preferences.own({ pricesCheckedAtMs: counter });

  /** Reads the pricing page into the store. Gives the models whose price is new, and changes nothing if it throws. */
  async function refresh() {
    const fresh = parsePricingPage(await fetchText(host, PAGE, {}, BOUNDS));
    const [known, readAtMs] = await Promise.all([store.read(FILE, fileSchema), host.now()]);
    const prices = merged([...known.prices, ...fresh]);
    await store.write(FILE, { readAtMs, prices });
    const figures = (price?: PagePrice) =>
      JSON.stringify([price?.rates, price?.tier?.aboveTokens, price?.tier?.factor.toFixed(3)]);
    const { rows } = billing.catalog();
    billing.useRows(rowsWith(prices));
    return fresh
      .filter((price) => figures(price) !== figures(rows.find((row) => nameOf(row) === nameOf(price))))
      .map(nameOf);
  }

  return {
    refresh,
    /** Prices that were read before this release's own table was made are stale. */
    async load() {
      const { readAtMs, prices } = await store.read(FILE, fileSchema);
      if (readAtMs >= Date.parse(PRICES_AS_OF)) billing.useRows(rowsWith(prices));
    },
    /** Runs between turns. A page that cannot be had or read waits for next month, or for `/rightsize prices`. */
    async checkMonthly(nowMs: number) {
      const lastMs = Math.max(stored.get().pricesCheckedAtMs, Date.parse(PRICES_AS_OF));
      if (settings.priceCheck === 'off' || isOffline || nowMs - lastMs < CHECK_EVERY_MS) return;
      await stored.change(() => ({ pricesCheckedAtMs: nowMs }));
      refresh().catch(() => undefined);
    },
  };
}
