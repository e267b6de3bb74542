import { closeSync, existsSync, openSync, readdirSync, readFileSync, readSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { EFFORTS, isEffort } from '../pricing/effort';
import { CATALOG, findModel } from '../pricing/models';
import { bar } from '../text/format';
import { parseLabels } from './labels';
import { replay, type Source } from './replay';
import { ASSUMPTIONS, replayText } from './text';

const USAGE = `Usage: rightsize replay [CONFIG_DIR] [options]

Shows what past Claude Code sessions cost, and what each policy would have cost.
It only reads, and calls no model.

  CONFIG_DIR       Claude Code's folder (default: CLAUDE_CONFIG_DIR or ~/.claude)
  --ratings FILE   a JSON line for each prompt, with its "uuid" and "rating"
  --model NAME     the home model to simulate (default: claude-opus-5-6)
  --effort LEVEL   its effort (default: medium)
  --cache 5m|1h    the life of its cache (default: 1h)
  --json           print the figures as JSON`;

const OPTIONS = {
  ratings: { type: 'string' },
  model: { type: 'string', default: 'claude-opus-5-6' },
  effort: { type: 'string', default: 'medium' },
  cache: { type: 'string', default: '1h' },
  json: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
} as const;

/** Small enough to stay in the processor's cache between the read and the search for line ends. */
const chunk = Buffer.allocUnsafe(1 << 17);

const source: Source = {
  list: async (folder) =>
    readdirSync(folder).map((name) => {
      const stats = statSync(join(folder, name), { throwIfNoEntry: false });
      const kind = stats?.isDirectory() ? 'dir' : stats?.isFile() ? 'file' : 'other';
      return { name, kind, size: stats?.size ?? 0, mtimeMs: stats?.mtimeMs ?? 0 };
    }),
  *chunks(path) {
    const file = openSync(path, 'r');
    try {
      for (let length = readSync(file, chunk); length > 0; length = readSync(file, chunk))
        yield chunk.subarray(0, length);
    } finally {
      closeSync(file);
    }
  },
};

function progressBar() {
  let shown = '';
  return (share?: number) => {
    const line = share === undefined ? '' : `${bar(share, 30)} ${Math.floor(share * 100)}%`;
    if (process.stderr.isTTY && line !== shown) process.stderr.write(`\r\x1b[K${line}`);
    shown = line;
  };
}

function readRatings(path: string) {
  if (!existsSync(path)) throw new Error(`There is no ratings file at ${path}.`);
  const labels = parseLabels(readFileSync(path, 'utf8'));
  if (labels.ratings.size === 0)
    throw new Error(`${path} has no line of UTF-8 JSON with a "uuid" and a valid "rating".`);
  return labels;
}

async function main() {
  const { values, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true });
  const [command, configDir = process.env.CLAUDE_CONFIG_DIR || join(homedir(), '.claude'), ...extra] = positionals;
  if (values.help || !command) return console.log(USAGE);
  if (command.toLowerCase() !== 'replay' || extra.length > 0) throw new Error(USAGE);

  const model = findModel(CATALOG, values.model);
  const [effort, ttl] = [values.effort.toLowerCase(), values.cache.toLowerCase()];
  if (!model) throw new Error('--model must be an alias such as opus, or the id of a Claude model.');
  if (!isEffort(effort)) throw new Error(`--effort must be one of: ${EFFORTS.join(', ')}.`);
  if (ttl !== '5m' && ttl !== '1h') throw new Error('--cache must be 5m or 1h.');
  const projectsDir = join(configDir, 'projects');
  if (!existsSync(projectsDir)) throw new Error(`There are no transcripts: the folder ${projectsDir} does not exist.`);
  const labels = values.ratings === undefined ? undefined : readRatings(values.ratings);

  const onProgress = progressBar();
  const home = { model, effort: model.effort && effort };
  const replayed = await replay({
    source,
    projectsDir,
    catalog: CATALOG,
    home,
    ttl,
    ratings: labels?.ratings,
    onProgress,
  });
  onProgress();
  const result = { ...replayed, skippedLines: replayed.skippedLines + (labels?.skippedLines ?? 0) };
  console.log(values.json ? JSON.stringify({ ...result, assumptions: ASSUMPTIONS }, null, 2) : replayText(result));
}

main().catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
