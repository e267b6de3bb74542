import type { HttpInit } from 'claude-code';
import type { Host } from './host';

type Bounds = { timeoutMs: number; maxChars: number; interrupt?: AbortSignal };

/** The body of a successful response. Rejects on any other status, and as soon as a bound is exceeded. */
export async function fetchText(
  host: Pick<Host, 'fetch' | 'after'>,
  url: string,
  init: HttpInit,
  { timeoutMs, maxChars, interrupt }: Bounds,
) {
  const request = new AbortController();
  const stop = () => request.abort();
  const deadline = host.after(timeoutMs, stop);
  interrupt?.addEventListener('abort', stop, { once: true });
  try {
    const stream = host.fetch(url, init, request.signal);
    let text = '';
    for (let piece = await stream.next(); ; piece = await stream.next()) {
      if (piece.done && !piece.value.ok) throw new Error(`status ${piece.value.status}`);
      if (piece.done) return text;
      text += piece.value.text ?? '';
      if (text.length > maxChars) throw new Error(`more than ${maxChars} characters`);
    }
  } finally {
    deadline.cancel();
    interrupt?.removeEventListener('abort', stop);
    stop();
  }
}
