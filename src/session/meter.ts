import type { ModelCompleteResult, SessionUsage, TurnUsage } from 'claude-code';
import { driftAfter } from '../pricing/ledger';
import { parseModelId } from '../pricing/model-id';
import { CATALOG, findModel } from '../pricing/models';
import { priceRequest, type Spend } from '../pricing/spend';
import { type Tokens, tokensOf, total, usdOf } from '../pricing/tokens';
import type { Setting } from '../router/decision';
import { type App, learn } from './app';
import { catalogOf, ttlOf } from './situation';
import { MAIN } from './state';

export type Ledger = { usage: SessionUsage; usd?: number };

const hasHelpers = (app: App) => Object.keys(app.session.loops).some((id) => id !== MAIN);

/** An alias or a provider's own name says nothing of the version, until a response does. */
function learnId(app: App, name: string, answeredBy: string) {
  const { ids } = app.session.learned;
  const [named, answered] = [parseModelId(name), parseModelId(answeredBy)];
  const isNews = answered?.version && !named?.version && ids[name] !== answeredBy;
  if (isNews && (!named || named.family === answered.family)) learn(app, { ids: { ...ids, [name]: answeredBy } });
}

/** What a call of rightsize's own cost. Nothing if it reached no model. */
export function priceCall(app: App, purpose: Spend['purpose'], name: string, result: ModelCompleteResult) {
  const model = result.model ?? name;
  const tokens = tokensOf(result.usage, ttlOf(app));
  learnId(app, name, model);
  return total(tokens) > 0 ? priceRequest(catalogOf(app), { purpose, model, tokens }) : undefined;
}

/** Call before a request. The function it gives tells what Claude Code charged for it, if nothing else ran meanwhile. */
export function readLedger(app: App) {
  // Not awaited: calls are answered in order, so this one is answered before the request is.
  const reading = app.host.usage().catch(() => undefined);
  const hadCompany = hasHelpers(app);
  return async (): Promise<Ledger> => {
    const [before, usage] = await Promise.all([reading, app.host.usage()]);
    const isAlone = !hadCompany && !hasHelpers(app);
    return { usage, usd: isAlone && usage.cost && before?.cost ? usage.cost.usd - before.cost.usd : undefined };
  };
}

/** Checks a step against the ledger. Claude Code's table is no newer than ours, so a price from the page is no difference. */
function learnDrift(app: App, name: string, tokens: Tokens, { usd, usage }: Ledger) {
  const shipped = findModel(CATALOG, name);
  const model = shipped?.priceSource === 'listed' ? shipped : findModel(app.catalog, name);
  const isGuess = usage.cost?.hasUnknownPrice && shipped?.priceSource !== 'listed';
  const listedUsd = model ? usdOf(model, tokens) : 0;
  if (!model || !usd || !listedUsd || isGuess) return;
  const { drifts } = app.session.learned;
  learn(app, { drifts: { ...drifts, [model.key]: driftAfter(drifts[model.key], usd / listedUsd) } });
}

export function priceStep(app: App, sent: Setting, reported: TurnUsage, ledger: Ledger) {
  learnId(app, sent.model, reported.model);
  const request = {
    purpose: 'step',
    model: reported.model,
    effort: sent.effort,
    tokens: tokensOf(reported, ttlOf(app)),
  } as const;
  learnDrift(app, reported.model, request.tokens, ledger);
  return priceRequest(catalogOf(app), request, ledger.usd);
}
