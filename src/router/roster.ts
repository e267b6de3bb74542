import type { Billing } from '../pricing/billing';
import { type Effort, isBelow, oneUp } from '../pricing/effort';
import { compareVersions, parseModelId } from '../pricing/model-id';
import type { Model, Target } from '../pricing/models';
import { bestEffortOf } from '../pricing/results';
import { covers, type Limits, targetAt } from '../settings/limits';

/** Claude Code compacts before a window is full, and a step can add a great deal. */
const USABLE_WINDOW_SHARE = 0.8;

export const fits = (model: Model, tokens: number) => tokens <= model.windowTokens * USABLE_WINDOW_SHARE;

/** The model of that name, if the organisation allows it. An alias falls back to the newest version that is listed. */
export function allowedModel(
  find: Billing['find'],
  { allowedModels, isListExact, deniedModels }: Limits,
  name: string,
) {
  const model = find(name);
  const isOpen = (each: Model) => !deniedModels?.some((entry) => covers(entry, each));
  if (!model || !allowedModels) return model && isOpen(model) ? model : undefined;
  const ofFamily = allowedModels.filter((entry) => parseModelId(entry)?.family === model.family);
  // Claude Code takes a listed version to narrow the entry for its whole family.
  const versions = ofFamily.filter((entry) => parseModelId(entry)?.version);
  const lists = (entry: string) => (isListExact ? find(entry)?.key === model.key : covers(entry, model));
  if ((versions.length > 0 ? versions : ofFamily).some(lists) && isOpen(model)) return model;
  if (parseModelId(name)?.version) return undefined;
  return versions
    .flatMap((entry) => find(entry) ?? [])
    .filter(isOpen)
    .sort((a, b) => compareVersions(b.version, a.version))[0];
}

/** A subscription pays for these in usage credits. */
export const mayNeedCredits = ({ family, name }: Model) => family === 'fable' || name.toLowerCase().includes('[1m]');

export const atLeast = (effort: Effort, least: Effort) => (isBelow(effort, least) ? least : effort);

/**
 * Claude Code takes the home model's default level as no choice at all, and on another model then sends that model's
 * default. For a version that the table lacks, any level may be the default.
 */
export const isTakenAsDefault = (home: Target, { model, effort }: Target) =>
  effort === home.effort &&
  (effort === home.model.effort?.default || !home.model.isListed) &&
  effort !== model.effort?.default;

/**
 * A cheaper model at the effort that the published results call for, or one above where that cannot be sent. Nothing
 * where a cap or a fixed effort keeps it below.
 */
export function cheaperTarget(model: Model, home: Target, limits: Limits): Target | undefined {
  const best = bestEffortOf(model.family);
  const sendable = isTakenAsDefault(home, { model, effort: best }) ? oneUp(best) : best;
  const target = targetAt(model, limits.isEffortFixed ? home.effort : sendable, limits);
  const least = limits.isEffortFixed ? best : sendable;
  return model.effort && isBelow(target.effort ?? 'low', least) ? undefined : target;
}
