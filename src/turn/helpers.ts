import type { AgentSpawnInput } from 'claude-code';
import { type HelperRecord, JOB_LEVERS, jobKindOf, type TurnRecord } from '../account/records';
import { estimateUsd, homeWritesUsd } from '../conversation/estimate';
import { helperSituation, helperUsd } from '../conversation/hand-off';
import { isHandedOff, isReading, mayRunOn } from '../helpers/fit';
import { DENIALS, HAND_OFF_RULES, MAX_REWORKS, RESEARCH_RULES } from '../helpers/notes';
import type { Spawn } from '../helpers/spawn';
import { MAIN } from '../host/memory';
import { parseModelId } from '../pricing/model-id';
import { isSame, namesOf, type Target } from '../pricing/models';
import { joinSpends } from '../pricing/spend';
import { tokensIn } from '../pricing/tokens';
import { type Prompt, readPrompt } from '../rater/prompts';
import { ratedOf } from '../rater/verdict';
import { type Barred, worthOfRating } from '../router/choose';
import { isUsersChoice, stay } from '../router/decision';
import type { Routing } from './open';
import { type Parts, situationOf } from './parts';
import { blankRecord, type FirstStep, type Outset, run } from './running';

const IN_PLACE: Barred = { stronger: false, handOff: false };
const JOB_AGENTS = { 'hand-off': ['general-purpose'], research: ['general-purpose', 'Explore'] };

const situationFor = (parts: Parts, task: Prompt, home: Target, nowMs: number) =>
  helperSituation(situationOf(parts, home, nowMs, 0), home, task.tokens);

function rateTask(parts: Parts, task: Prompt, home: Target, { atMs, interrupt }: Outset, isWanted = false) {
  const facts = parts.router.factsOf(situationFor(parts, task, home, atMs), IN_PLACE);
  return parts.rater.rateForSubagent(task, worthOfRating(facts, isWanted), interrupt);
}

/** Rates a subagent that may be the helper that a job asked for. That is settled at its spawn, where its task can be added to. */
async function asHelperOf(
  parts: Parts,
  job: TurnRecord,
  e: AgentSpawnInput,
  task: Prompt,
  outset: Outset,
): Promise<Partial<Spawn>> {
  const role = jobKindOf(job);
  const planned = role === 'hand-off' ? job.decision.route : job.research?.helper;
  const [helper, home] = [planned && parts.billing.target(planned), parts.billing.target(job.home)];
  if (!role || !helper || !home || !job.rated || !JOB_AGENTS[role].includes(e.subagentType)) return {};
  if (e.model && parseModelId(e.model)?.family !== helper.model.family) return {};

  const rated = task.wish ? undefined : await rateTask(parts, task, home, outset, true);
  const own = rated?.verdict.rating;
  const isOurs = role === 'research' ? own && isReading(own) : isHandedOff(own, job.rated.rating);
  if (!isOurs) return { rated };
  const isAllowed = own && (role === 'research' || mayRunOn(own, home, helper));
  return { rated, role, isOurs: true, parent: job.id, planned: isAllowed ? namesOf(helper) : undefined };
}

const hasHadItsTries = ({ helped }: TurnRecord) =>
  helped && (helped.count - (helped.running ?? 0) > MAX_REWORKS || helped.wasUnsure);

/** What an agent's own definition tells it, or nothing where that keeps it from being moved. It is absent while rightsize is off. */
type DefinitionOf = () => Promise<{ body: string; lacksShell?: boolean } | undefined>;

export async function planSpawn(
  parts: Parts,
  e: AgentSpawnInput,
  definitionOf: DefinitionOf | undefined,
  outset: Outset,
) {
  const { settings, choices, routes, books, helpers, guard } = parts;
  const chat = e.parentAgentId ?? MAIN;
  const [parent, turn] = [books.running(chat), routes.of(chat)];
  if (!parent || !turn) return e;
  const isHeld =
    settings.routing === 'off' || choices.limits().isSubagentModelFixed || isUsersChoice(parent.decision.reason);
  const definition = !isHeld && helpers.isMovable(chat, e) ? await definitionOf?.() : undefined;
  const task = definition && { ...readPrompt(`${definition.body}\n\n${e.prompt}`), local: undefined, isBrief: false };
  const job = chat === MAIN ? (books.job(parent.id) ?? books.job(helpers.jobBeingChecked())) : undefined;
  const ofJob = job && task && e.provider.plugin === 'engine' ? await asHelperOf(parts, job, e, task, outset) : {};
  const isTakenBack = (job ?? parent).isTakenBack;
  if (job && ofJob.role && (isTakenBack || (ofJob.role === 'hand-off' && hasHadItsTries(job)))) {
    books.addSpend(MAIN, ofJob.rated?.spend ?? []);
    return { deny: isTakenBack ? DENIALS.takenBack : DENIALS.finishYourself };
  }

  // Where it can, the main chat waits for a report of ours and checks it in the same turn. In a terminal it cannot.
  const rules = ofJob.role && (ofJob.role === 'hand-off' ? HAND_OFF_RULES : RESEARCH_RULES);
  const request = rules
    ? { ...e, prompt: `${e.prompt}\n\n${rules}`, background: false, model: ofJob.planned ? e.model : undefined }
    : e;
  if (ofJob.role) books.noteHandedOver(JOB_LEVERS[ofJob.role]);
  helpers.expect(request.prompt, {
    // It is stored, so it is never a name of the user's.
    type: e.provider.plugin === 'engine' ? e.subagentType : '',
    ask: e.prompt,
    lacksShell: definition?.lacksShell,
    parent: parent.parent ?? parent.id,
    home: turn.home,
    task: request.model || task?.wish ? undefined : task,
    isOurs: guard.isOurs(chat),
    ...ofJob,
  });
  return request;
}

