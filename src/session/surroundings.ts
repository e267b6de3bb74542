import * as z from 'zod/mini';
import { EFFORTS } from '../pricing/effort';
import { CATALOG, type Catalog } from '../pricing/models';
import type { Limits } from '../router/roster';
import type { Host, Variables } from './host';

/** What the environment and Claude Code's settings fix for the life of the process. */
export type Surroundings = {
  catalog: Catalog;
  limits: Limits;
  hasOwnEndpoint: boolean;
  configDir: string;
  isOffline: boolean;
};

const isOn = (value: string | undefined) => /^(?:1|true|yes|on)$/i.test(value?.trim() ?? '');

/** A loopback address is as likely a logging proxy as a gateway, so there the first change of effort tells. */
const DIRECT_URL = /^https?:\/\/(?:api\.anthropic\.com|localhost|127\.0\.0\.1|\[::1\])(?:[:/]|$)/i;

export function catalogFor({ providers, baseUrl, noBetas, aliases }: Variables): Catalog {
  const isCloud = providers.some(isOn);
  const isGateway = Boolean(baseUrl?.trim()) && !DIRECT_URL.test(baseUrl?.trim() ?? '');
  const ids = Object.fromEntries(Object.entries(aliases).flatMap(([alias, id]) => (id?.trim() ? [[alias, id]] : [])));
  return { ...CATALOG, ids, isCloud, doesEffortRewriteCache: isCloud || isGateway || isOn(noBetas) };
}

const capSchema = z.catch(z.optional(z.enum(EFFORTS)), undefined);
const modelSettingsSchema = z.catch(z.record(z.string(), z.object({ maxEffortLevel: capSchema })), {});
const allowedSchema = z.catch(z.optional(z.array(z.string())), undefined);

async function readLimits(host: Host, { effortLevel, subagentModel }: Variables): Promise<Limits> {
  const keys = ['availableModels', 'maxEffortLevel', 'modelSettings'];
  const [allowed, cap, perModel] = await Promise.all(keys.map((key) => host.setting(key)));
  const caps = [
    { effort: capSchema.parse(cap) },
    ...Object.entries(modelSettingsSchema.parse(perModel)).map(([model, row]) => ({
      model,
      effort: row.maxEffortLevel,
    })),
  ];
  return {
    allowedModels: allowedSchema.parse(allowed),
    effortCaps: caps.flatMap(({ effort, ...scope }) => (effort ? [{ ...scope, effort }] : [])),
    isSubagentModelFixed: !/^(?:inherit)?$/i.test(subagentModel?.trim() ?? ''),
    isEffortFixed: Boolean(effortLevel?.trim()),
  };
}

export async function readSurroundings(host: Host, variables: Variables): Promise<Surroundings> {
  return {
    catalog: catalogFor(variables),
    limits: await readLimits(host, variables),
    hasOwnEndpoint: Boolean(variables.baseUrl),
    isOffline: Boolean(variables.noTraffic?.trim()),
    configDir: variables.configDir || `${variables.homeDir}/.claude`,
  };
}
