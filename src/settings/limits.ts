import * as z from 'zod/mini';
import { isOn } from '../host/environment';
import type { Host, Variables } from '../host/host';
import { type Effort, effortSchema, lesser } from '../pricing/effort';
import { compareVersions, type Family, parseModelId } from '../pricing/model-id';
import type { Model, Target } from '../pricing/models';
import { ttlSchema } from '../pricing/tokens';
import { flag, parseJson } from '../text/shapes';

/** An effort for the named model, or for all if none is named. */
export const levelSchema = z.object({ model: z.optional(z.string()), effort: effortSchema, isForOlderModels: flag });
type Level = z.infer<typeof levelSchema>;

/** What Claude Code's own settings allow: the user's, the organisation's and the environment's. */
export type Limits = Partial<AllLimits> & Pick<AllLimits, 'effortCaps' | 'savedEfforts' | 'helperTtl'>;
type AllLimits = Awaited<ReturnType<typeof readLimits>>;
export const NO_LIMITS: Limits = { effortCaps: [], savedEfforts: [], helperTtl: '5m' };

const orNothing = <T>(schema: z.ZodMiniType<T>) => z.catch(z.optional(schema), undefined);
const life = orNothing(ttlSchema);
const names = orNothing(z.array(z.string()));
const hookList = orNothing(z.array(z.unknown()));
const effort = orNothing(effortSchema);
const levels = z.object({ effortLevel: effort, maxEffortLevel: effort, lockedEffortLevel: effort });
const levelsSchema = z.extend(levels, { modelSettings: z.catch(z.record(z.string(), levels), {}) });
const settingsSchema = z.extend(levelsSchema, {
  availableModels: names,
  availableModelsMatch: orNothing(z.string()),
  deniedModels: names,
  promptCacheTtl: life,
  subagentPromptCacheTtl: life,
  hooks: orNothing(z.object({ PreModelSwitch: hookList, PreCompact: hookList })),
  disableAllHooks: orNothing(z.boolean()),
  attribution: orNothing(z.object({ commit: orNothing(z.string()) })),
  permissions: orNothing(z.object({ deny: names })),
});
const bodySchema = z.catch(
  z.object({ model: z.optional(z.unknown()), output_config: orNothing(z.object({ effort: z.optional(z.unknown()) })) }),
  {},
);

const DENIES_HELPER = /^(?:Agent|Task)\(\s*(?:general-purpose|\*)\s*\)$/;

/** From these versions on, Claude Code no longer applies the `effortLevel` at the top of the user's own settings. */
const OWN_LEVEL_FROM: Record<Family, string> = { haiku: '5.5', sonnet: '5.5', opus: '5.5', fable: '5.2' };

/** The levels that the settings give under a key. Those for one model come before the general one. */
function levelsIn(settings: z.infer<typeof levelsSchema>, key: keyof z.infer<typeof levels>): Level[] {
  const rows = [...Object.entries(settings.modelSettings), [undefined, settings] as const];
  return rows.flatMap(([model, { [key]: effort }]) => (effort ? [{ model, effort }] : []));
}

/** Whether the environment fixes the main chat's cache life. `isMainOurs` says that rightsize set that variable. */
export const isCacheLifeFixed = ({ cacheLife: { force5m, enable1h, main } }: Variables, isMainOurs = false) =>
  isOn(force5m) || isOn(enable1h) || (!isMainOurs && life.parse(main?.trim()) !== undefined);

/** Reads the limits anew, since they can change during a session. */
export async function readLimits(host: Pick<Host, 'allSettings'>, variables: Variables) {
  // A level in `--settings` is for one session, and so is no default.
  const sources = ['policy', 'local', 'project', 'user'] as const;
  const [all, ...bySource] = await Promise.all([undefined, ...sources].map((source) => host.allSettings(source)));
  const settings = settingsSchema.parse(all);
  const body = bodySchema.parse(parseJson(variables.extraBody ?? ''));
  const hasHook = (list: unknown[] | undefined) => Boolean(list?.length) && !settings.disableAllHooks;
  const { force5m, enable1h, subagent } = variables.cacheLife;
  const helperTtl = life.parse(subagent?.trim()) ?? settings.subagentPromptCacheTtl ?? (isOn(enable1h) ? '1h' : '5m');
  return {
    /** Absent when every model is allowed. */
    allowedModels: settings.availableModels,
    /** An entry of that list allows only the version that it names. */
    isListExact: settings.availableModelsMatch === 'exact',
    deniedModels: settings.deniedModels,
    /** Claude Code does not run the user's `PreModelSwitch` hook for a mod's change of model, so none is made. */
    isModelFixed: hasHook(settings.hooks?.PreModelSwitch) || body.model !== undefined,
    effortCaps: levelsIn(settings, 'maxEffortLevel'),
    /** The user's defaults, in the order in which they apply. */
    savedEfforts: bySource.flatMap((each, at): Level[] =>
      levelsIn(levelsSchema.parse(each), 'effortLevel').map((level) => ({
        ...level,
        isForOlderModels: sources[at] === 'user' && !level.model,
      })),
    ),
    isSubagentModelFixed:
      !/^(?:inherit)?$/i.test(variables.subagentModel?.trim() ?? '') || isOn(variables.forceSubagentModel),
    /** The environment or the organisation has set the effort, or the user picked it for this session. */
    isEffortFixed:
      Boolean(variables.effortLevel?.trim() || body.output_config?.effort) ||
      levelsIn(settings, 'lockedEffortLevel').length > 0,
    isCacheLifeSet: settings.promptCacheTtl !== undefined,
    helperTtl: isOn(force5m) ? '5m' : helperTtl,
    hasOwnSignature: settings.attribution?.commit !== undefined,
    hasCompactHook: hasHook(settings.hooks?.PreCompact),
    /** A rule denies the kind of subagent that rightsize asks for. */
    isHelperDenied: settings.permissions?.deny?.some((rule) => DENIES_HELPER.test(rule)),
  };
}

/** Whether a name in Claude Code's settings, which may be a whole family or a major version, covers the model. */
export function covers(name: string, model: Model) {
  const id = parseModelId(name);
  return id?.family === model.family && (!id.version || `${model.version}.`.startsWith(`${id.version}.`));
}

function levelsFor(model: Model, levels: readonly Level[]) {
  const isOlder = compareVersions(model.version, OWN_LEVEL_FROM[model.family]) < 0;
  return levels
    .filter((level) => (level.model ? covers(level.model, model) : isOlder || !level.isForOlderModels))
    .map(({ effort }) => effort);
}

export function savedEffort(model: Model, savedEfforts: readonly Level[]) {
  // Claude Code runs a model that it does not know at high.
  const usual = model.priceSource === 'family' ? 'high' : model.effort?.default;
  return model.effort && (levelsFor(model, savedEfforts)[0] ?? usual);
}

/** The model at that effort, lowered to what the model supports and the limits allow. */
export function targetAt(model: Model, effort: Effort | undefined, limits: Limits): Target {
  if (!model.effort || !effort) return { model };
  const highest = effort === 'xhigh' ? model.effort.highest : effort;
  return { model, effort: levelsFor(model, limits.effortCaps).reduce(lesser, highest) };
}

/** What Claude Code sends to the model unless the user picks a level. */
export const usualEffort = (model: Model | undefined, limits: Limits) =>
  model && targetAt(model, savedEffort(model, limits.savedEfforts), limits).effort;
