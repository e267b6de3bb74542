import type { ToolCallInput } from 'claude-code';
import { spentUsd } from '../pricing/spend';
import { askUser } from '../router/ask';
import { limitQuestion } from '../router/questions';
import { type App, attempt, updateLoop } from '../session/app';
import { sendHome } from '../session/loop';
import type { Loop } from '../session/state';
import { DENIALS } from './notes';
import { isOutward } from './outward';

export type Budget = {
  /** The first limit, and what each extension adds. */
  sliceUsd: number;
  limitUsd: number;
  /** The helper's count of edits and green runs when the limit was last set. */
  progress: number;
  isSpent: boolean;
};

const LIMIT_FACTOR = 3;
/** A question about less would cost the user more in attention. */
const MIN_LIMIT_USD = 0.25;
/** The ways in which a helper reports. */
const REPORTING_TOOLS = /Handback|^(?:ReportFindings|StructuredOutput|SendMessage)$/i;

export function budgetFor(estimateUsd: number): Budget {
  const sliceUsd = Math.max(MIN_LIMIT_USD, LIMIT_FACTOR * estimateUsd);
  return { sliceUsd, limitUsd: sliceUsd, progress: 0, isSpent: false };
}

const isOver = (loop: Loop | undefined) =>
  loop?.budget && !loop.budget.isSpent && spentUsd(loop.record.spend) >= loop.budget.limitUsd;

async function reviewBudget(app: App, id: string) {
  const loop = app.session.loops[id];
  if (!loop?.budget || !isOver(loop)) return;
  const { budget, record } = loop;
  const { progress } = record.work;
  const spent = spentUsd(record.spend);
  const rule = app.settings.longHelpers;
  const mayGoOn =
    rule === 'ask me'
      ? (await askUser(app, limitQuestion(spent, budget.sliceUsd))) === 'yes'
      : rule === 'continue while progressing' && progress > budget.progress;
  const extended = { ...budget, progress, limitUsd: spent + budget.sliceUsd };
  updateLoop(app, id, () => ({ budget: mayGoOn ? extended : { ...budget, isSpent: true } }));
}

/**
 * Why a helper of ours may not make this call, if it may not. Nothing here ever allows a call or ends a helper, and one
 * of Claude's own subagents only goes back to the model and effort that it would have had.
 */
export async function denialOf(app: App, e: ToolCallInput) {
  const { agentId: id, tool } = e;
  const loop = id ? app.session.loops[id] : undefined;
  if (!id || !loop || REPORTING_TOOLS.test(tool)) return undefined;
  if (loop.isOurs && isOutward(tool, 'command' in e ? e.command : undefined)) return DENIALS.outward;
  if (isOver(loop) && !loop.isOurs)
    updateLoop(app, id, (own) => ({ ...sendHome(own, { kind: 'limit' }), budget: undefined }));
  else if (isOver(loop)) await attempt(app, () => app.live.oneAtATime(() => reviewBudget(app, id)));
  return app.session.loops[id]?.budget?.isSpent ? DENIALS.limit : undefined;
}
