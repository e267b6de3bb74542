import type { SessionAppendInput, ToolCallInput, ToolCallResult } from 'claude-code';
import { isAway, rewriteUsd } from '../pricing/estimate';
import type { Target } from '../pricing/models';
import { askLeave } from '../router/ask';
import { raiseQuestion } from '../router/questions';
import { type App, attempt, updateLoop } from '../session/app';
import { loopIdOf } from '../session/loop';
import { isHeldByGuard, limitsOf, targetOf, ttlOf } from '../session/situation';
import type { Loop } from '../session/state';
import { freshEvidence, hasOverrun, type StuckSign, stuckSign, withOutcome, workAfter } from './evidence';
import { MAX_RAISES, nextRung } from './ladder';
import { outcomeOf } from './outcome';

/** The model reads this in the user's role, so it is fixed and quotes nothing. */
const MARKER = 'The reasoning effort for this turn has been changed. Carry on with the task.';

/** Where a raise rewrites the cache, it is worth this much and no more. */
const MAX_REWRITE_USD = 0.25;

function isAffordable(app: App, { tokens }: Loop, current: Target, raised: Target) {
  return !isAway(current, raised) || rewriteUsd(raised.model, tokens, ttlOf(app)) <= MAX_REWRITE_USD;
}

async function help(app: App, id: string, loop: Loop, sign: StuckSign) {
  const [home, current] = [targetOf(app, loop.home), targetOf(app, loop.route)];
  const rung = home && current && nextRung(loop.route.kind, current, home, limitsOf(app, home));
  if (!rung) return;
  const { effort } = rung.target;
  if (!rung.isReturn) {
    if (!isAffordable(app, loop, current, rung.target) || isHeldByGuard(app, 'raising', await app.host.now())) return;
    if (!(await askLeave(app, 'raising', raiseQuestion(sign, effort)))) {
      updateLoop(app, id, () => ({ control: undefined }));
      return;
    }
  }
  const route = rung.isReturn ? { kind: 'stay' as const, ...loop.home } : { ...loop.route, effort };
  updateLoop(app, id, ({ record }) => (record.id === loop.record.id ? { route, cause: { kind: 'stuck', sign } } : {}));
}

async function weigh(app: App, e: ToolCallInput, result: ToolCallResult) {
  const { tool, tool_use_id: _id, agentId, requestMeta: _meta, ...input } = e;
  const id = loopIdOf({ agentId });
  const loop = app.session.loops[id];
  if (!loop) return;
  const outcome = outcomeOf({
    tool,
    input,
    output: result.text ?? '',
    isError: result.isError === true,
    isDenied: result.deny !== undefined,
  });
  updateLoop(app, id, ({ record }) => ({ record: { ...record, work: workAfter(record.work, outcome) } }));
  const { control, steps } = loop;
  // What comes in while a change waits to be sent says nothing about that change.
  if (!control || loop.cause || control.raises >= MAX_RAISES) return;

  const evidence = withOutcome(control.evidence, outcome, steps);
  const ratedSteps = loop.record.rated?.rating.steps;
  const isLate = !control.hasOverrun && ratedSteps !== undefined && hasOverrun(evidence, steps, ratedSteps);
  const sign = (evidence === control.evidence ? undefined : stuckSign(evidence)) ?? (isLate ? 'overrun' : undefined);
  const helped = {
    evidence: freshEvidence(steps),
    raises: control.raises + 1,
    hasOverrun: control.hasOverrun || isLate,
  };
  updateLoop(app, id, () => ({ control: sign ? helped : { ...control, evidence } }));
  if (sign) await help(app, id, loop, sign);
}

/** Reads a tool's result for signs of trouble, and hands it on untouched. */
export async function watchTool(app: App, e: ToolCallInput, result: ToolCallResult) {
  await attempt(app, () => weigh(app, e, result));
  return result;
}

/** Claude Code drops a new effort on a step that holds only tool results. One block of text beside them gets it sent. */
export function markForEffort(app: App, e: SessionAppendInput): SessionAppendInput {
  const id = loopIdOf(e);
  const loop = app.session.loops[id];
  if (!loop || loop.hasInput || (loop.route.effort === loop.effortInForce && !loop.mustMark)) return e;
  updateLoop(app, id, () => ({ hasInput: true, mustMark: false }));
  return { ...e, message: { ...e.message, content: [...e.message.content, { type: 'text', text: MARKER }] } };
}
