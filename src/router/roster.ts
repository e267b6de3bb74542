import { type Effort, lesser } from '../pricing/effort';
import { parseModelId } from '../pricing/model-id';
import { type Catalog, findModel, type Model, type Target } from '../pricing/models';

/** What the organisation, the plan and the environment allow. */
export type Limits = {
  /** Absent when every model is allowed. */
  allowedModels?: readonly string[];
  /** The highest effort allowed, for all models or for the one named. */
  effortCaps: readonly { model?: string; effort: Effort }[];
  /** `CLAUDE_CODE_EFFORT_LEVEL` is set. */
  isEffortFixed: boolean;
  /** `CLAUDE_CODE_SUBAGENT_MODEL` is set. */
  isSubagentModelFixed: boolean;
};

export type Availability = {
  catalog: Catalog;
  limits: Limits;
  /** The keys of models that failed a moment ago. */
  resting: readonly string[];
  isPerToken: boolean;
};

/** Claude Code compacts before a window is full, and a step can add a great deal. */
const USABLE_WINDOW_SHARE = 0.8;

export const fits = (model: Model, tokens: number) => tokens <= model.windowTokens * USABLE_WINDOW_SHARE;

/** Whether a name in Claude Code's settings, which may be a whole family or a major version, covers the model. */
function covers(name: string, model: Model) {
  const id = parseModelId(name);
  return id?.family === model.family && (!id.version || `${model.version}.`.startsWith(`${id.version}.`));
}

/** The model of that name, if a turn may be sent to it. */
export function availableModel({ catalog, limits, resting, isPerToken }: Availability, name: string) {
  const model = findModel(catalog, name);
  if (!model || resting.includes(model.key)) return undefined;
  const mayNeedCredits = model.family === 'fable' || parseModelId(name)?.hasLongWindow;
  const isAllowed = limits.allowedModels?.some((allowed) => covers(allowed, model)) ?? true;
  return isAllowed && (isPerToken || !mayNeedCredits) ? model : undefined;
}

/** The model at as much of the effort as it takes and the limits allow. */
export function targetAt(model: Model, effort: Effort | undefined, limits: Limits): Target {
  if (!model.effort || !effort) return { model };
  const caps = limits.effortCaps.filter((cap) => !cap.model || covers(cap.model, model)).map((cap) => cap.effort);
  const highest = effort === 'xhigh' ? model.effort.highest : effort;
  return { model, effort: caps.reduce(lesser, highest) };
}

/** A cheaper model runs at medium, and never above the user's own level. */
export const cheaperEffort = (home: Target, limits: Limits) =>
  limits.isEffortFixed ? home.effort : lesser('medium', home.effort ?? 'medium');
