const ADVICE_TOKENS = 1500;
const SEARCH = { requests: 8, resultTokens: 30_000 };

const NO_WRITES = {
  cache_creation_input_tokens: 0,
  cache_creation: { ephemeral_5m_input_tokens: 0, ephemeral_1h_input_tokens: 0 },
};

/** The model starts, the advisor reads all of the conversation uncached, and the model goes on. The totals are the model's own. */
export function withAdvice(usage, model) {
  const cached = usage.cache_read_input_tokens + usage.cache_creation_input_tokens;
  const read = { ...NO_WRITES, input_tokens: usage.input_tokens + cached, cache_read_input_tokens: 0 };
  const last = { ...usage, ...NO_WRITES, input_tokens: usage.input_tokens + 20, cache_read_input_tokens: cached };
  return {
    ...usage,
    input_tokens: usage.input_tokens + last.input_tokens,
    cache_read_input_tokens: usage.cache_read_input_tokens + cached,
    output_tokens: 2 * usage.output_tokens,
    iterations: [
      { ...usage, type: 'message' },
      { ...read, type: 'advisor_message', model, output_tokens: ADVICE_TOKENS },
      { ...last, type: 'message' },
    ],
  };
}

export const withSearches = (usage) => ({
  ...usage,
  input_tokens: usage.input_tokens + SEARCH.resultTokens,
  server_tool_use: { web_search_requests: SEARCH.requests },
});

export const adviceBlocks = (id) => [
  { type: 'server_tool_use', id, name: 'advisor', input: {} },
  { type: 'advisor_tool_result', tool_use_id: id, content: { type: 'advisor_result', text: 'Carry on.' } },
];
