import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parsePricingPage } from '../../src/live/price-check';
import { anyText, holds } from '../rig/properties';
import { DEEP } from '../rig/ratings';
import { EVENING, HOUR, STORE, simulate, VARIABLES } from '../rig/simulated';

const HEADER =
  '| Model | Base input tokens | 5m cache writes | 1h cache writes | Cache hits and refreshes | Output tokens |';
const row = (name, input) =>
  `| ${name} | ${[1, 1.25, 2, 0.1, 5].map((share) => ` $${+(input * share).toFixed(4)} / MTok  `).join('|')}|`;
const pageOf = (rows, header = HEADER) =>
  [
    '# Pricing',
    '## Model pricing',
    '',
    header,
    '| --- | --- |',
    ...rows,
    '',
    '### Batch',
    HEADER,
    row('Claude Opus 5.6', 1),
  ].join('\n');

const PAGE = pageOf([
  row('Claude Opus 5.6', 8).replace('MTok', 'MTok<sup>2</sup>'),
  row('Claude Sonnet 5.7 ([new](https://example.invalid/a_(b)))', 2),
  row('Claude Haiku 5.5 (for prompts up to 100,000 tokens)', 0.2),
  row('Claude Haiku 5.5 (for prompts over 100,000 tokens)', 0.8),
  '| Claude Comet 1 | ask us |',
]);

test('reads the first table, with its footnotes, links and tiers', () => {
  expect(parsePricingPage(PAGE)).toEqual([
    { family: 'opus', version: '5.6', rates: { input: 8, write5m: 10, write1h: 16, read: 0.8, output: 40 } },
    expect.objectContaining({ family: 'sonnet', version: '5.7' }),
    expect.objectContaining({ version: '5.5', tier: { aboveTokens: 100_000, factor: 4 } }),
  ]);
});

test('no-break spaces in a cell read as spaces', () => {
  expect(parsePricingPage(PAGE.replaceAll(' / ', '\u00a0/\u00a0'))).toEqual(parsePricingPage(PAGE));
});

test('any prices come back, in either header and with any line ends', () => {
  const titled =
    '| Model | Base Input Tokens | 5m Cache Writes | 1h Cache Writes | Cache Hits & Refreshes | Output Tokens |';
  holds(
    fc.integer({ min: 1, max: 9000 }),
    fc.constantFrom(HEADER, titled),
    fc.constantFrom('\n', '\r\n'),
    (cents, header, end) => {
      const page = `\uFEFF${pageOf([row('Claude Opus 6', cents / 100)], header).replaceAll('\n', end)}`;
      expect(parsePricingPage(page)).toMatchObject([{ version: '6', rates: { input: cents / 100 } }]);
    },
  );
});

test('a page with any price garbled is refused whole', () =>
  holds(anyText, (text) => {
    expect(() => parsePricingPage(PAGE.replace('$10 / MTok', `?${text.replace(/[|\n]/g, '')}`))).toThrow('opus 5.6');
    expect(() => parsePricingPage(text)).toThrow();
  }));

/** A session whose host answers every fetch with the page. */
async function withPage(page, { variables, ...setup } = {}) {
  const fetched = [];
  async function* fetch(url) {
    fetched.push(url);
    yield { text: await page };
    return { ok: true };
  }
  const host = { fetch, variables: async () => ({ ...VARIABLES, ...variables }) };
  return { ...(await simulate({ ...setup, host })), fetched };
}

test('/rightsize prices merges the page into the store, and later sessions price by it', async () => {
  const { command, world } = await withPage(PAGE);
  expect(await command('prices')).toMatch(
    /^New prices for Opus 5\.6, Sonnet 5\.7, Haiku 5\.5\.[\s\S]*Fable 5\.2 +\$8 /,
  );
  const later = await simulate({ disk: world.disk });
  await later.prompt({ rating: DEEP });
  expect(later.world.records()[0].spend.at(-1).usd.write1h).toBeCloseTo(2.4);
});

test('a page that does not parse changes nothing', async () => {
  const { command, world } = await withPage('<html>');
  expect(await command('prices')).toContain('Nothing was changed');
  expect(world.disk.exists(`${STORE}/prices.json`)).toBe(false);
});

test.for([
  ['by default', {}, 1],
  ['under priceCheck: off', { options: { priceCheck: 'off' } }, 0],
  ['without nonessential traffic', { variables: { noTraffic: '1' } }, 0],
])('the monthly check %s, with a page that never comes, holds no prompt', async ([, setup, checks]) => {
  const { prompt, fetched, world } = await withPage(new Promise(() => {}), {
    ...setup,
    atMs: EVENING + 400 * 24 * HOUR,
  });
  await prompt();
  await prompt();
  expect([fetched.length, world.of('step').length]).toEqual([checks, 2]);
});
