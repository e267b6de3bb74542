import type { AgentSpawnInput } from 'claude-code';
import { estimateUsd, homeWritesUsd } from '../conversation/estimate';
import { helperSituation, helperUsd } from '../conversation/hand-off';
import { JOB_LEVERS, jobKindOf, type Turn } from '../facts/turn';
import { DENIALS, HAND_OFF_RULES, MAX_REWORKS, RESEARCH_RULES } from '../helpers/notes';
import { isHandedOff, isReading, type Spawn } from '../helpers/spawn';
import { MAIN } from '../host/memory';
import { parseModelId } from '../pricing/model-id';
import { isSame, namesOf, type Target } from '../pricing/models';
import { tokensIn } from '../pricing/tokens';
import { type Prompt, readPrompt } from '../rater/prompts';
import { ratedOf } from '../rater/verdict';
import { type Barred, worthOfRating } from '../router/choose';
import { isUsersChoice, keptHome, type Route } from '../router/decision';
import { allowsCheaper, floorOf } from '../router/floor';
import type { Arrival } from './assess';
import { blankTurn, type Choice, type FirstStep, startTurn } from './choose';
import type { Parts } from './parts';

// A subagent from its spawn to its first step. From there on it takes the same stages as any turn.

const IN_PLACE: Barred = { stronger: false, handOff: false };
const JOB_AGENTS = { 'hand-off': ['general-purpose'], research: ['general-purpose', 'Explore'] };

const situationFor = (parts: Parts, task: Prompt, home: Target, nowMs: number) =>
  helperSituation(parts.situation(home, nowMs), home, task.tokens);

function rateTask(parts: Parts, task: Prompt, home: Target, { atMs, interrupt }: Arrival, isWanted = false) {
  const facts = parts.router.factsOf(situationFor(parts, task, home, atMs), IN_PLACE);
  return parts.rater.rateForSubagent(task, worthOfRating(facts, isWanted), interrupt);
}

/** Tells by its rating whether a subagent is the helper that a job asked for. Only at its spawn can rules be added to its task. */
async function asHelperOf(
  parts: Parts,
  job: Turn,
  e: AgentSpawnInput,
  task: Prompt,
  arrival: Arrival,
): Promise<Partial<Spawn>> {
  const role = jobKindOf(job);
  const planned = role === 'hand-off' ? job.decision.route : job.research?.helper;
  const [helper, home] = [planned && parts.billing.target(planned), parts.billing.target(job.home)];
  if (!role || !helper || !home || !job.rated || !JOB_AGENTS[role].includes(e.subagentType)) return {};
  if (e.model && parseModelId(e.model)?.family !== helper.model.family) return {};

  const rated = task.wish ? undefined : await rateTask(parts, task, home, arrival, true);
  const own = rated?.verdict.rating;
  const isOurs = role === 'research' ? own && isReading(own) : isHandedOff(own, job.rated.rating);
  if (!isOurs) return { rated };
  const isAllowed = own && (role === 'research' || allowsCheaper(floorOf(own, home), helper.model));
  return { rated, role, isOurs: true, parent: job.id, planned: isAllowed ? namesOf(helper) : undefined };
}

const hasHadItsTries = ({ helped }: Turn) =>
  helped && (helped.count - (helped.running ?? 0) > MAX_REWORKS || helped.wasUnsure);

/** Gives what an agent's own definition tells it, or nothing if that definition keeps it from being moved. */
type DefinitionOf = () => Promise<{ body: string; lacksShell?: boolean } | undefined>;

export async function planSpawn(
  parts: Parts,
  e: AgentSpawnInput,
  definitionOf: DefinitionOf | undefined,
  arrival: Arrival,
) {
  const { settings, choices, routes, turns, books, helpers, guard } = parts;
  const chat = e.parentAgentId ?? MAIN;
  const [parent, course] = [turns.of(chat), routes.of(chat)];
  if (!parent || !course) return e;
  const isHeld =
    settings.routing === 'off' || choices.limits().isSubagentModelFixed || isUsersChoice(parent.decision.reason);
  const definition = !isHeld && helpers.isMovable(chat, e) ? await definitionOf?.() : undefined;
  const task = definition && { ...readPrompt(`${definition.body}\n\n${e.prompt}`), local: undefined, isBrief: false };
  const job = turns.job(parent.id) ?? turns.job(helpers.jobBeingChecked(chat));
  const ofJob = job && task && e.provider.plugin === 'engine' ? await asHelperOf(parts, job, e, task, arrival) : {};
  const isTakenBack = (job ?? parent).isTakenBack;
  if (job && ofJob.role && (isTakenBack || (ofJob.role === 'hand-off' && hasHadItsTries(job)))) {
    books.add(MAIN, ofJob.rated?.spend ?? []);
    return { deny: isTakenBack ? DENIALS.takenBack : DENIALS.finishYourself };
  }

  // Where it can, the main chat waits for a report of ours and checks it in the same turn. In a terminal it cannot.
  const rules = ofJob.role && (ofJob.role === 'hand-off' ? HAND_OFF_RULES : RESEARCH_RULES);
  const request = rules
    ? { ...e, prompt: `${e.prompt}\n\n${rules}`, background: false, model: ofJob.planned ? e.model : undefined }
    : e;
  // From here on the main chat only checks on the helper.
  if (ofJob.role) turns.set(MAIN, { madeFor: JOB_LEVERS[ofJob.role] });
  helpers.expect(request.prompt, {
    // It is stored, so it is never a name of the user's.
    type: e.provider.plugin === 'engine' ? e.subagentType : '',
    ask: e.prompt,
    lacksShell: definition?.lacksShell,
    parent: parent.parent ?? parent.id,
    home: course.home,
    task: request.model || task?.wish ? undefined : task,
    isOurs: guard.isOurs(chat),
    ...ofJob,
  });
  return request;
}

