import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { createCache } from './cache';
import { charge, effortKeepsCache } from './rates';
import { effortOf, kindOf } from './request';
import { messageOf, sendError, sendJson, streamMessage } from './respond';
import { createScript } from './script';
import { withAdvice, withSearches } from './server-tools';

const OUTPUT_TOKENS = { step: 400, rating: 70, ping: 1, compact: 3000, side: 10, search: 500 };
/** Real replies begin with a thinking block. A step can leave it out with `thinking: ''`. */
const THOUGHT = 'One thing at a time.';

function rateLimitHeaders(windows, billUsd) {
  const prefix = 'anthropic-ratelimit-unified';
  return Object.entries(windows).flatMap(([name, { utilization, resetsInS }]) => [
    [`${prefix}-status`, 'allowed'],
    [
      `${prefix}-${name}-utilization`,
      typeof utilization === 'function'
        ? (Math.floor(100 * utilization(billUsd)) / 100).toFixed(2)
        : String(utilization),
    ],
    [`${prefix}-${name}-reset`, String(Math.round(Date.now() / 1000) + resetsInS)],
  ]);
}

/**
 * A Messages API on loopback that answers from a script and bills as the real one does.
 *
 * - `rateLimits`: `{ '5h' | '7d': { utilization, resetsInS } }`, sent as a subscription's headers. The share
 *   may be a function of the bill so far, and is then sent in whole percent.
 * - `speed`: `'fast'` reports every step as run in fast mode.
 * - `geo`: `'us'` reports every request as run in the US only. The stand-in's own bill leaves that out.
 * - `isGateway`: an effort change rewrites the cache on every model.
 * - `stepOutputTokens(request)`: how much a step writes; the same on every model and effort unless given.
 */
export async function startStandIn({ rateLimits = {}, isGateway = false, stepOutputTokens, speed, geo } = {}) {
  const script = createScript();
  const serve = createCache();
  const requests = [];
  const strays = [];
  const faults = [];
  let skewMs = 0;
  const billUsd = () => requests.reduce((sum, request) => sum + request.usd, 0);

  function takeFault(request) {
    const fault = faults.find(({ when, times }) => times > 0 && when(request));
    if (fault) fault.times -= 1;
    return fault ?? {};
  }

  async function answer(body, response, arrivedAt) {
    const { model } = body;
    const request = { kind: kindOf(body), model, effort: effortOf(body), body, arrivedAt, usd: 0 };
    requests.push(request);
    const fault = takeFault(request);
    request.isCut = fault.cuts;
    request.isRefused = fault.reply?.stopReason === 'refusal';
    request.status = fault.status ?? (body.thinking?.budget_tokens >= body.max_tokens ? 400 : 200);
    for (const [name, value] of rateLimitHeaders(rateLimits, billUsd())) response.setHeader(name, value);
    if (request.status !== 200) return sendError(response, request.status);
    // A rating is billed though nobody waits for it. No ledger has a step that hangs, so that one is left out.
    if (fault.hangs && request.kind !== 'rating') return;

    const reply = script.replyTo(request.kind, body);
    const isEffortInKey = isGateway || !effortKeepsCache(model);
    const output_tokens =
      reply.outputTokens || (request.kind === 'step' && stepOutputTokens?.(request)) || OUTPUT_TOKENS[request.kind];
    const usage = {
      ...serve(body, { nowMs: Date.now() + skewMs, isEffortInKey }),
      output_tokens,
      speed: request.kind === 'step' ? speed : undefined,
      inference_geo: geo,
    };
    request.usage = reply.advisor
      ? withAdvice(usage, reply.advisor)
      : request.kind === 'search'
        ? withSearches(usage)
        : usage;
    request.usd = charge(model, request.usage);
    if (fault.hangs) return;
    const thinks = request.kind === 'step' && body.thinking && body.thinking.type !== 'disabled';
    const message = messageOf(model, { thinking: thinks && THOUGHT, ...reply, ...fault.reply }, request.usage);
    await reply.wait;
    if (body.stream) await streamMessage(response, message, { pause: reply.pause, isCut: fault.cuts });
    else sendJson(response, 200, message);
    request.answeredAt = performance.now();
  }

  const server = createServer(async (incoming, response) => {
    const arrivedAt = performance.now();
    const isMessages = incoming.method === 'POST' && incoming.url.split('?')[0] === '/v1/messages';
    if (!isMessages) strays.push(incoming.url);
    if (!isMessages) return sendError(response, 404);
    // A client that is interrupted may hang up while it still sends.
    const body = await json(incoming).catch(() => undefined);
    if (body) await answer(body, response, arrivedAt);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${server.address().port}`,
    requests,
    /** The paths of requests for anything but a message. */
    strays,
    script: script.add,
    /** Makes matching requests fail: `{ status }`, `{ hangs }`, `{ cuts }` or `{ reply }`, for `times` requests. */
    fail: (when, fault) => faults.push({ when, times: Infinity, ...fault }),
    /** Ages the cache without waiting. */
    advance: (ms) => {
      skewMs += ms;
    },
    billUsd,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
