import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

/** A web server on loopback for the length of a test. `received` has the body of each request. */
export async function startSite(respond) {
  const received = [];
  const server = createServer(async (request, response) => {
    received.push(await text(request));
    respond(response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return { url: `http://127.0.0.1:${server.address().port}/`, received };
}
