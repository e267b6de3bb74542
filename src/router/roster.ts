import { type Effort, isBelow, lesser } from '../pricing/effort';
import { compareVersions, parseModelId } from '../pricing/model-id';
import { type Catalog, findModel, type Model, type Target } from '../pricing/models';
import type { Ttl } from '../pricing/tokens';

/** An effort for the model named, or for all. */
export type Level = { model?: string; effort: Effort };

/** What the organisation, the plan and the environment allow. */
export type Limits = {
  /** Absent when every model is allowed. */
  allowedModels?: readonly string[];
  /** The user vets each change of model with a hook, which Claude Code does not run for a mod's. */
  hasSwitchHook: boolean;
  effortCaps: readonly Level[];
  /** The user's defaults, those for one model first. */
  savedEfforts: readonly Level[];
  /** The effort is the user's alone: `CLAUDE_CODE_EFFORT_LEVEL` is set, or they picked it for this session. */
  isEffortFixed: boolean;
  /** `CLAUDE_CODE_SUBAGENT_MODEL` is set. */
  isSubagentModelFixed: boolean;
  helperTtl: Ttl;
};

export const NO_LIMITS: Limits = {
  hasSwitchHook: false,
  effortCaps: [],
  savedEfforts: [],
  isEffortFixed: false,
  isSubagentModelFixed: false,
  helperTtl: '5m',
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

const levelsFor = (model: Model, levels: readonly Level[]) =>
  levels.filter((level) => !level.model || covers(level.model, model)).map(({ effort }) => effort);

/** The model of that name, if the organisation allows it. An alias falls back to the newest version that is listed. */
export function allowedModel(catalog: Catalog, { allowedModels }: Limits, name: string) {
  const model = findModel(catalog, name);
  if (!model || !allowedModels) return model;
  const ofFamily = allowedModels.filter((entry) => parseModelId(entry)?.family === model.family);
  // Claude Code takes a listed version to narrow the entry for its whole family.
  const versions = ofFamily.filter((entry) => parseModelId(entry)?.version);
  if ((versions.length > 0 ? versions : ofFamily).some((entry) => covers(entry, model))) return model;
  if (parseModelId(name)?.version) return undefined;
  return versions
    .flatMap((entry) => findModel(catalog, entry) ?? [])
    .sort((a, b) => compareVersions(b.version, a.version))[0];
}

/** The model of that name, if a turn may be sent to it. */
export function availableModel({ catalog, limits, resting, isPerToken }: Availability, name: string) {
  const model = allowedModel(catalog, limits, name);
  if (!model || limits.hasSwitchHook || resting.includes(model.key)) return undefined;
  const mayNeedCredits = model.family === 'fable' || parseModelId(model.name)?.hasLongWindow;
  return isPerToken || !mayNeedCredits ? model : undefined;
}

export function savedEffort(model: Model, savedEfforts: readonly Level[]) {
  // Claude Code runs a model that it does not know at high.
  const usual = model.priceSource === 'family' ? 'high' : model.effort?.default;
  return model.effort && (levelsFor(model, savedEfforts)[0] ?? usual);
}

/** Whether the user asked for more effort in this session than they have saved. `max` is never a mere default. */
export function isPicked({ model, effort }: Target, savedEfforts: readonly Level[]) {
  const saved = savedEffort(model, savedEfforts);
  return effort === 'max' || Boolean(effort && saved && isBelow(saved, effort));
}

/** The model at as much of the effort as it takes and the limits allow. */
export function targetAt(model: Model, effort: Effort | undefined, limits: Limits): Target {
  if (!model.effort || !effort) return { model };
  const highest = effort === 'xhigh' ? model.effort.highest : effort;
  return { model, effort: levelsFor(model, limits.effortCaps).reduce(lesser, highest) };
}

/** A cheaper model runs at medium, and never above the user's own level. */
export const cheaperEffort = (home: Target, limits: Limits) =>
  limits.isEffortFixed ? home.effort : lesser('medium', home.effort ?? 'medium');
