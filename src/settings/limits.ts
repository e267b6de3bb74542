import * as z from 'zod/mini';
import { isOn } from '../host/environment';
import type { Host, Variables } from '../host/host';
import { type Effort, effortSchema, lesser } from '../pricing/effort';
import { parseModelId } from '../pricing/model-id';
import type { Model, Target } from '../pricing/models';
import { type Ttl, ttlSchema } from '../pricing/tokens';

/** An effort for the model named, or for all. */
export const levelSchema = z.object({ model: z.optional(z.string()), effort: effortSchema });
type Level = z.infer<typeof levelSchema>;

/** What Claude Code's own settings allow: the user's, the organisation's and the environment's. */
export type Limits = {
  /** Absent when every model is allowed. */
  allowedModels?: readonly string[];
  /** The user vets each change of model with a hook, which Claude Code does not run for a mod's. */
  hasSwitchHook?: boolean;
  effortCaps: readonly Level[];
  /** The user's defaults, those for one model first. */
  savedEfforts: Level[];
  /** The effort is the user's alone: `CLAUDE_CODE_EFFORT_LEVEL` is set, or they picked it for this session. */
  isEffortFixed?: boolean;
  /** `CLAUDE_CODE_SUBAGENT_MODEL` is set. */
  isSubagentModelFixed?: boolean;
  /** `promptCacheTtl` is set. */
  isCacheLifeSet?: boolean;
  helperTtl: Ttl;
};

export const NO_LIMITS: Limits = { effortCaps: [], savedEfforts: [], helperTtl: '5m' };

const orNothing = <T>(schema: z.ZodMiniType<T>) => z.catch(z.optional(schema), undefined);
const life = orNothing(ttlSchema);
const levels = z.object({ effortLevel: orNothing(effortSchema), maxEffortLevel: orNothing(effortSchema) });
const settingsSchema = z.extend(levels, {
  modelSettings: z.catch(z.record(z.string(), levels), {}),
  availableModels: orNothing(z.array(z.string())),
  promptCacheTtl: life,
  subagentPromptCacheTtl: life,
  hooks: orNothing(z.object({ PreModelSwitch: orNothing(z.array(z.unknown())) })),
  disableAllHooks: orNothing(z.boolean()),
});

function helperTtlOf({ force5m, enable1h, subagent }: Variables['cacheLife'], setting: Ttl | undefined): Ttl {
  return isOn(force5m) ? '5m' : (life.parse(subagent?.trim()) ?? setting ?? (isOn(enable1h) ? '1h' : '5m'));
}

/** The environment outranks the setting for the main chat's cache life. `isMainOurs` where rightsize has set that variable. */
export const isCacheLifeFixed = ({ cacheLife: { force5m, enable1h, main } }: Variables, isMainOurs = false) =>
  isOn(force5m) || isOn(enable1h) || (!isMainOurs && life.parse(main?.trim()) !== undefined);

/** As they are now. They can change during a session. */
export async function readLimits(host: Pick<Host, 'allSettings'>, variables: Variables): Promise<Limits> {
  const settings = settingsSchema.parse(await host.allSettings());
  const rows = [
    ...Object.entries(settings.modelSettings).map(([model, row]) => ({ model, row })),
    { model: undefined, row: settings },
  ];
  const levelsOf = (key: keyof z.infer<typeof levels>) =>
    rows.flatMap(({ model, row: { [key]: effort } }) => (effort ? [{ model, effort }] : []));
  return {
    allowedModels: settings.availableModels,
    hasSwitchHook: Boolean(settings.hooks?.PreModelSwitch?.length) && !settings.disableAllHooks,
    effortCaps: levelsOf('maxEffortLevel'),
    savedEfforts: levelsOf('effortLevel'),
    isSubagentModelFixed: !/^(?:inherit)?$/i.test(variables.subagentModel?.trim() ?? ''),
    isEffortFixed: Boolean(variables.effortLevel?.trim()),
    isCacheLifeSet: settings.promptCacheTtl !== undefined,
    helperTtl: helperTtlOf(variables.cacheLife, settings.subagentPromptCacheTtl),
  };
}

/** Whether a name in Claude Code's settings, which may be a whole family or a major version, covers the model. */
export function covers(name: string, model: Model) {
  const id = parseModelId(name);
  return id?.family === model.family && (!id.version || `${model.version}.`.startsWith(`${id.version}.`));
}

const levelsFor = (model: Model, levels: readonly Level[]) =>
  levels.filter((level) => !level.model || covers(level.model, model)).map(({ effort }) => effort);

export function savedEffort(model: Model, savedEfforts: readonly Level[]) {
  // Claude Code runs a model that it does not know at high.
  const usual = model.priceSource === 'family' ? 'high' : model.effort?.default;
  return model.effort && (levelsFor(model, savedEfforts)[0] ?? usual);
}

/** The model at as much of the effort as it takes and the limits allow. */
export function targetAt(model: Model, effort: Effort | undefined, limits: Limits): Target {
  if (!model.effort || !effort) return { model };
  const highest = effort === 'xhigh' ? model.effort.highest : effort;
  return { model, effort: levelsFor(model, limits.effortCaps).reduce(lesser, highest) };
}
