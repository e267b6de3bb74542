import { CATALOG, findModel, PRICES_AS_OF, type Row } from '../pricing/models';
import { type PagePrice, parsePricingPage } from '../pricing/page';
import { type App, prefer } from './app';
import { fetchText } from './fetch';

const PAGE = 'https://platform.claude.com/docs/en/about-claude/pricing.md';
const BOUNDS = { timeoutMs: 10_000, maxChars: 1_000_000 };
const CHECK_EVERY_MS = 30 * 86_400_000;

const keyOf = ({ family, version }: PagePrice) => `${family}-${version}`;

/** The page drops rows, so it adds to what is known. A new version takes its other facts from its nearest relative. */
function withPrices(rows: readonly Row[], prices: readonly PagePrice[]): Row[] {
  const added = prices.flatMap((price) => {
    const like = findModel({ ...CATALOG, rows }, keyOf(price));
    return like ? [{ windowTokens: like.windowTokens, effort: like.effort, ...price }] : [];
  });
  return [...new Map([...rows, ...added].map((row) => [keyOf(row), row])).values()];
}

/** Prices that were read before this release's own table was made are stale. */
export async function loadPrices(app: App) {
  const { readAtMs, prices } = await app.store.prices();
  if (readAtMs >= Date.parse(PRICES_AS_OF)) app.catalog = { ...app.catalog, rows: withPrices(CATALOG.rows, prices) };
}

/** Reads the pricing page into the store. Gives the models whose price is new, and changes nothing if it throws. */
export async function refreshPrices(app: App) {
  const fresh = parsePricingPage(await fetchText(app.host, PAGE, {}, BOUNDS));
  const [{ prices }, readAtMs] = await Promise.all([app.store.prices(), app.host.now()]);
  const merged = new Map([...prices, ...fresh].map((price) => [keyOf(price), price]));
  await app.store.savePrices({ readAtMs, prices: [...merged.values()] });
  const figures = (price?: PagePrice) =>
    JSON.stringify([price?.rates, price?.tier?.aboveTokens, price?.tier?.factor.toFixed(3)]);
  const changed = fresh.filter(
    (price) => figures(price) !== figures(app.catalog.rows.find((row) => keyOf(row) === keyOf(price))),
  );
  app.catalog = { ...app.catalog, rows: withPrices(CATALOG.rows, [...merged.values()]) };
  return changed.map(keyOf);
}

/** Runs between turns. A page that cannot be had or read waits for next month, or for `/rightsize prices`. */
export async function checkPricesMonthly(app: App, nowMs: number) {
  const lastMs = Math.max(app.session.preferences.pricesCheckedAtMs, Date.parse(PRICES_AS_OF));
  if (app.settings.priceCheck === 'off' || app.isOffline || nowMs - lastMs < CHECK_EVERY_MS) return;
  await prefer(app, () => ({ pricesCheckedAtMs: nowMs }));
  refreshPrices(app).catch(() => undefined);
}
