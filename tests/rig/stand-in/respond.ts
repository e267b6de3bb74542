import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { adviceBlocks } from './server-tools';

const ERROR_TYPES = {
  400: 'invalid_request_error',
  403: 'permission_error',
  404: 'not_found_error',
  429: 'rate_limit_error',
  529: 'overloaded_error',
};

/** A line that drops sooner may be gone before Claude Code has read any of it, and then no ledger has the request. */
const CUT_AFTER_MS = 150;

const newId = (prefix) => `${prefix}_${randomUUID().replaceAll('-', '')}`;

export function sendJson(response, status, value) {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(value));
}

export function sendError(response, status) {
  const error = { type: ERROR_TYPES[status] ?? 'api_error', message: `Scripted fault ${status}` };
  sendJson(response, status, { type: 'error', error });
}

export function messageOf(model, reply, usage) {
  const content = [
    ...(reply.thinking ? [{ type: 'thinking', thinking: reply.thinking, signature: 'stand-in' }] : []),
    ...(reply.advisor ? adviceBlocks(newId('srvtoolu')) : []),
    ...(reply.text ? [{ type: 'text', text: reply.text }] : []),
    ...(reply.tools ?? []).map((tool) => ({ type: 'tool_use', id: newId('toolu'), ...tool })),
  ];
  const stop_reason = reply.stopReason ?? (reply.tools ? 'tool_use' : 'end_turn');
  return {
    id: newId('msg'),
    type: 'message',
    role: 'assistant',
    model,
    content,
    stop_reason,
    stop_details: reply.stopDetails,
    usage,
  };
}

function piecesOf(block) {
  if (block.type === 'text') return [{ text: '' }, { type: 'text_delta', text: block.text }];
  if (block.type === 'advisor_tool_result') return [{}];
  if (block.type.endsWith('tool_use')) {
    return [{ input: {} }, { type: 'input_json_delta', partial_json: JSON.stringify(block.input) }];
  }
  return [
    { thinking: '', signature: '' },
    { type: 'thinking_delta', thinking: block.thinking },
    { type: 'signature_delta', signature: block.signature },
  ];
}

/** Streams a message. After its thinking and the next block's text it waits for `pause`, and drops the line if `isCut`. */
export async function streamMessage(response, message, { pause, isCut }) {
  const send = (type, data) =>
    new Promise((sent) => response.write(`event: ${type}\ndata: ${JSON.stringify({ type, ...data })}\n\n`, sent));
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  await send('message_start', { message: { ...message, content: [], stop_reason: null } });
  for (const [index, block] of message.content.entries()) {
    const [empty, ...deltas] = piecesOf(block);
    await send('content_block_start', { index, content_block: { ...block, ...empty } });
    for (const delta of deltas) await send('content_block_delta', { index, delta });
    if (block.type !== 'thinking') {
      await pause;
      if (isCut) return sleep(CUT_AFTER_MS).then(() => response.socket?.end());
    }
    await send('content_block_stop', { index });
  }
  // Claude Code takes a fork's input counts from this event alone, so it carries the whole usage.
  await send('message_delta', {
    delta: { stop_reason: message.stop_reason, stop_details: message.stop_details },
    usage: message.usage,
  });
  await send('message_stop');
  response.end();
}
