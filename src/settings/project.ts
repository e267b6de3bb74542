import { isBelow } from '../pricing/effort';
import { readSetting } from './parse';
import { DEFAULTS, KEYS, LEAST, type SettingKey, type Settings } from './schema';

// Claude Code gives a plugin none of a project's settings, so rightsize reads them itself.

type Rows = readonly [string, unknown][];

/** A file that comes with a repository may have rightsize do less or take more care, and nothing else. */
function isCareful(key: SettingKey, value: unknown, users: Settings) {
  if (key === 'minEffort') return !isBelow(value as Settings['minEffort'], users.minEffort);
  if (key === 'hardWork') return value === 'high effort';
  return value === LEAST[key] && LEAST[key] !== DEFAULTS[key];
}

/** The values that hold in this project over the user's, and a line for each that does not. */
export async function projectValues(shared: Rows, local: Rows, users: Settings, isLocalOwn: () => Promise<boolean>) {
  const values: Partial<Record<SettingKey, unknown>> = {};
  const complaints: string[] = [];
  const files = [
    ['.claude/settings.json', shared],
    ['.claude/settings.local.json', local],
  ] as const;
  /** Asked once at most, since it starts git. */
  let isOwn: boolean | undefined;
  for (const [file, rows] of files)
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
