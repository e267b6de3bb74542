import type { AgentSpawnInput, TurnStartInput } from 'claude-code';
import * as z from 'zod/mini';
import { chatOf, MAIN, type Memory } from '../host/memory';
import type { ModelEffort } from '../pricing/models';
import type { Prompt } from '../rater/prompts';
import { type Kind, needsJudgement, type Rating } from '../rater/rating';
import { QUESTIONS } from '../rater/task';
import type { Rated } from '../rater/verdict';
import { listOf } from '../text/shapes';

// A job is a turn for which rightsize asked for helpers. In a terminal they run in the background: the turn ends first,
// and each report opens a turn of its own, in which Claude checks it and may start another. All that is still the job.

export type JobKind = 'hand-off' | 'research';

/** What is known of a subagent from its spawn until its first step. */
export type Spawn = {
  parent: string;
  home: ModelEffort;
  type: string;
  /** The prompt that Claude wrote for the subagent. */
  ask: string;
  lacksShell?: boolean;
  /** Absent if the subagent is to be left alone. */
  task?: Prompt;
  rated?: Rated;
  /** Set for a helper that rightsize asked for. `planned` is its route, if its own task allows that. */
  role?: JobKind;
  planned?: ModelEffort;
  /** True for a helper that rightsize asked for, and for any that such a helper started. */
  isOurs: boolean;
};

// A turn that was asked to use helpers may start other subagents too. Each one's own rating tells which it is.

const READING: readonly Kind[] = [...QUESTIONS, 'research'];
const OTHER_WORK: readonly Kind[] = [...READING, 'review', 'design', 'chore'];

export const isReading = (own: Rating) => READING.includes(own.kind) && own.risk === 0 && !needsJudgement(own);

/** A helper whose task could not be rated is taken to be the one that was asked for, so that it keeps its guard. */
export const isHandedOff = (own: Rating | undefined, job: Rating) =>
  !own || own.kind === job.kind || !OTHER_WORK.includes(own.kind);

const MAX_SPAWNS = 50;
const MAX_HELPERS = 100;

/** Enough of a prompt to recognise the turn that it starts. */
const fingerprintOf = (prompt: string) => `${prompt.length} ${prompt.slice(0, 200)} ${prompt.slice(-400)}`;

/** Follows each subagent from its spawn to its turn, and each report back to its job. */
export function createHelpers(memory: Memory) {
  const process = memory.keep('helpers', 'process', {
    ofJobs: listOf(z.object({ agentId: z.string(), jobId: z.string() })),
  });
  /** `reportFor` is the job whose helper has reported to the turn. */
  const turnSchema = z.object({ reportFor: z.optional(z.string()), callsWithEffort: z.array(z.string()) });
  const turns = memory.keepPerTurn('helpers', turnSchema);
  /** Spawns are matched by their prompt, since a first step can come before the spawn has an id. */
  let waiting: { fingerprint: string; agentId?: string; spawn: Spawn }[] = [];

  return {
    open: (chat: string, reportFor?: string) => turns.open(chat, { reportFor, callsWithEffort: [] }),
    /** A spawn does not show that its call named an effort. */
    noteAgentCall(e: { agentId?: string; tool_use_id?: string; effort?: string }) {
      if (e.tool_use_id && e.effort) turns.of(chatOf(e))?.callsWithEffort.push(e.tool_use_id);
    },

    isMovable(parent: string, e: AgentSpawnInput) {
      const isPlain = !e.fork && !e.resume && !e.isTeammate && !e.workflow;
      return isPlain && e.permissionMode !== 'plan' && !turns.of(parent)?.callsWithEffort.includes(e.tool_use_id);
    },

    expect(prompt: string, spawn: Spawn) {
      waiting = [...waiting, { fingerprint: fingerprintOf(prompt), spawn }].slice(-MAX_SPAWNS);
    },
    noteStart({ agentId, text }: TurnStartInput) {
      const fingerprint = fingerprintOf(text);
      Object.assign(waiting.find((one) => !one.agentId && one.fingerprint === fingerprint) ?? {}, { agentId });
    },
    takeSpawn(agentId: string) {
      const found = waiting.find((one) => one.agentId === agentId);
      waiting = waiting.filter((one) => one !== found);
      return found?.spawn;
    },

    join(agentId: string, jobId: string) {
      process().ofJobs = [...process().ofJobs, { agentId, jobId }].slice(-MAX_HELPERS);
    },
    jobOfHelper: (id: string) => process().ofJobs.find(({ agentId }) => agentId === id)?.jobId,
    /** A notification names the agent that it is about. */
    jobReportedOn: (notification: string) =>
      process().ofJobs.findLast(({ agentId }) => notification.includes(agentId))?.jobId,
    noteReport: (reportFor: string) => turns.set(MAIN, { reportFor }),
    jobBeingChecked: (chat: string) => turns.of(chat)?.reportFor,
  };
}
