import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test as base } from 'vitest';
import { createRig } from './rig';
import { bash } from './stand-in/script';
import { until } from './until';

export const AUTOMATIC = { cheaperModel: 'automatic', strongerModel: 'automatic' };

/** `test`, with `open(setup)` for a rig and `start(setup)` for a rig with a headless session. Both close themselves. */
export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: vitest reads a fixture's needs from this pattern
  open: async ({}, use) => {
    const rigs = [];
    await use(async (setup) => {
      rigs.push(await createRig({ options: AUTOMATIC, ...setup }));
      return rigs.at(-1);
    });
    await Promise.all(rigs.map((rig) => rig.close()));
  },
  start: async ({ open }, use) => {
    await use(async (setup) => {
      const rig = await open(setup);
      return { ...rig, ...(await rig.headless()) };
    });
  },
});

/** Where requests ran, as `opus-5-6 low`. */
export const where = (requests) =>
  requests.map(({ model, effort }) => [model.replace(/^claude-|-\d{8}$/g, ''), effort].filter(Boolean).join(' '));

export const times = (count, item) =>
  Array.from({ length: count }, (_, at) => (typeof item === 'function' ? item(at) : item));

/** Steps that each do something different and succeed. */
export const looks = (count) => times(count, (at) => bash(`echo look ${at}`));

/** Text that adds about so many tokens to a conversation. */
export const padding = (tokens) => 'pad '.repeat(tokens);

export const storeOf = (sandbox) => join(sandbox.configDir, 'mods-logs', 'rightsize', 'store');

export function filesIn(folder) {
  if (!existsSync(folder)) return [];
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true });
  return entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));
}

export const recordsIn = (sandbox) =>
  filesIn(join(storeOf(sandbox), 'days'))
    .filter((path) => path.endsWith('.json'))
    .flatMap((path) => JSON.parse(readFileSync(path, 'utf8')).records)
    .sort((a, b) => a.atMs - b.atMs);

/** The stored turns, once so many have ended. */
export function storedTurns(sandbox, count) {
  const ended = () => recordsIn(sandbox).filter((record) => record.type === 'turn' && record.end);
  return until(
    () => ended().length >= count && ended(),
    () => JSON.stringify(recordsIn(sandbox)),
  );
}

/** What stored records say was spent. */
export const recordedUsd = (records) =>
  records.flatMap(({ spend = [] }) => spend.flatMap(({ usd }) => Object.values(usd))).reduce((a, b) => a + b, 0);

/** What came back from the tool calls of a request's conversation. */
export const toolResults = ({ body }) =>
  body.messages
    .flatMap(({ content }) => (Array.isArray(content) ? content : []))
    .filter(({ type }) => type === 'tool_result');
