import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { setFlagsFromString } from 'node:v8';
import { configDirOf } from '../host/environment';
import { EFFORTS } from '../pricing/effort';
import { CATALOG, findModel } from '../pricing/models';
import { ttlSchema } from '../pricing/tokens';
import { ASSUMPTIONS, workingsPage } from '../replay/details';
import { type File, findTranscripts, isOfProject, noTranscripts, parseLabels, projectFolders } from '../replay/files';
import { replay, replayInFull } from '../replay/replay';
import type { Wanted } from '../replay/sessions';
import { leftOutOf, replayPage } from '../replay/text';
import { bar } from '../text/format';
import { layOut, widthIn } from '../text/page';
import { word } from '../text/shapes';
import { readFlag, SWITCH, sinceMsOf, TEXT } from './flags';
import { installationIn } from './installation';
import { nodeSource } from './node-source';

export const REPLAY_USAGE = `Usage: rightsize replay [CONFIG_DIR] [options]

Shows what past Claude Code sessions cost, and what would have cost less.

  CONFIG_DIR       Claude Code's folder (default: CLAUDE_CONFIG_DIR, or else
                   ~/.claude and ~/.config/claude)
  --since DATE     only from this day on, as 2026-12-01
  --project NAME   only this project: its path, or its folder's name
  --ratings FILE   a JSON line for each prompt, with its "uuid" and "rating"
  --details        add the policies, the levers and the assumptions
  --json           print the figures as JSON

Each session is simulated as it ran, on today's model of its family, unless:
  --model NAME     an alias such as opus, or the id of a Claude model
  --effort LEVEL   low, medium, high, xhigh or max
  --cache 5m|1h    the life of the cache`;

const OPTIONS = {
  since: TEXT,
  project: TEXT,
  ratings: TEXT,
  model: TEXT,
  effort: TEXT,
  cache: TEXT,
  details: SWITCH,
  json: SWITCH,
};

/** A replay that is done sooner shows no progress. */
const PROGRESS_AFTER_MS = 1000;

function progressBar() {
  let shown = '';
  return (share?: number) => {
    if (!process.stderr.isTTY || performance.now() < PROGRESS_AFTER_MS) return;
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

function wantedBy(values: Partial<Record<'model' | 'effort' | 'cache' | 'since', string>>): Wanted {
  const modelNamed = (name: string) => findModel(CATALOG, name);
  const effortNamed = (level: string) => word(EFFORTS).safeParse(level).data;
  return {
    model: readFlag(values.model, modelNamed, '--model must be an alias such as opus, or the id of a Claude model.'),
    effort: readFlag(values.effort, effortNamed, `--effort must be one of: ${EFFORTS.join(', ')}.`),
    ttl: readFlag(values.cache, (life) => word(ttlSchema.options).safeParse(life).data, '--cache must be 5m or 1h.'),
    sinceMs: sinceMsOf(values.since),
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

export async function runReplay(args: string[]) {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  const [configDir = process.env.CLAUDE_CONFIG_DIR, ...extra] = positionals;
  if (extra.length > 0) throw new Error(REPLAY_USAGE);

  // The replay holds every request while it makes short-lived objects, and by default the heap would grow to four times that.
  setFlagsFromString('--heap-growing-percent=20 --semi-space-growth-factor=1');
  const wanted = wantedBy(values);
  const homeDir = configDir ? '' : homedir();
  const folders = projectFolders({ configDir, homeDir, configHome: process.env.XDG_CONFIG_HOME });
  const found = await findTranscripts(nodeSource, folders);
  if (!found) throw new Error(noTranscripts(folders));
  const labels = values.ratings === undefined ? undefined : readRatings(values.ratings);
  const inProject = values.project === undefined ? found.files : ofProject(found.files, values.project);
  const files = inProject.filter(({ mtimeMs }) => mtimeMs >= (wanted.sinceMs ?? 0));

  const onProgress = progressBar();
  const { settings, next } = await installationIn(configDirOf({ configDir, homeDir }));
  const input = { source: nodeSource, files, catalog: CATALOG, wanted, ratings: labels?.ratings, settings, onProgress };
  const full = values.json || values.details ? await replayInFull(input) : undefined;
  const result = full ?? (await replay(input));
  onProgress();
  result.skippedLines += labels?.skippedLines ?? 0;
  result.unreadFiles += found.unreadFolders;
  if (values.json) {
    // A script that picks one field would not show its user that the figure lacks something.
    const leftOut = leftOutOf(result);
    if (leftOut.length > 0) console.error(layOut(leftOut, widthIn(process.stderr.columns)));
    return JSON.stringify({ ...result, assumptions: ASSUMPTIONS }, null, 2);
  }
  const blocks = full ? [...replayPage(full, next), ...workingsPage(full)] : replayPage(result, next, '--details');
  return layOut(blocks, widthIn(process.stdout.columns));
}
