// A small model of Claude Code, the API's cache and a disk, for tests that run on a mock clock. It imports nothing,
// so that it serves under vitest and under `claude plugin test` alike.

const LIFE_MS = { '5m': 300_000, '1h': 3_600_000 };
const IDS = { haiku: 'claude-haiku-5-5', sonnet: 'claude-sonnet-5-6', opus: 'claude-opus-5-6' };

function createDisk() {
  const files = new Map();
  const under = (folder) => [...files.keys()].filter((path) => path.startsWith(`${folder}/`));
  return {
    files,
    exists: (path) => files.has(path) || under(path).length > 0,
    read(path) {
      if (!files.has(path)) throw new Error(`ENOENT: ${path}`);
      return files.get(path);
    },
    write: (path, text) => void files.set(path, text),
    remove: (path) => void files.delete(path),
    /** Good for a lock: every file that is there is at version 1. */
    writeIf(path, text, version) {
      const isSet = Number(files.has(path)) === version;
      if (isSet) files.set(path, text);
      return { isSet, version: Number(files.has(path)) };
    },
    removeIf: (path) => void files.delete(path),
    rename(from, to) {
      files.set(to, files.get(from));
      files.delete(from);
    },
    list(folder) {
      const names = new Set(under(folder).map((path) => path.slice(folder.length + 1).split('/')[0]));
      return [...names].map((name) => {
        const text = files.get(`${folder}/${name}`);
        return { name, kind: text === undefined ? 'dir' : 'file', size: text?.length ?? 0, mtimeMs: 0, isLink: false };
      });
    },
  };
}

export function createWorld(now, setup = {}) {
  const entries = new Map();
  const world = {
    model: IDS.opus,
    ttl: '1h',
    tokens: 150_000,
    rateLimits: [],
    surfaces: ['terminal'],
    idleCompaction: false,
    disk: createDisk(),
    /** The reply to the next rating, and `'miss'` or `'fail'` for pings that go wrong. */
    rating: undefined,
    pingFault: undefined,
    requests: [],
    ...setup,

    of: (kind) => world.requests.filter((request) => request.kind === kind),

    /** Sends the conversation to a model, and gives the usage. */
    request(kind, name, effort, outputTokens = 400) {
      const model = IDS[name] ?? name;
      const entry = entries.get(model);
      const read = entry?.untilMs > now() ? Math.min(entry.tokens, world.tokens) : 0;
      entries.set(model, { tokens: world.tokens, untilMs: now() + LIFE_MS[world.ttl] });
      world.requests.push({ kind, model, effort, atMs: now(), read, written: world.tokens - read });
      const cache = { cache_read_input_tokens: read, cache_creation_input_tokens: world.tokens - read };
      return { model, input_tokens: 0, output_tokens: outputTokens, ...cache };
    },

    compact() {
      const usage = world.request('compact', world.model, undefined, 3000);
      world.tokens = 30_000;
      entries.clear();
      return usage;
    },

    complete({ from }) {
      const none = { input_tokens: 0, output_tokens: 0, cache_read_input_tokens: 0, cache_creation_input_tokens: 0 };
      const failure = { isAnswered: false, reason: 'api-error', status: 500, error: 'server_error', usage: none };
      if (!from) {
        const usage = { ...none, input_tokens: 400, output_tokens: 70 };
        return world.rating
          ? { isAnswered: true, text: JSON.stringify(world.rating), model: IDS.sonnet, usage }
          : failure;
      }
      if (world.pingFault === 'fail') return failure;
      if (world.pingFault === 'miss') entries.clear();
      const { model, ...usage } = world.request('ping', world.model, undefined, 1);
      return { isAnswered: true, text: '.', model, usage };
    },

    usage() {
      const category = (name, tokens, kind, color) => ({ name, tokens, kind, color, isDeferred: false });
      const categories = [
        category('System tools', 14_000, 'used', 'inactive'),
        category('Messages', world.tokens - 14_000, 'used', 'permission'),
        category('Autocompact buffer', 33_000, 'buffer', 'inactive'),
        category('Free space', 367_000 - world.tokens, 'free', 'promptBorder'),
      ];
      const breakdown = { categories, totalTokens: world.tokens, maxTokens: 400_000, autoCompactThreshold: 367_000 };
      const hasRun = world.requests.length > 0;
      return {
        startedAt: 0,
        context: { tokens: hasRun ? world.tokens : undefined, window: 1_000_000, breakdown },
        rateLimits: world.rateLimits,
        promptCache: hasRun ? { isWarm: true, ttl: world.ttl } : undefined,
      };
    },

    records: () =>
      [...world.disk.files]
        .filter(([path]) => /\/days\/.*\.json$/.test(path))
        .flatMap(([, text]) => JSON.parse(text).records),
  };
  return world;
}
