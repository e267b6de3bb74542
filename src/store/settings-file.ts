import { type Disk, lock } from './lock';

/**
 * Claude Code saves each change of model that a mod can make as the user's default. This makes one, and puts the
 * settings file back as it was. That is done as text, since Claude Code also rewrites the layout and some values.
 */
export async function withSettingsKept(disk: Disk, configDir: string, changeModel: () => Promise<unknown>) {
  const { files } = disk;
  const path = `${configDir}/settings.json`;
  const read = async () => ((await files.exists(path)) ? files.read(path) : undefined);
  // Of two sessions that resume at once, the second would take the first one's change for the user's file.
  const release = await lock(disk, `${configDir}/rightsize-settings.lock`);
  try {
    const before = await read();
    await changeModel().catch(() => undefined);
    if ((await read()) === before) return;
    // Written in place, which keeps a link a link and a private file private.
    await (before === undefined ? files.remove(path) : files.write(path, before));
  } finally {
    await release();
  }
}