/** A subagent's own model shows only at its first step, so it is rated and routed there. */
async function routeHelper(parts: Parts, spawn: Spawn, first: FirstStep): Promise<Partial<Routing>> {
  const { task, planned } = spawn;
  const home = parts.billing.target(first.home);
  if (planned)
    return { decision: { route: { kind: 'cheaper', ...planned }, reason: { kind: 'work', work: 'routine' } } };
  if (!task || !home) return {};
  // A model or an effort that is not the parent's was chosen by someone, and stands.
  if (!isSame(first.home, spawn.home)) return { decision: stay(first.home, { kind: 'override', by: 'skill' }) };

  const rated = spawn.rated ?? (await rateTask(parts, task, home, first));
  const { verdict } = rated;
  if (verdict.by === 'nobody') return { decision: stay(first.home, { kind: 'unrated', why: verdict.why }), rated };
  return { decision: await parts.router.decide(situationFor(parts, task, home, first.atMs), verdict, IN_PLACE), rated };
}

/** Every helper is watched for trouble, and counted under the turn that started it. */
export async function openHelper(parts: Parts, chat: string, first: FirstStep) {
  const { billing, preferences, books, helpers, guard, helperTracker } = parts;
  const blank = blankRecord(parts, first);
  const spawn = helpers.takeSpawn(chat);
  // A helper that has run before may be sent more to do.
  const earlierJob = books.job(helpers.jobOfHelper(chat));
  const parent = earlierJob?.id ?? spawn?.parent ?? (books.running(MAIN) ?? books.last())?.id;
  if (!parent || preferences.isOff()) return;

  const isTakenBack = () => books.turn(parent)?.isTakenBack;
  const routing = spawn && !isTakenBack() ? await routeHelper(parts, spawn, first) : {};
  // It may have been taken back while the task was rated.
  const { rated = spawn?.rated, decision = blank.decision } = isTakenBack() ? { rated: routing.rated } : routing;
  const { route, reason, estimate } = decision;
  const role = earlierJob ? jobKindOf(earlierJob) : spawn?.role;
  const own = ratedOf(rated?.verdict);
  // A helper of ours has no estimate and is not on trial: its job is.
  const record: HelperRecord = {
    type: 'helper',
    ...blank,
    parent,
    role: role ?? (own && 'subagent'),
    rated: own,
    spend: joinSpends(rated?.spend),
    decision: role ? { route, reason } : decision,
    madeFor: role && JOB_LEVERS[role],
  };
  run(parts, chat, record, first.position);
  if (spawn?.lacksShell) parts.playbooks.keepQuiet(chat);
  parts.additions.open(chat, spawn?.ask ?? '');

  const [job, target] = [role && books.job(parent), billing.target(route)];
  // A hand-off's first helper does its work. Any other is rework, which staying would not have needed.
  const isRework = Boolean(earlierJob) || (role === 'hand-off' && Boolean(books.job(parent)?.helped));
  helperTracker.open(chat, spawn?.type ?? '', tokensIn(spawn?.ask ?? ''), isRework ? undefined : record.madeFor);
  const steps = Math.max(job?.rated?.rating.steps ?? 0, own?.rating.steps ?? 0);
  const home = job && billing.target(job.home);
  const situation = home && situationOf(parts, home, first.atMs, 0);
  const jobUsd = situation && target ? helperUsd(situation, target, steps) : 0;
  const atHomeUsd = situation && estimateUsd(situation, home, steps) + homeWritesUsd(situation, steps);
  // The limit of one of Claude's own goes by what it would have cost unchanged.
  const isMoved = route.kind !== 'stay' && !blank.isWatched;
  const limitUsd = job ? jobUsd : isMoved ? estimate?.stayUsd : undefined;
  guard.open(chat, Boolean(role ?? spawn?.isOurs), isTakenBack() ? undefined : limitUsd, atHomeUsd);
  if (!role) return;
  helpers.join(chat, parent);
  // Doing the helper's work itself, the main chat might have reached it.
  void parts.attempt(parts.tracker.compactPoint);
  await books.addHelper(parent, { model: target?.model.key ?? route.model, effort: route.effort });
}
