import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { parseISO } from 'date-fns';
import { EFFORTS } from '../pricing/effort';
import { CATALOG, findModel } from '../pricing/models';
import { ttlSchema } from '../pricing/tokens';
import { bar } from '../text/format';
import { word } from '../text/shapes';
import { type File, findTranscripts, isOfProject, noTranscripts, projectFolders } from './files';
import { parseLabels } from './labels';
import { nodeSource } from './node-source';
import { replay } from './replay';
import type { Wanted } from './sessions';
import { ASSUMPTIONS, replayText } from './text';

const USAGE = `Usage: rightsize replay [CONFIG_DIR] [options]

Shows what past Claude Code sessions cost, and what would have cost less.
It only reads, and calls no model.

  CONFIG_DIR       Claude Code's folder (default: CLAUDE_CONFIG_DIR, or else
                   ~/.claude and ~/.config/claude)
  --since DATE     only from this day on, as 2026-12-01
  --project NAME   only this project: its path, or its folder's name
  --ratings FILE   a JSON line for each prompt, with its "uuid" and "rating"
  --json           print the figures as JSON

Each session is simulated as it ran, on today's model of its family, unless:
  --model NAME     an alias such as opus, or the id of a Claude model
  --effort LEVEL   low, medium, high, xhigh or max
  --cache 5m|1h    the life of the cache`;

const text = { type: 'string' } as const;
const OPTIONS = {
  since: text,
  project: text,
  ratings: text,
  model: text,
  effort: text,
  cache: text,
  json: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
} as const;

function progressBar() {
  let shown = '';
  return (share?: number) => {
    if (!process.stderr.isTTY) return;
    const line = share === undefined ? '' : `${bar(share, 30)} ${Math.floor(share * 100)}%`;
    if (line !== shown) process.stderr.write(`\r\x1b[K${line}`);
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

/** Reads a flag's value, if it was given. */
function flagged<T>(typed: string | undefined, read: (text: string) => T | undefined, refusal: string) {
  const value = typed === undefined ? undefined : read(typed.trim());
  if (typed !== undefined && value === undefined) throw new Error(refusal);
  return value;
}

const timeOf = (day: string) => (/^\d{4}-?\d\d/.test(day) && parseISO(day.toUpperCase()).getTime()) || undefined;

function wantedBy(values: Partial<Record<'model' | 'effort' | 'cache' | 'since', string>>): Wanted {
  return {
    model: flagged(
      values.model,
      (name) => findModel(CATALOG, name),
      '--model must be an alias such as opus, or the id of a Claude model.',
    ),
    effort: flagged(
      values.effort,
      (level) => word(EFFORTS).safeParse(level).data,
      `--effort must be one of: ${EFFORTS.join(', ')}.`,
    ),
    ttl: flagged(values.cache, (life) => word(ttlSchema.options).safeParse(life).data, '--cache must be 5m or 1h.'),
    sinceMs: flagged(values.since, timeOf, '--since must be a date with the year first, such as 2026-12-01.'),
  };
}

function ofProject(files: readonly File[], typed: string) {
  // A path such as `.` stands for the folder that it leads to.
  const name = /^\.\.?(?:$|[\\/])/.test(typed) ? resolve(typed) : typed;
  const found = files.filter((file) => isOfProject(file, name));
  if (found.length > 0) return found;
  const projects = [...new Set(files.toSorted((a, b) => b.mtimeMs - a.mtimeMs).map(({ project }) => project))];
  throw new Error(`No project is called ${name}. The latest are:\n${projects.slice(0, 10).join('\n')}`);
}

async function main() {
  const { values, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true });
  const [command, configDir = process.env.CLAUDE_CONFIG_DIR, ...extra] = positionals;
  if (values.help || !command) return console.log(USAGE);
  if (command.toLowerCase() !== 'replay' || extra.length > 0) throw new Error(USAGE);

  const wanted = wantedBy(values);
  const folders = projectFolders({
    configDir,
    homeDir: configDir ? '' : homedir(),
    configHome: process.env.XDG_CONFIG_HOME,
  });
  const found = await findTranscripts(nodeSource, folders);
  if (!found) throw new Error(noTranscripts(folders));
  const labels = values.ratings === undefined ? undefined : readRatings(values.ratings);
  const inProject = values.project === undefined ? found.files : ofProject(found.files, values.project);
  const files = inProject.filter(({ mtimeMs }) => mtimeMs >= (wanted.sinceMs ?? 0));

  const onProgress = progressBar();

  const result = await replay({
    source: nodeSource,
    files,
    catalog: CATALOG,
    wanted,
    ratings: labels?.ratings,
    onProgress,
  });
  onProgress();
  result.skippedLines += labels?.skippedLines ?? 0;
  result.unreadFiles += found.unreadFolders;
  console.log(values.json ? JSON.stringify({ ...result, assumptions: ASSUMPTIONS }, null, 2) : replayText(result));
}

main().catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
