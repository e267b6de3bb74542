import * as z from 'zod/mini';
import { installPathsOf } from '../host/environment';
import type { Host } from '../host/host';
import type { Uses } from '../settings/uses';
import { parseJson } from '../text/shapes';
import type { HostCompacts } from './host-compacts';
import type { Tracker } from './tracker';

const WHAT_MATTERS =
  'the goal; the very next step; what is done and what is half done; the files involved, by path; decisions with their reasons; ' +
  "the user's standing instructions, in the user's own words; open questions; and dead ends, with why each failed";
export const COMPACT_INSTRUCTIONS = `Keep ${WHAT_MATTERS}. Leave out whatever can be read again from the files.`;
const HANDOFF_PROMPT = `Reply with a handoff note from which this work could be picked up cold: ${WHAT_MATTERS}. Use no tools and change no files.`;
const WRAP_UP_PROMPT = 'wrap up';

const MAX_WRAP_UPS = 2;
const WRAP_UP_ROOM_TOKENS = 40_000;

/** These prompts stand in the conversation as the user's, though nobody typed them. */
export const isWrapUpPrompt = (text: string) => text === HANDOFF_PROMPT || text === WRAP_UP_PROMPT;

const SCRIPT = 'skills/whatsnext/scripts/whatsnext.py';
const TIMEOUT_MS = 10_000;

const answerSchema = z.object({
  project: z.unknown(),
  wrap_up_first: z.boolean(),
  compact_prompt: z.string().check(z.regex(/^\/compact\s+\S/)),
});

type WhatsnextCall = 'commands' | 'files' | 'sessionId' | 'runInProject';

/** What the whatsnext plugin wants of a compact, if it is installed and set up for the project. */
async function askWhatsnext(host: Pick<Host, WhatsnextCall>, configDir: string) {
  if (!(await host.commands()).some(({ plugin }) => plugin === 'whatsnext')) return undefined;
  const [installPath] = await installPathsOf(host.files, configDir, 'whatsnext');
  if (!installPath) return undefined;

  const args = ['compact-instructions', '--session', await host.sessionId(), '--json'];
  const { exitCode, stdout } = await host.runInProject(['python3', `${installPath}/${SCRIPT}`, ...args], TIMEOUT_MS);
  const answer = answerSchema.parse(parseJson(stdout));
  if (exitCode !== 0 || !answer.project) return undefined;
  return { needsWrapUp: answer.wrap_up_first, instructions: answer.compact_prompt.slice('/compact'.length).trim() };
}

type Given = Uses<'submit' | WhatsnextCall> & { tracker: Tracker; hostCompacts: HostCompacts };

export type WrapUps = ReturnType<typeof createWrapUps>;

/** Runs the turns of rightsize's own that may come before a compact or a cold cache. */
export function createWrapUps({ host, tracker, hostCompacts }: Given, configDir: string) {
  let ownTurn: { text: string; onEnd(wasAnswered: boolean): void } | undefined;

  /** Submits a prompt of rightsize's own, and resolves to whether its turn ended in an answer. */
  async function runOwnTurn(text: string) {
    const ended = new Promise<boolean>((onEnd) => {
      ownTurn = { text, onEnd };
    });
    try {
      return (await host.submit(text)).drop === undefined && (await ended);
    } finally {
      ownTurn = undefined;
    }
  }

  /** Lets whatsnext bring its handoff up to date, and returns its instructions for the compact, if it has any. */
  async function followWhatsnext(isWanted: () => boolean) {
    const ask = () => askWhatsnext(host, configDir).catch(() => undefined);
    let handoff = await ask();
    for (let turns = 0; handoff?.needsWrapUp && isWanted(); turns += 1) {
      if ((await hostCompacts.threshold()) - tracker.conversation().tokens < WRAP_UP_ROOM_TOKENS) break;
      if (turns === MAX_WRAP_UPS || !(await runOwnTurn(WRAP_UP_PROMPT))) return undefined;
      handoff = await ask();
    }
    return handoff?.instructions;
  }

  return {
    followWhatsnext,
    async saveHandoff(isWanted: () => boolean) {
      const theirs = await followWhatsnext(isWanted);
      if (!theirs && isWanted()) await runOwnTurn(HANDOFF_PROMPT);
      return theirs;
    },
    isOwnPrompt: (text: string) => ownTurn?.text === text,
    noteOwnTurnEnd: (wasAnswered: boolean) => ownTurn?.onEnd(wasAnswered),
  };
}
