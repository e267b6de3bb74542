import type { ModelCompleteResult, SessionUsage, TurnUsage } from 'claude-code';
import type { Effort } from '../pricing/effort';
import { parseModelId } from '../pricing/model-id';
import { priceRequest, type Spend } from '../pricing/spend';
import { tokensOf, total } from '../pricing/tokens';
import { type App, learn } from '../session/app';
import { catalogOf, ttlOf } from '../session/situation';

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

export type Metered = { spend: Spend; usage: SessionUsage };

/** Call before a step. The function it gives prices the step, with Claude Code's own ledger to hand. */
export async function startMeter(app: App) {
  const before = await app.host.usage();
  return async (name: string, effort: Effort | undefined, reported: TurnUsage): Promise<Metered> => {
    const usage = await app.host.usage();
    // With a helper at work, the ledger has other requests in it too.
    const isAlone = Object.keys(app.session.loops).length === 1;
    const ledgerUsd = isAlone && usage.cost && before.cost ? usage.cost.usd - before.cost.usd : undefined;
    learnId(app, name, reported.model);
    const tokens = tokensOf(reported, usage.promptCache?.ttl ?? ttlOf(app));
    return {
      usage,
      spend: priceRequest(catalogOf(app), { purpose: 'step', model: reported.model, effort, tokens }, ledgerUsd),
    };
  };
}
