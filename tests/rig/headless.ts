import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { textOf } from './stand-in/request';
import { until } from './until';

const STREAMING = ['-p', '--input-format', 'stream-json', '--output-format', 'stream-json', '--verbose'];

/** Claude Code with no terminal: many turns in one process. */
export function startHeadless({ binary, args, sandbox, api }) {
  const child = spawn(binary, [...STREAMING, ...args], { cwd: sandbox.project, env: sandbox.env });
  const closed = once(child, 'close');
  const events = [];
  let errors = '';
  createInterface({ input: child.stdout }).on('line', (line) => events.push(JSON.parse(line)));
  child.stderr.on('data', (data) => {
    errors += data;
  });
  const post = (message) => child.stdin.write(`${JSON.stringify(message)}\n`);
  const results = () => events.filter((event) => event.type === 'result');

  /** Sends a prompt (text, or content blocks) without waiting for its turn. */
  function submit(content, scene) {
    if (scene) api.script(textOf(content), scene);
    post({ type: 'user', message: { role: 'user', content } });
  }

  function result(index) {
    const check = () => {
      if (child.exitCode !== null) throw new Error(`Claude Code exited with ${child.exitCode}: ${errors}`);
      return results()[index];
    };
    return until(check, () => `${errors}\n${JSON.stringify(events.slice(-3))}`);
  }

  return {
    pid: child.pid,
    events,
    submit,
    results,
    result,
    /** Runs one turn, and gives its answer with the requests that reached the API meanwhile. */
    async send(content, scene) {
      const [firstRequest, index] = [api.requests.length, results().length];
      submit(content, scene);
      const { result: text, is_error: isError } = await result(index);
      const requests = api.requests.slice(firstRequest);
      const [steps, ratings, pings] = ['step', 'rating', 'ping'].map((kind) => requests.filter((r) => r.kind === kind));
      return { text, isError, requests, steps, ratings, pings };
    },
    /** What `/rightsize report json` prints. */
    async report() {
      const index = results().length;
      submit('/rightsize report json');
      return JSON.parse((await result(index)).result.replace(/^[^{]*/, ''));
    },
    interrupt: () => post({ type: 'control_request', request_id: randomUUID(), request: { subtype: 'interrupt' } }),
    /** The lines that plugins put in the transcript. */
    notices: () => events.filter((event) => event.subtype === 'ui_log').map((event) => event.text),
    /** Ends its input, as a script does, so that it leaves by itself. */
    async finish() {
      child.stdin.end();
      await closed;
    },
    async close(signal) {
      child.kill(signal);
      await closed;
    },
  };
}
