import * as z from 'zod/mini';
import { amount } from '../text/shapes';
import { FAMILIES, parseModelId } from './model-id';
import { bucketsOf, type Tokens } from './tokens';

const figure = amount.check(z.positive());
export const pagePriceSchema = z.object({
  family: z.enum(FAMILIES),
  version: z.string(),
  rates: z.object({ input: figure, write5m: figure, write1h: figure, read: figure, output: figure }),
  tier: z.optional(z.object({ aboveTokens: figure, factor: figure })),
});
export type PagePrice = z.infer<typeof pagePriceSchema>;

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
