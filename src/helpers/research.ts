import * as z from 'zod/mini';
import type { Situation } from '../pricing/estimate';
import { helperUsd } from '../pricing/hand-off';
import type { Rating } from '../rater/rating';
import { askLeave, consentFor } from '../router/ask';
import { settingOf } from '../router/choose';
import type { Setting } from '../router/decision';
import { needsJudgement } from '../router/floor';
import { researchQuestion } from '../router/questions';
import { availableModel, cheaperEffort, targetAt } from '../router/roster';
import type { App } from '../session/app';
import { fetchText } from '../session/fetch';
import { availabilityOf, isEffortPicked } from '../session/situation';
import { RESEARCH_NOTE, summaryNote } from './notes';

/** Which way a research prompt's reading went. `helper` is there unless the endpoint answered or no helper may run. */
export type Research = { endpoint?: 'answered' | 'failed'; helper?: Setting & { usd: number } };

const BOUNDS = { timeoutMs: 9500, maxChars: 64_000 };
const replySchema = z.object({ summary: z.string().check(z.trim(), z.minLength(1)) });

async function askEndpoint(app: App, query: string, interrupt: AbortSignal) {
  // A redirect is not followed: the prompt goes to the address that the user set, and to no other.
  const init = {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ query }),
    redirect: 'manual',
  } as const;
  const body = await fetchText(app.host, app.settings.researchEndpoint, init, { ...BOUNDS, interrupt });
  return replySchema.parse(JSON.parse(body.trim())).summary;
}

const isResearchOn = ({ settings }: App) => settings.research === 'on' && settings.mode === 'act';

/**
 * Under any data rule of the organisation's, a prompt goes to no third place. Rules that are not known yet count as one,
 * except behind a gateway or on a cloud provider, where Claude Code never learns of any.
 */
export async function mayAskEndpoint(app: App) {
  if (!isResearchOn(app) || app.settings.researchEndpoint === '') return false;
  const rules = await app.host.dataRules();
  return rules ? rules.length === 0 : app.hasOwnEndpoint || app.catalog.isCloud;
}

/** Takes a research prompt's reading out of the main chat. Gives the note for Claude, and what was done. */
export async function planResearch(
  app: App,
  situation: Situation,
  rating: Rating,
  query: string,
  interrupt: AbortSignal,
) {
  if (!isResearchOn(app) || rating.kind !== 'research' || needsJudgement(rating)) return undefined;
  const hasEndpoint = await mayAskEndpoint(app);
  const summary = hasEndpoint ? await askEndpoint(app, query, interrupt).catch(() => undefined) : undefined;
  if (summary) return { note: summaryNote(summary), research: { endpoint: 'answered' } satisfies Research };

  const research: Research = { endpoint: hasEndpoint ? 'failed' : undefined };
  const model = availableModel(availabilityOf(app, situation.nowMs), app.settings.researchModel);
  const isHeld =
    app.session.preferences.pin === 'off' || app.limits.isSubagentModelFixed || isEffortPicked(app, situation.home);
  const isOpen = model && !interrupt.aborted && !isHeld && consentFor(app)('cheaperModel') !== 'no';
  if (!isOpen) return hasEndpoint ? { research } : undefined;
  if (!(await askLeave(app, 'cheaperModel', researchQuestion(model))))
    return { research: hasEndpoint ? research : undefined, isDeclined: true };
  const target = targetAt(model, cheaperEffort(situation.home, app.limits), app.limits);
  return {
    note: RESEARCH_NOTE,
    research: { ...research, helper: { ...settingOf(target), usd: helperUsd(situation, target, rating.steps) } },
  };
}
