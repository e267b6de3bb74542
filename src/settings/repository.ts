import * as z from 'zod/mini';
import type { Host } from '../host/host';

const TIMEOUT_MS = 2000;

/** The repository's own `core.fsmonitor` could name a program to run. */
const LIST = ['git', '-c', 'core.fsmonitor=false', 'ls-files', '-z', '--', ':(top,icase)*.claude*'];

/** The file itself, or a link or a submodule in place of its folder. */
const HOLDS_IT = /(?:^|\/)\.claude(?:\/settings\.local\.json)?$/i;

/** Whether `.claude/settings.local.json` is known to be the user's own. Outside git it may have come in an archive. */
export async function isLocalFileOwn(host: Pick<Host, 'runInProject'>) {
  const listed = await host.runInProject(LIST, TIMEOUT_MS).catch(() => undefined);
  return listed?.exitCode === 0 && !listed.stdout.split('\0').some((path) => HOLDS_IT.test(path));
}

const switchSchema = z.object({ RIGHTSIZE: z.unknown() });

/** Whether a repository's `env` has set `RIGHTSIZE`, which hides a value that the user gave it. */
export async function isSwitchHidden(host: Pick<Host, 'setting' | 'runInProject'>) {
  const [inShared, inLocal] = await Promise.all(
    (['project', 'local'] as const).map(
      async (source) => switchSchema.safeParse(await host.setting('env', source)).data?.RIGHTSIZE !== undefined,
    ),
  );
  return inLocal ? !(await isLocalFileOwn(host)) : inShared;
}