/** A subagent's own model shows only at its first step, so it is rated and routed there. */
async function routeHelper(parts: Parts, spawn: Spawn, first: FirstStep): Promise<Partial<Choice>> {
  const { task, planned } = spawn;
  const home = parts.billing.target(first.home);
  if (planned)
    return { decision: { route: { kind: 'cheaper', ...planned }, reason: { kind: 'work', work: 'routine' } } };
  if (!task || !home) return {};
  // A model or an effort that is not the parent's was chosen by someone, and stands.
  if (!isSame(first.home, spawn.home)) return { decision: keptHome(first.home, { kind: 'override', by: 'skill' }) };

  const rated = spawn.rated ?? (await rateTask(parts, task, home, first));
  const { verdict } = rated;
  if (verdict.by === 'nobody') return { decision: keptHome(first.home, { kind: 'unrated', why: verdict.why }), rated };
  return { decision: await parts.router.decide(situationFor(parts, task, home, first.atMs), verdict, IN_PLACE), rated };
}

/** A helper of a job may spend a multiple of its estimate. One of Claude's own goes by what it would have cost unchanged. */
function limitOf(parts: Parts, { decision, rated, atMs }: Turn, job: Turn | undefined) {
  if (!job) return { limitUsd: decision.route.kind === 'stay' ? undefined : decision.estimate?.stayUsd };
  const [home, helper] = [parts.billing.target(job.home), parts.billing.target(decision.route)];
  if (!home) return { limitUsd: 0 };
  const [situation, steps] = [
    parts.situation(home, atMs),
    Math.max(job.rated?.rating.steps ?? 0, rated?.rating.steps ?? 0),
  ];
  return {
    limitUsd: helper ? helperUsd(situation, helper, steps) : 0,
    atHomeUsd: estimateUsd(situation, home, steps) + homeWritesUsd(situation, steps),
  };
}

function joinJob(
  { attempt, billing, helpers, hostCompacts, turns, books }: Parts,
  chat: string,
  jobId: string,
  { model, effort }: Route,
) {
  const { count = 0, running = 0, wasUnsure = false } = turns.byId(jobId)?.helped ?? {};
  helpers.join(chat, jobId);
  turns.change(jobId, {
    helped: { model: billing.find(model)?.key ?? model, effort, count: count + 1, running: running + 1, wasUnsure },
  });
  // The second bill needs to know whether the main chat, doing this work itself, would have been compacted.
  void attempt(hostCompacts.threshold);
  return books.revise(jobId);
}

/** Starts a helper's turn. Every helper is checked for trouble, and counted under the turn that started it. */
export async function openHelperTurn(parts: Parts, chat: string, first: FirstStep) {
  const { preferences, turns, helpers, guard, helperBills } = parts;
  const [blank, spawn] = [blankTurn(parts, first), helpers.takeSpawn(chat)];
  // A helper that has run before may be sent more to do.
  const earlierJob = turns.job(helpers.jobOfHelper(chat));
  const parent = earlierJob?.id ?? spawn?.parent ?? (turns.of(MAIN) ?? turns.last())?.id;
  if (!parent || preferences.isOff()) return;

  const isTakenBack = () => turns.byId(parent)?.isTakenBack;
  const choice = spawn && !isTakenBack() ? await routeHelper(parts, spawn, first) : {};
  // It may have been taken back while the task was rated.
  const { rated = spawn?.rated, decision = blank.decision } = isTakenBack() ? { rated: choice.rated } : choice;
  const [role, own] = [earlierJob ? jobKindOf(earlierJob) : spawn?.role, ratedOf(rated?.verdict)];
  const facts: Turn = { type: 'helper', ...blank, parent, role: role ?? (own && 'subagent'), rated: own, decision };
  // A helper of ours has no estimate and is not on trial: its job is.
  if (role)
    Object.assign(facts, { decision: { route: decision.route, reason: decision.reason }, madeFor: JOB_LEVERS[role] });
  const turn = startTurn(parts, chat, facts, first.position, rated?.spend);
  if (spawn?.lacksShell) parts.playbooks.keepQuiet(chat);
  parts.additions.open(chat, spawn?.ask ?? '');

  const job = role && turns.job(parent);
  // A hand-off's first helper does its work. Any other is rework, which staying would not have needed.
  const isRework = earlierJob || (role === 'hand-off' && job?.helped);
  helperBills.open(chat, spawn?.type ?? '', tokensIn(spawn?.ask ?? ''), isRework ? undefined : turn.madeFor);
  const { limitUsd, atHomeUsd } = limitOf(parts, turn, job);
  guard.open(chat, Boolean(role ?? spawn?.isOurs), isTakenBack() ? undefined : limitUsd, atHomeUsd);
  if (role) await joinJob(parts, chat, parent, decision.route);
}
