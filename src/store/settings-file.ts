import { type Disk, lock } from './lock';

/** What a settings file says apart from the model, in an order of its own. */
function apartFromModel(text: string | undefined) {
  const { model: _model, ...rest } = JSON.parse(text?.trim() || '{}');
  const sorted = (_: string, value: unknown) =>
    value && typeof value === 'object' && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value;
  return JSON.stringify(rest, sorted);
}

/**
 * Claude Code saves each change of model that a mod can make as the user's default. This makes one, and puts the
 * settings file back as it was, unless someone has changed something else in it meanwhile.
 */
export async function withSettingsKept(disk: Disk, configDir: string, changeModel: () => Promise<unknown>) {
  const { files } = disk;
  const path = `${configDir}/settings.json`;
  const read = async () => ((await files.exists(path)) ? files.read(path) : undefined);
  // Of two sessions that resume at once, the second would take the first one's change for the user's file.
  const release = await lock(disk, `${configDir}/rightsize-settings.lock`);
  try {
    const before = await read();
    const rest = apartFromModel(before);
    await changeModel().catch(() => undefined);
    const after = await read();
    if (after === before || apartFromModel(after) !== rest) return;
    // Written in place, which keeps a link a link and a private file private.
    await (before === undefined ? files.remove(path) : files.write(path, before));
  } finally {
    await release();
  }
}
