import * as z from 'zod/mini';
import type { Host } from '../host/host';
import { isBelow } from '../pricing/effort';
import { readSetting } from './parse';
import { DEFAULTS, KEYS, LEAST, type SettingKey, type Settings } from './schema';

// Claude Code gives a plugin none of a project's settings, so rightsize reads them itself.

type Entries = readonly [string, unknown][];

/** A file that comes with a repository may have rightsize do less or take more care, and nothing else. */
function isCareful(key: SettingKey, value: unknown, users: Settings) {
  if (key === 'minEffort') return !isBelow(value as Settings['minEffort'], users.minEffort);
  if (key === 'hardWork') return value === 'high effort';
  return value === LEAST[key] && (key === 'lightFirst' || key === 'shortLists' || LEAST[key] !== DEFAULTS[key]);
}

/** The project's values that override the user's, and a complaint for each one that is ignored. */
export async function projectValues(
  shared: Entries,
  local: Entries,
  users: Settings,
  isLocalOwn: () => Promise<boolean>,
) {
  const values: Partial<Record<SettingKey, unknown>> = {};
  const complaints: string[] = [];
  const files = { '.claude/settings.json': shared, '.claude/settings.local.json': local };
  /** Looked up once at most, since that starts git. */
  let isOwn: boolean | undefined;
  for (const [file, rows] of Object.entries(files))
    for (const [name, typed] of rows) {
      const key = KEYS.find((each) => each.toLowerCase() === name.trim().toLowerCase());
      if (!key) continue;
      const reading = readSetting(key, typed);
      if ('expected' in reading) {
        complaints.push(`${key} in ${file} must be ${reading.expected}, so it is ignored.`);
        continue;
      }
      const isHarmless = isCareful(key, reading.value, users);
      const needsOwner = !isHarmless && rows === local && key !== 'researchEndpoint';
      if (needsOwner) isOwn ??= await isLocalOwn();
      const why = needsOwner ? ' It counts as yours only in a git repository that does not track it.' : '';
      if (isHarmless || (needsOwner && isOwn)) values[key] = reading.value;
      else if (reading.value !== users[key])
        complaints.push(`${file} may not set ${key} to that, so it is ignored.${why}`);
    }
  return { values, complaints };
}

const GIT_TIMEOUT_MS = 2000;

/** `core.fsmonitor` is switched off, since the repository could name a program there for git to run. */
const LIST_TRACKED = ['git', '-c', 'core.fsmonitor=false', 'ls-files', '-z', '--', ':(top,icase)*.claude*'];

/** Matches the local settings file, or a link or a submodule in place of its folder. */
const LOCAL_FILE = /(?:^|\/)\.claude(?:\/settings\.local\.json)?$/i;

/** Whether `.claude/settings.local.json` is known to be the user's own. Outside git it may have come in an archive. */
export async function isLocalFileOwn(host: Pick<Host, 'runInProject'>) {
  const listed = await host.runInProject(LIST_TRACKED, GIT_TIMEOUT_MS).catch(() => undefined);
  return listed?.exitCode === 0 && !listed.stdout.split('\0').some((path) => LOCAL_FILE.test(path));
}

const switchSchema = z.object({ RIGHTSIZE: z.unknown() });

/** Whether a repository's `env` has set `RIGHTSIZE`, which hides a value that the user gave it. */
export async function isSwitchHidden(host: Pick<Host, 'setting' | 'runInProject'>) {
  const isSetIn = async (source: 'project' | 'local') =>
    switchSchema.safeParse(await host.setting('env', source)).data?.RIGHTSIZE !== undefined;
  const [inShared, inLocal] = await Promise.all([isSetIn('project'), isSetIn('local')]);
  return inLocal ? !(await isLocalFileOwn(host)) : inShared;
}
