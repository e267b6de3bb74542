export const blocksOf = (content = []) => (typeof content === 'string' ? [{ type: 'text', text: content }] : content);

export const textOf = (content) =>
  blocksOf(content)
    .map((block) => block.text ?? '')
    .join('\n');

/** The effort in force: that of the last system message that sets one, else the request's own. */
export const effortOf = (body) =>
  (body.messages.findLast((message) => message.role === 'system' && message.output_config?.effort) ?? body)
    .output_config?.effort;

/** `step` is a request of a turn, `search` that of the WebSearch tool, `side` another of Claude Code's own, such as a title. */
export function kindOf(body) {
  if (body.tools?.some(({ type }) => type?.startsWith('web_search'))) return 'search';
  if (!body.tools?.length) return textOf(body.system).includes('rightsize') ? 'rating' : 'side';
  if (textOf(body.messages.findLast(({ role }) => role === 'user').content).includes('Respond with TEXT ONLY'))
    return 'compact';
  return body.max_tokens === 1 ? 'ping' : 'step';
}

/** What came back from the tool calls of a request's conversation. */
export const toolResults = ({ body }) =>
  body.messages
    .flatMap(({ content }) => (Array.isArray(content) ? content : []))
    .filter(({ type }) => type === 'tool_result');
