import type { Takes } from '../live/mod';
import { FAMILIES, labelOf } from '../pricing/model-id';
import { PRICE_NOTES } from '../pricing/models';
import { grid, page } from '../text/page';

const rate = (usd: number) => `$${Number(usd.toFixed(3))}`;

export async function prices({ host, billing, priceCheck }: Takes<'host' | 'billing' | 'priceCheck'>) {
  const news = await priceCheck.refresh().then(
    (changed) =>
      changed.length > 0 ? `New prices for ${changed.map(labelOf).join(', ')}.` : 'The pricing page has nothing new.',
    (error) =>
      `The pricing page could not be read (${error instanceof Error ? error.message : error}). Nothing was changed.`,
  );
  const names = [await host.model(), ...FAMILIES.toReversed()];
  const models = new Map(names.flatMap((name) => billing.find(name) ?? []).map((model) => [model.key, model]));
  const rows = [...models.values()].map(({ key, rates, priceSource }) => [
    labelOf(key),
    ...[rates.input, rates.write5m, rates.write1h, rates.read, rates.output].map(rate),
    PRICE_NOTES[priceSource],
  ]);
  const legend = 'For a million tokens. 5 min and 1 h are writes to a cache of that life.';
  return page(news, '', grid([['', 'Input', '5 min', '1 h', 'Read', 'Output'], ...rows]), legend);
}
