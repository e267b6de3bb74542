import * as z from 'zod/mini';
import { fetchText } from '../host/fetch';
import { modelEffortSchema } from '../pricing/models';
import type { Uses } from '../settings/uses';
import { amount, parseJson } from '../text/shapes';

/** Who did the reading for a research prompt. `helper` is absent if the endpoint answered or no helper may run. */
export const researchSchema = z.object({
  endpoint: z.optional(z.enum(['answered', 'failed'])),
  helper: z.optional(z.extend(modelEffortSchema, { usd: amount })),
});
export type Research = z.infer<typeof researchSchema>;

const BOUNDS = { timeoutMs: 9500, maxChars: 64_000 };
const answerSchema = z.object({ summary: z.string().check(z.trim(), z.minLength(1)) });

type Given = Uses<'fetch' | 'after' | 'dataRules', 'researchEndpoint', 'isActive' | 'environment' | 'billing'>;
export type Endpoint = ReturnType<typeof researchEndpoint>;

/** The user's own research service. */
export const researchEndpoint = ({ host, settings, isActive, environment, billing }: Given) => ({
  /**
   * Under any data rule of the organisation's, a prompt goes to no third place. Rules that are not known yet count as one,
   * except behind a gateway or on a cloud provider, where Claude Code never learns of any.
   */
  async mayAsk() {
    if (!isActive('research') || settings.researchEndpoint === '') return false;
    const rules = await host.dataRules();
    return rules ? rules.length === 0 : environment.hasOwnEndpoint || billing.isCloud;
  },

  /** The service's summary, or undefined if the request failed. */
  async ask(query: string, interrupt: AbortSignal) {
    // A redirect is not followed: the prompt goes to the address that the user set, and to no other.
    const headers = { 'content-type': 'application/json' };
    const init = { method: 'POST', headers, body: JSON.stringify({ query }), redirect: 'manual' } as const;
    const body = await fetchText(host, settings.researchEndpoint, init, { ...BOUNDS, interrupt }).catch(() => '');
    return answerSchema.safeParse(parseJson(body)).data?.summary;
  },
});
