import { createHash } from 'node:crypto';
import { blocksOf, effortOf } from './request';

const LOOKBACK_BLOCKS = 20;
const MIN_CACHED_TOKENS = 1024;
const CHARS_PER_TOKEN = 4;
const IMAGE_TOKENS = 1500;
const LIFE_MS = { '5m': 300_000, '1h': 3_600_000 };

/** Every prefix of a request, in the order the API caches: tools, system, messages. */
function prefixesOf(body, isEffortInKey) {
  const hash = createHash('sha256').update(body.model);
  const prefixes = [];
  let tokens = 0;
  const add = (place, { cache_control, ...block }) => {
    const text = JSON.stringify(block);
    tokens += block.type === 'image' ? IMAGE_TOKENS : Math.ceil(text.length / CHARS_PER_TOKEN);
    const key = hash.update(place).update(text).copy().digest('base64');
    prefixes.push({ key, tokens, ttl: cache_control && (cache_control.ttl ?? '5m') });
  };
  for (const tool of body.tools ?? []) add('tool', tool);
  for (const block of blocksOf(body.system)) {
    // This block differs from request to request, and the API leaves it out of the prompt.
    if (!block.text.startsWith('x-anthropic-billing-header')) add('system', block);
  }
  if (isEffortInKey) hash.update(String(effortOf(body)));
  for (const message of body.messages) {
    if (message.output_config) hash.update(JSON.stringify(message.output_config));
    for (const block of blocksOf(message.content)) add(message.role, block);
  }
  return prefixes;
}

/** The prompt cache: exact prefixes for each model, with lifetimes, renewal on a read, and the lookback. */
export function createCache() {
  const entries = new Map();
  const keep = (key, ttl, nowMs) => entries.set(key, { ttl, expiresAtMs: nowMs + LIFE_MS[ttl] });

  /** Serves a request's input and returns the input side of its `usage`. */
  return function serve(body, { nowMs, isEffortInKey = false }) {
    const prefixes = prefixesOf(body, isEffortInKey);
    const marks = prefixes.flatMap((prefix, at) => (prefix.ttl && prefix.tokens >= MIN_CACHED_TOKENS ? [at] : []));
    // A mark finds only an entry that was written for as long a life as its own.
    const finds = (mark, at, entry) =>
      mark >= at && mark - at < LOOKBACK_BLOCKS && LIFE_MS[entry.ttl] >= LIFE_MS[prefixes[mark].ttl];
    const hits = prefixes.filter(({ key }, at) => {
      const entry = entries.get(key);
      return entry?.expiresAtMs > nowMs && marks.some((mark) => finds(mark, at, entry));
    });
    for (const { key } of hits) keep(key, entries.get(key).ttl, nowMs);

    const read = hits.at(-1)?.tokens ?? 0;
    const written = { '5m': 0, '1h': 0 };
    let cached = read;
    for (const { key, ttl, tokens } of marks.map((at) => prefixes[at])) {
      if (!hits.some((hit) => hit.key === key)) keep(key, ttl, nowMs);
      written[ttl] += Math.max(0, tokens - cached);
      cached = Math.max(cached, tokens);
    }
    return {
      input_tokens: prefixes.at(-1).tokens - cached,
      cache_read_input_tokens: read,
      cache_creation_input_tokens: written['5m'] + written['1h'],
      cache_creation: { ephemeral_5m_input_tokens: written['5m'], ephemeral_1h_input_tokens: written['1h'] },
    };
  };
}
