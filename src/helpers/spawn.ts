import type { AgentSpawnInput, TurnStartInput } from 'claude-code';
import { helperSituation } from '../pricing/hand-off';
import { parseModelId } from '../pricing/model-id';
import type { Target } from '../pricing/models';
import { type Prompt, readPrompt } from '../rater/prompts';
import { rate } from '../rater/rate';
import { NO_REPLY } from '../rater/request';
import type { Rated } from '../rater/verdict';
import { settingOf } from '../router/choose';
import { isUsersChoice, type Setting } from '../router/decision';
import { factsOf } from '../router/route';
import { type App, attempt, updateLoop } from '../session/app';
import { withSpend } from '../session/loop';
import { isStillOn } from '../session/refresh';
import { situationOf, targetOf } from '../session/situation';
import { type Loop, MAIN } from '../session/state';
import type { RunRecord } from '../store/records';
import { isHandedOff, isReading, mayRunOn } from './fit';
import { jobOf, roleIn } from './jobs';
import { DENIALS, HAND_OFF_RULES, MAX_REWORKS, RESEARCH_RULES } from './notes';

/** What is known of a subagent from its spawn until its first step. That step can come before the spawn has its id. */
export type Spawn = {
  /** Enough of its prompt to know its turn by. */
  mark: string;
  agentId?: string;
  parent: string;
  home: Setting;
  /** Its task, unless it is to be left alone. */
  task?: Prompt;
  rated?: Rated;
  /** For a helper that rightsize asked for, with the route that was planned if its own task allows that. */
  role?: 'hand-off' | 'research';
  planned?: Setting;
  /** One of those, or one that it started. */
  isOurs: boolean;
};

const MAX_SPAWNS = 50;
export const IN_PLACE = { stronger: false, handOff: false };
const JOB_AGENTS = { 'hand-off': ['general-purpose'], research: ['general-purpose', 'Explore'] };

const markOf = (prompt: string) => `${prompt.length} ${prompt.slice(0, 200)} ${prompt.slice(-400)}`;

/** A user's or a plugin's agent may name its model where no hook can see it, so only Claude Code's own are moved. */
function isMovable(app: App, parent: Loop, e: AgentSpawnInput) {
  const isPlain = e.provider.plugin === 'engine' && !e.fork && !e.resume && !e.isTeammate && !e.workflow;
  const isHeld =
    e.permissionMode === 'plan' ||
    parent.callsWithEffort?.includes(e.tool_use_id) ||
    app.limits.isSubagentModelFixed ||
    isUsersChoice(parent.record.decision.reason);
  return isPlain && !isHeld && app.settings.routing === 'on';
}

/** A subagent sees none of the conversation, so its task answers no reply. It can still carry on a risky task. */
export async function rateTask(app: App, task: Prompt, home: Target, isRatingWanted: boolean, interrupt: AbortSignal) {
  const situation = helperSituation(situationOf(app, home, await app.host.now(), 0), home, task.tokens);
  const facts = { ...factsOf(app, situation, IN_PLACE), isRatingWanted };
  const known = app.session.task;
  return rate(app, task, facts, interrupt, { task: known && { ...known, hasUnrated: false }, reply: NO_REPLY });
}

/** Rates a subagent that may be the helper that a job asked for. That is settled here, where its task can be added to. */
async function asHelperOf(
  app: App,
  job: RunRecord,
  e: AgentSpawnInput,
  task: Prompt,
  interrupt: AbortSignal,
): Promise<Partial<Spawn>> {
  const role = roleIn(job);
  const planned = role === 'hand-off' ? job.decision.route : job.research?.helper;
  const [helper, home] = [planned && targetOf(app, planned), targetOf(app, job.home)];
  if (!role || !helper || !home || !job.rated || !JOB_AGENTS[role].includes(e.subagentType)) return {};
  if (e.model && parseModelId(e.model)?.family !== helper.model.family) return {};

  const rated = task.wish ? undefined : await rateTask(app, task, home, true, interrupt);
  const own = rated?.verdict.rating;
  const isOurs = role === 'research' ? own && isReading(own) : isHandedOff(own, job.rated.rating);
  if (!isOurs) return { rated };
  const isAllowed = own && (role === 'research' || mayRunOn(own, home, helper));
  return {
    rated,
    role,
    isOurs: true,
    parent: job.id,
    planned: isAllowed ? settingOf(helper) : undefined,
  };
}

const hasHadItsTries = ({ helped }: RunRecord) =>
  helped && (helped.count - (helped.running ?? 0) > MAX_REWORKS || helped.wasUnsure);

async function plan(app: App, e: AgentSpawnInput, interrupt: AbortSignal): Promise<AgentSpawnInput | { deny: string }> {
  const parent = app.session.loops[e.parentAgentId ?? MAIN];
  if (!parent) return e;
  const task =
    (await isStillOn(app)) && isMovable(app, parent, e)
      ? { ...readPrompt(e.prompt), local: undefined, isBrief: false }
      : undefined;
  const job = e.parentAgentId ? undefined : jobOf(app, parent);
  const ofJob = job && task ? await asHelperOf(app, job, e, task, interrupt) : {};
  if (job && ofJob.role === 'hand-off' && hasHadItsTries(job)) {
    updateLoop(app, MAIN, ({ record }) => ({ record: withSpend(record, ...(ofJob.rated?.spend ?? [])) }));
    return { deny: DENIALS.finishYourself };
  }

  // Where it can, the main chat waits for a report of ours and checks it in the same turn. In a terminal it cannot.
  const rules = ofJob.role && (ofJob.role === 'hand-off' ? HAND_OFF_RULES : RESEARCH_RULES);
  const request = rules
    ? { ...e, prompt: `${e.prompt}\n\n${rules}`, background: false, model: ofJob.planned ? e.model : undefined }
    : e;
  const spawn = {
    mark: markOf(request.prompt),
    parent: parent.record.parent ?? parent.record.id,
    home: parent.home,
    task: request.model || task?.wish ? undefined : task,
    isOurs: parent.isOurs === true,
    ...ofJob,
  };
  app.update({ spawns: [...app.session.spawns, spawn].slice(-MAX_SPAWNS) });
  return request;
}

export const planSpawn = async (app: App, e: AgentSpawnInput, interrupt: AbortSignal) =>
  (await attempt(app, () => plan(app, e, interrupt))) ?? e;

/** A spawn does not show that its call named an effort. */
export function noteAgentCall(
  app: App,
  { agentId, tool_use_id: id, effort }: { agentId?: string; tool_use_id?: string; effort?: string },
) {
  if (id && effort)
    updateLoop(app, agentId ?? MAIN, ({ callsWithEffort = [] }) => ({ callsWithEffort: [...callsWithEffort, id] }));
}

export function noteHelperStart(app: App, { agentId, text }: TurnStartInput) {
  const { spawns } = app.session;
  const mark = markOf(text);
  const at = spawns.findIndex((spawn) => !spawn.agentId && spawn.mark === mark);
  app.update({ spawns: spawns.map((spawn, index) => (index === at ? { ...spawn, agentId } : spawn)) });
}
