import type { Mod } from '../live/mod';
import { FAMILIES, labelOf } from '../pricing/model-id';
import { PRICE_NOTES } from '../pricing/models';
import { table } from '../text/format';

const rate = (usd: number) => `$${Number(usd.toFixed(3))}`.padEnd(8);

export async function prices({ host, billing, priceCheck }: Mod) {
  const news = await priceCheck.refresh().then(
    (changed) =>
      changed.length > 0 ? `New prices for ${changed.map(labelOf).join(', ')}.` : 'The pricing page has nothing new.',
    (error) =>
      `The pricing page could not be read (${error instanceof Error ? error.message : error}). Nothing was changed.`,
  );
  const names = [await host.model(), ...FAMILIES.toReversed()];
  const models = new Map(names.flatMap((name) => billing.find(name) ?? []).map((model) => [model.key, model]));
  const rows = [...models.values()].map(({ key, rates, priceSource }) => {
    const figures = [rates.input, rates.write5m, rates.write1h, rates.read, rates.output].map(rate).join('');
    return [labelOf(key), `${figures}${PRICE_NOTES[priceSource]}`] as const;
  });
  return `${news}\n\n${table([['A million', 'input   5 min   1 h     read    output'], ...rows])}`;
}
