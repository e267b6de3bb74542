import prices from '../../../prices.json';

// The stand-in shares the table with the plugin but none of its code, so that each checks the other.

function rowOf(model) {
  const [, family, major, minor] = /(fable|opus|sonnet|haiku)-(\d+)(?:-(\d)\b)?/.exec(model) ?? [];
  const rows = prices.models.filter((row) => row.family === family);
  return rows.find((row) => row.version === (minor ? `${major}.${minor}` : major)) ?? rows[0] ?? prices.models[0];
}

export const effortKeepsCache = (model) => rowOf(model).effort?.keepsCache;

const SEARCH_USD = 0.01;

function tokensCharge(model, usage) {
  const { rates, tier } = rowOf(model);
  const promptTokens = usage.input_tokens + usage.cache_read_input_tokens + usage.cache_creation_input_tokens;
  const microUsd =
    usage.input_tokens * rates.input +
    usage.cache_read_input_tokens * rates.read +
    usage.cache_creation.ephemeral_5m_input_tokens * rates.write5m +
    usage.cache_creation.ephemeral_1h_input_tokens * rates.write1h +
    usage.output_tokens * rates.output;
  return (
    (microUsd * (usage.speed === 'fast' ? 2 : 1) * (tier && promptTokens > tier.aboveTokens ? tier.factor : 1)) / 1e6
  );
}

/** Each iteration of a request with a server tool is billed by itself, an advisor's at its own model's prices. */
export function charge(model, usage) {
  const searchesUsd = SEARCH_USD * (usage.server_tool_use?.web_search_requests ?? 0);
  return (usage.iterations ?? [usage]).reduce(
    (sum, each) => sum + tokensCharge(each.model ?? model, each),
    searchesUsd,
  );
}
