import * as z from 'zod/mini';
import { fetchText } from '../host/fetch';
import { FAMILIES, parseModelId } from '../pricing/model-id';
import { CATALOG, findModel, PRICES_AS_OF } from '../pricing/models';
import { bucketsOf, type Tokens } from '../pricing/tokens';
import type { Uses } from '../settings/uses';
import type { Store } from '../store/store';
import { DAY_MS } from '../text/format';
import { amount, counter, listOf } from '../text/shapes';

const PAGE = 'https://platform.claude.com/docs/en/about-claude/pricing.md';
const FILE = '/prices.json';
const BOUNDS = { timeoutMs: 10_000, maxChars: 1_000_000 };
const CHECK_EVERY_MS = 30 * DAY_MS;

const figure = amount.check(z.positive());
const pagePriceSchema = z.object({
  family: z.enum(FAMILIES),
  version: z.string(),
  rates: z.object({ input: figure, write5m: figure, write1h: figure, read: figure, output: figure }),
  tier: z.optional(z.object({ aboveTokens: figure, factor: figure })),
});
type PagePrice = z.infer<typeof pagePriceSchema>;

const COLUMNS: Record<keyof Tokens, RegExp> = {
  input: /^(?:base )?input/i,
  write5m: /^5 ?m.* writes?/i,
  write1h: /^1 ?h.* writes?/i,
  read: /^cache (?:hits?|reads?)/i,
  output: /^output/i,
};
const PRICE = /^\$(\d+(?:\.\d+)?) ?\/ ?MTok$/i;
const OVER = /\bover ([\d,]+) tokens/i;

const cellsOf = (line: string) =>
  line
    .replace(/<sup>.*?<\/sup>|[*\\]/gi, '')
    .split('|')
    .slice(1)
    .map((cell) => cell.replace(/\s+/g, ' ').trim());

/** The first table under the heading. Later tables repeat the names at other prices. */
function tableOf(page: string) {
  const lines = page.split('\n').map((line) => line.trim());
  const start = lines.findIndex((line) => /^## +model pricing$/i.test(line));
  const section = start < 0 ? [] : lines.slice(start + 1);
  const end = section.findIndex((line) => line.startsWith('#'));
  const rows = (end < 0 ? section : section.slice(0, end)).filter((line) => line.startsWith('|')).map(cellsOf);
  const nextHeader = rows.findIndex(([name = ''], at) => at > 0 && /^model$/i.test(name));
  return nextHeader < 0 ? rows : rows.slice(0, nextHeader);
}

const isPlausible = ({ read, input, write5m, write1h, output }: Tokens) =>
  read > 0 && read < input && input <= write5m && write5m <= write1h && input <= output;

/** The prices on Anthropic's pricing page. Throws, naming the cause, unless every row for a known family can be read. */
export function parsePricingPage(page: string): PagePrice[] {
  const [header = [], ...rows] = tableOf(page);
  const columns = bucketsOf((bucket) => header.findIndex((title) => COLUMNS[bucket].test(title)));
  const prices = new Map<string, PagePrice>();
  const dearer = new Map<string, { aboveTokens: number; input: number }>();

  for (const cells of rows) {
    const [name = ''] = cells;
    const { family, version } = parseModelId(name) ?? {};
    if (!family || !version) continue;
    const key = `${family} ${version}`;
    const rates = bucketsOf((bucket) => Number(PRICE.exec(cells[columns[bucket]] ?? '')?.[1]));
    if (!isPlausible(rates)) throw new Error(`the row for ${key} does not read as prices`);
    const above = OVER.exec(name)?.[1];
    if (above) dearer.set(key, { aboveTokens: Number(above.replaceAll(',', '')), input: rates.input });
    else if (!prices.has(key)) prices.set(key, { family, version, rates });
  }
  if (prices.size === 0) throw new Error('it has no table of model prices');
  return [...prices].map(([key, price]) => {
    const tier = dearer.get(key);
    return tier ? { ...price, tier: { aboveTokens: tier.aboveTokens, factor: tier.input / price.rates.input } } : price;
  });
}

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
