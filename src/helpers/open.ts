import type { TurnStepInput } from 'claude-code';
import { helperSituation, helperUsd } from '../pricing/hand-off';
import { type Rated, ratedOf } from '../rater/verdict';
import { type Decision, stay } from '../router/decision';
import { confirmRoute } from '../router/route';
import { type App, updateLoop } from '../session/app';
import { blankRecord, isSameSetting, loopIdOf, openLoop, withSpend } from '../session/loop';
import { situationOf, targetOf } from '../session/situation';
import { MAIN } from '../session/state';
import type { RunRecord } from '../store/records';
import { budgetFor } from './guard';
import { jobOfHelper, noteHelperOpen, roleIn } from './jobs';
import { IN_PLACE, rateTask, type Spawn } from './spawn';

// A subagent's own model shows only at its first step, so it is rated and routed there.

async function routeHelper(
  app: App,
  spawn: Spawn,
  blank: RunRecord,
  interrupt: AbortSignal,
): Promise<{ decision: Decision; rated?: Rated }> {
  const { task, planned } = spawn;
  const home = targetOf(app, blank.home);
  if (planned)
    return {
      decision: { route: { kind: 'cheaper', ...planned }, reason: { kind: 'work', work: 'routine' } },
      rated: spawn.rated,
    };
  if (!task || !home) return { decision: blank.decision, rated: spawn.rated };
  // A model or an effort that is not the parent's was chosen by someone, and stands.
  if (!isSameSetting(blank.home, spawn.home))
    return { decision: stay(blank.home, { kind: 'override', by: 'skill' }), rated: spawn.rated };

  const rated = spawn.rated ?? (await rateTask(app, task, home, false, interrupt));
  const { verdict } = rated;
  if (verdict.by === 'nobody') return { decision: stay(blank.home, { kind: 'unrated', why: verdict.why }), rated };
  const situation = helperSituation(situationOf(app, home, blank.atMs, 0), home, task.tokens);
  return { decision: await confirmRoute(app, situation, verdict, IN_PLACE), rated };
}

/** What a helper of ours is expected to cost where it runs. */
function estimateFor(app: App, job: RunRecord, { decision, rated, atMs }: RunRecord) {
  const target = targetOf(app, decision.route);
  const steps = Math.max(job.rated?.rating.steps ?? 0, rated?.rating.steps ?? 0);
  return target ? helperUsd(situationOf(app, target, atMs, 0), target, steps) : 0;
}

/** At a helper's first step. Every helper is watched for trouble, and counted under the turn that started it. */
export async function openHelper(app: App, e: TurnStepInput, interrupt: AbortSignal) {
  const blank = await blankRecord(app, e);
  const { spawns, loops, last, preferences } = app.session;
  const spawn = spawns.find(({ agentId }) => agentId === e.agentId);
  app.update({ spawns: spawns.filter((other) => other !== spawn) });
  const earlierJob = jobOfHelper(app, e.agentId);
  const parent = earlierJob?.id ?? spawn?.parent ?? (loops[MAIN]?.record ?? last)?.id;
  if (!parent || preferences.isOff) return;

  const { decision, rated } = spawn
    ? await routeHelper(app, spawn, blank, interrupt)
    : { decision: blank.decision, rated: undefined };
  const role = earlierJob ? roleIn(earlierJob) : spawn?.role;
  const verdict = rated?.verdict;
  const record: RunRecord = withSpend(
    {
      ...blank,
      parent,
      role: role ?? (verdict?.rating && 'subagent'),
      rated: ratedOf(verdict),
      // A helper of ours has no estimate and is not on trial: its job is.
      decision: role ? { route: decision.route, reason: decision.reason } : decision,
    },
    ...(rated?.spend ?? []),
  );
  openLoop(app, e, record);
  await noteHelperOpen(app, loopIdOf(e), record);
  const job = jobOfHelper(app, e.agentId);
  const isMoved = decision.route.kind !== 'stay' && !blank.isWatched;
  // The limit of one of Claude's own goes by what it would have cost unchanged.
  const estimateUsd = job ? estimateFor(app, job, record) : isMoved ? decision.estimate?.stayUsd : undefined;
  updateLoop(app, loopIdOf(e), () => ({
    isOurs: Boolean(role) || spawn?.isOurs,
    budget: estimateUsd === undefined ? undefined : budgetFor(estimateUsd),
  }));
}
