import type { AgentSpawnInput, TurnStartInput, TurnStepInput } from 'claude-code';
import { helperSituation, helperUsd } from '../pricing/hand-off';
import { parseModelId } from '../pricing/model-id';
import { type Spend, spentUsd } from '../pricing/spend';
import { readPrompt } from '../rater/prompts';
import { rate } from '../rater/rate';
import { type Decision, isUsersChoice, type Setting, stay } from '../router/decision';
import { confirmRoute, factsOf } from '../router/route';
import { type App, attempt, updateLoop } from '../session/app';
import { blankRecord, homeOf, loopIdOf, openLoop, withSpend } from '../session/loop';
import { situationOf, targetOf } from '../session/situation';
import { type Loop, MAIN } from '../session/state';
import type { RunRecord } from '../store/records';
import { budgetFor } from './guard';
import { DENIALS, HAND_OFF_RULES, isUnsure, MAX_REWORKS, RESEARCH_RULES } from './notes';

/** What was decided at a helper's spawn, until its first step. That step can come before the spawn has its id. */
export type Spawn = Pick<RunRecord, 'parent' | 'role' | 'rated'> & {
  /** Enough of its prompt to know its turn by. */
  mark: string;
  agentId?: string;
  home: Setting;
  decision?: Decision;
  spend?: Spend[];
  isOurs: boolean;
  /** What its spend limit is worked out from. */
  estimateUsd?: number;
};

type Plan = Partial<Spawn> & { rules?: string };

const MAX_SPAWNS = 50;

const markOf = (prompt: string) => `${prompt.length} ${prompt.slice(0, 200)} ${prompt.slice(-400)}`;

/** A user's or a plugin's agent may name its model where no hook can see it, so only Claude Code's own are moved. */
const isMovable = (e: AgentSpawnInput) =>
  e.provider.plugin === 'engine' && !e.fork && !e.resume && !e.isTeammate && !e.workflow;

function plannedFor(app: App, { record, home }: Loop, e: AgentSpawnInput, nowMs: number): Plan | undefined {
  const { decision, research, rated } = record;
  const isHandOff = decision.route.kind === 'hand-off' && e.subagentType === 'general-purpose';
  const setting = isHandOff ? decision.route : research?.helper;
  const [target, from] = [setting && targetOf(app, setting), targetOf(app, home)];
  if (!target || !from || !rated || record.isWatched) return undefined;
  if (e.model && parseModelId(e.model)?.family !== target.model.family) return undefined;
  return {
    role: isHandOff ? 'hand-off' : 'research',
    rules: isHandOff ? HAND_OFF_RULES : RESEARCH_RULES,
    isOurs: true,
    rated,
    decision: { route: { kind: 'cheaper', model: target.model.name, effort: target.effort }, reason: decision.reason },
    estimateUsd: helperUsd(situationOf(app, from, nowMs, 0), target, rated.rating.steps),
  };
}

async function ratedFor(
  app: App,
  parent: Loop,
  e: AgentSpawnInput,
  nowMs: number,
  interrupt: AbortSignal,
): Promise<Plan> {
  const home = targetOf(app, parent.home);
  const prompt = readPrompt(e.prompt);
  const isHeld =
    e.model ||
    parent.callsWithEffort?.includes(e.tool_use_id) ||
    app.limits.isSubagentModelFixed ||
    prompt.wish ||
    isUsersChoice(parent.record.decision.reason);
  if (!home || isHeld || app.settings.routing === 'off') return {};
  const situation = helperSituation(situationOf(app, home, nowMs, 0), home, prompt.tokens);
  const barred = { stronger: false, handOff: false };
  const { verdict, spend } = await rate(
    app,
    { ...prompt, local: undefined },
    factsOf(app, situation, barred),
    interrupt,
    '',
  );
  if (verdict.by === 'nobody') return { spend };
  const decision = await confirmRoute(app, situation, verdict, barred);
  // Its limit goes by what it would have cost unchanged, so that being moved never cuts a subagent short.
  const estimateUsd = decision.route.kind === 'stay' ? undefined : decision.estimate?.stayUsd;
  return { role: 'subagent', rated: { by: verdict.by, rating: verdict.rating }, decision, spend, estimateUsd };
}

