import * as z from 'zod/mini';
import type { Host } from '../host/host';
import { installPathsOf } from '../host/plugins';
import { parseJson } from '../text/shapes';

const SCRIPT = 'skills/whatsnext/scripts/whatsnext.py';
const TIMEOUT_MS = 10_000;

const answerSchema = z.object({
  project: z.unknown(),
  wrap_up_first: z.boolean(),
  compact_prompt: z.string().check(z.regex(/^\/compact\s+\S/)),
});

type Handoff = { needsWrapUp: boolean; instructions: string };

export type WhatsnextCall = 'commands' | 'files' | 'sessionId' | 'runInProject';

async function ask(host: Pick<Host, WhatsnextCall>, configDir: string): Promise<Handoff | undefined> {
  if (!(await host.commands()).some(({ plugin }) => plugin === 'whatsnext')) return undefined;
  const [installPath] = await installPathsOf(host.files, configDir, 'whatsnext');
  if (!installPath) return undefined;

  const argv = [
    'python3',
    `${installPath}/${SCRIPT}`,
    'compact-instructions',
    '--session',
    await host.sessionId(),
    '--json',
  ];
  const { exitCode, stdout } = await host.runInProject(argv, TIMEOUT_MS);
  const answer = answerSchema.parse(parseJson(stdout));
  if (exitCode !== 0 || !answer.project) return undefined;
  return { needsWrapUp: answer.wrap_up_first, instructions: answer.compact_prompt.slice('/compact'.length).trim() };
}

/** What the whatsnext plugin wants of a compact. Nothing where it is absent, not set up for the project, or fails. */
export const askWhatsnext = (host: Pick<Host, WhatsnextCall>, configDir: string) =>
  ask(host, configDir).catch(() => undefined);
