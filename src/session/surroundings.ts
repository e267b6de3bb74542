import * as z from 'zod/mini';
import { EFFORTS } from '../pricing/effort';
import { FAMILIES } from '../pricing/model-id';
import { CATALOG, type Catalog } from '../pricing/models';
import type { Ttl } from '../pricing/tokens';
import type { Limits } from '../router/roster';
import type { Host, Variables } from './host';

/** What the environment fixes for the life of the process. */
export type Surroundings = {
  variables: Variables;
  catalog: Catalog;
  hasOwnEndpoint: boolean;
  configDir: string;
  isOffline: boolean;
};

export const isOn = (value: string | undefined) => /^(?:1|true|yes|on)$/i.test(value?.trim() ?? '');

/** A loopback address is as likely a logging proxy as a gateway, so there the first change of effort tells. */
const DIRECT_URL = /^https?:\/\/(?:api\.anthropic\.com|localhost|127\.0\.0\.1|\[::1\])(?:[:/]|$)/i;

export function catalogFor({ providers, baseUrl, noBetas, aliases, noCaching }: Variables): Catalog {
  const isCloud = providers.some(isOn);
  const isGateway = Boolean(baseUrl?.trim()) && !DIRECT_URL.test(baseUrl?.trim() ?? '');
  const ids = Object.fromEntries(Object.entries(aliases).flatMap(([alias, id]) => (id?.trim() ? [[alias, id]] : [])));
  const uncached = FAMILIES.filter((family) => isOn(noCaching.all) || isOn(noCaching[family]));
  return { ...CATALOG, ids, isCloud, uncached, doesEffortRewriteCache: isCloud || isGateway || isOn(noBetas) };
}

export const surroundingsOf = (variables: Variables): Surroundings => ({
  variables,
  catalog: catalogFor(variables),
  hasOwnEndpoint: !/^(?:$|https:\/\/api\.anthropic\.com(?:[:/]|$))/i.test(variables.baseUrl?.trim() ?? ''),
  isOffline: Boolean(variables.noTraffic?.trim()),
  configDir: variables.configDir || `${variables.homeDir}/.claude`,
});

const orNothing = <T>(schema: z.ZodMiniType<T>) => z.catch(z.optional(schema), undefined);
const level = orNothing(z.enum(EFFORTS));
const life = orNothing(z.enum(['5m', '1h']));
const levels = z.object({ effortLevel: level, maxEffortLevel: level });
const settingsSchema = z.extend(levels, {
  modelSettings: z.catch(z.record(z.string(), levels), {}),
  availableModels: orNothing(z.array(z.string())),
  subagentPromptCacheTtl: life,
  hooks: orNothing(z.object({ PreModelSwitch: orNothing(z.array(z.unknown())) })),
  disableAllHooks: orNothing(z.boolean()),
});

function helperTtlOf({ force5m, enable1h, subagent }: Variables['cacheLife'], setting: Ttl | undefined): Ttl {
  return isOn(force5m) ? '5m' : (life.parse(subagent?.trim()) ?? setting ?? (isOn(enable1h) ? '1h' : '5m'));
}

/** The environment outranks the setting for the main chat's cache life. */
export const isCacheLifeFixed = ({ cacheLife: { force5m, enable1h, main } }: Variables) =>
  isOn(force5m) || isOn(enable1h) || life.parse(main?.trim()) !== undefined;

/** What the Model row of `/config` shows: an id, an alias or the default. */
export const readModelChoice = async (host: Host) =>
  (await host.configRows()).find(({ key }) => key === 'model')?.value.toString();

/** What Claude Code's settings say now. They can change during a session. */
export async function readLimits(host: Host, { effortLevel, subagentModel, cacheLife }: Variables): Promise<Limits> {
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
    isSubagentModelFixed: !/^(?:inherit)?$/i.test(subagentModel?.trim() ?? ''),
    isEffortFixed: Boolean(effortLevel?.trim()),
    helperTtl: helperTtlOf(cacheLife, settings.subagentPromptCacheTtl),
  };
}
