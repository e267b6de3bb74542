import * as z from 'zod/mini';
import table from '../../prices.json';
import { type Effort, effortSchema, isBelow } from './effort';
import type { Drift } from './ledger';
import { compareVersions, type Family, isWeaker, labelOf, parseModelId } from './model-id';
import { bucketsOf, type Price, type Tokens } from './tokens';

export type Row = Price & {
  family: Family;
  version: string;
  windowTokens: number;
  /** What fast mode multiplies the price by, on a model that has it. */
  fastFactor?: number;
  /** Absent on a model that takes no effort. */
  effort?: { default: Effort; highest: Effort; keepsCache: boolean; holdsUpAtLow: boolean };
};

export type Model = Row & {
  /** The effort is sent with a message, so Claude Code sends a new level only with a step that has input. */
  isEffortPerMessage: boolean;
  /** What a request calls it: an alias or an id. */
  name: string;
  /** `opus-5.6`, however it is named. */
  key: string;
  isListed: boolean;
  /** A version without a row is priced as its `family`. `ledger` follows a steady difference in Claude Code's own. */
  priceSource: 'listed' | 'family' | 'ledger';
};

/** A model at an effort: where a request runs. */
export type Target = { model: Model; effort?: Effort };

/** A `Target` with the model given by its name in the request. */
export const modelEffortSchema = z.object({ model: z.string(), effort: z.optional(effortSchema) });
export type ModelEffort = z.infer<typeof modelEffortSchema>;

export const namesOf = ({ model, effort }: Target): ModelEffort => ({ model: model.name, effort });
export const isSame = (a: ModelEffort, b: ModelEffort) => a.model === b.model && a.effort === b.effort;
/** Whether `names` is a weaker model, or a lower effort on a model that is no stronger. */
export function isLess(names: ModelEffort, than: ModelEffort) {
  const own = parseModelId(names.model)?.family;
  const other = parseModelId(than.model)?.family;
  if (own && other && own !== other) return isWeaker(own, other);
  return Boolean(names.effort && than.effort && isBelow(names.effort, than.effort));
}

export const modelWords = ({ model, effort }: ModelEffort) =>
  `${labelOf(model)}${effort ? ` at ${effort} effort` : ''}`;

export const PRICES_AS_OF = table.asOf;
export const CATALOG = {
  rows: table.models as readonly Row[],
  /** The ids that names are known to stand for. */
  ids: {} as Readonly<Record<string, string>>,
  /** By model key. */
  drifts: {} as Readonly<Record<string, Drift>>,
  /** Aliases lag on cloud providers. */
  isCloud: false,
  /** The families for which Claude Code has been told to cache nothing. */
  uncached: [] as readonly Family[],
  /** Off Anthropic's own API, a change of effort rewrites the cache on every model. */
  doesEffortRewriteCache: false,
};
export type Catalog = typeof CATALOG;

export const PRICE_NOTES = {
  listed: '',
  family: 'priced as its family',
  ledger: "by Claude Code's ledger",
  guess: 'at a guessed price',
  estimate: 'with an estimate for a rating that was given up',
};

const LONG_WINDOW_TOKENS = 1_000_000;

/** Gives undefined for a name of no known family, whose price and strength cannot be told. */
export function findModel(catalog: Catalog, name: string): Model | undefined {
  const id = parseModelId((Object.hasOwn(catalog.ids, name) && catalog.ids[name]) || name);
  if (!id) return undefined;
  const version = id.version ?? table.aliases[catalog.isCloud ? 'cloud' : 'direct'][id.family];
  const rows = catalog.rows
    .filter((row) => row.family === id.family)
    .sort((a, b) => compareVersions(b.version, a.version));
  const row = rows.find((other) => compareVersions(other.version, version) <= 0) ?? rows.at(-1);
  if (!row) return undefined;
  const isListed = row.version === version;
  const key = `${id.family}-${version}`;
  const factor = catalog.drifts[key]?.factor ?? 1;
  // With no cache, all that would have been read or written is input.
  const billedAs = (bucket: keyof Tokens) =>
    bucket !== 'output' && catalog.uncached.includes(id.family) ? 'input' : bucket;
  return {
    ...row,
    name,
    version,
    key,
    isListed,
    rates: bucketsOf((bucket) => row.rates[billedAs(bucket)] * factor),
    priceSource: factor !== 1 ? 'ledger' : isListed ? 'listed' : 'family',
    isEffortPerMessage: row.effort?.keepsCache ?? false,
    windowTokens: id.hasLongWindow || parseModelId(name)?.hasLongWindow ? LONG_WINDOW_TOKENS : row.windowTokens,
    effort: row.effort && {
      ...row.effort,
      keepsCache: row.effort.keepsCache && !catalog.doesEffortRewriteCache,
      holdsUpAtLow: row.effort.holdsUpAtLow && isListed,
    },
  };
}