async function plan(app: App, e: AgentSpawnInput, interrupt: AbortSignal): Promise<AgentSpawnInput | { deny: string }> {
  const parent = app.session.loops[e.parentAgentId ?? MAIN];
  if (!parent) return e;
  const nowMs = await app.host.now();
  const { rules, ...planned } = isMovable(e)
    ? (plannedFor(app, parent, e, nowMs) ?? (await ratedFor(app, parent, e, nowMs, interrupt)))
    : ({} as Plan);
  const { helped } = parent.record;
  if (planned.role === 'hand-off' && helped && (helped.count > MAX_REWORKS || helped.wasUnsure))
    return { deny: DENIALS.finishYourself };

  // The main chat checks a report of ours in the same turn, so it waits for it.
  const request = rules ? { ...e, prompt: `${e.prompt}\n\n${rules}`, background: false } : e;
  const spawn = {
    mark: markOf(request.prompt),
    parent: parent.record.parent ?? parent.record.id,
    home: parent.home,
    isOurs: parent.isOurs === true,
    ...planned,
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

/** A model or an effort that is not the parent's was chosen by someone, and stands. */
function decisionFor({ decision, home, isOurs }: Spawn, own: Setting): Decision | undefined {
  if (!decision || (own.model === home.model && own.effort === home.effort)) return decision;
  return isOurs ? decision : stay(own, { kind: 'override', by: 'skill' });
}

/** At a helper's first step. Every helper is watched for trouble, and counted under the turn that started it. */
export async function openHelper(app: App, e: TurnStepInput) {
  const blank = await blankRecord(app, e);
  const { spawns, loops, last, preferences } = app.session;
  const spawn = spawns.find(({ agentId }) => agentId === e.agentId);
  const parent = spawn?.parent ?? (loops[MAIN]?.record ?? last)?.id;
  app.update({ spawns: spawns.filter((other) => other !== spawn) });
  if (!parent || preferences.isOff) return;

  const decision = (spawn && decisionFor(spawn, homeOf(e))) ?? blank.decision;
  openLoop(
    app,
    e,
    withSpend({ ...blank, parent, role: spawn?.role, rated: spawn?.rated, decision }, ...(spawn?.spend ?? [])),
  );
  const isLimited = spawn?.estimateUsd !== undefined && decision.route.kind !== 'stay' && !blank.isWatched;
  updateLoop(app, loopIdOf(e), () => ({
    isOurs: spawn?.isOurs,
    budget: isLimited ? budgetFor(spawn.estimateUsd ?? 0) : undefined,
  }));
}

/** Enters a finished helper in the turn that started it, for the band and for the count of reworks. */
export function noteHelperEnd(app: App, helper: RunRecord, report: string) {
  const isOurs = helper.role === 'hand-off' || helper.role === 'research';
  const seen = helper.spend.findLast(({ purpose }) => purpose === 'step');
  const enter = (turn: RunRecord): RunRecord => {
    const { count = 0, usd = 0, wasUnsure = false } = turn.helped ?? {};
    const wantsOurs = turn.decision.route.kind === 'hand-off' || turn.research;
    const isMoved = wantsOurs ? isOurs : !helper.isWatched && helper.decision.route.kind !== 'stay';
    if (turn.id !== helper.parent || !seen || !isMoved) return turn;
    const helped = { count: count + 1, usd: usd + spentUsd(helper.spend), wasUnsure: wasUnsure || isUnsure(report) };
    return { ...turn, helped: { ...helped, model: seen.model, effort: seen.effort } };
  };
  updateLoop(app, MAIN, ({ record }) => ({ record: enter(record) }));
  app.update({ last: app.session.last && enter(app.session.last) });
}
