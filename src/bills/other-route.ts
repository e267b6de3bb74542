import * as z from 'zod/mini';
import { cacheKeyOf, entrySchema, isAway, liveEntry, REACH_BLOCKS, serve } from '../conversation/caches';
import { isUncached, type StepResult } from '../conversation/conversation';
import { estimateUsd, isLight, type Situation, USUAL_STEP } from '../conversation/estimate';
import { type HandedOff, handOffUsd, sparedWritesUsd } from '../conversation/hand-off';
import { EFFORT_FACTORS } from '../pricing/effort';
import type { Target } from '../pricing/models';
import type { Spend } from '../pricing/spend';
import { promptTokens, usdOf } from '../pricing/tokens';
import { amount, byName, flag } from '../text/shapes';
import { cachedSize } from './baseline';
import { type Cause, leverBetween, scaledBy } from './requests';
import { pricedAs, type Saving } from './saving';

// The account run the other way: the real requests are home's, and the second bill is that of a route that was not taken.

/** What the caches would hold by now on that route. `prefixTokens` is what home's first request found there. */
export const otherRouteSchema = z.object({ caches: byName(entrySchema), prefixTokens: amount, isStaying: flag });
type OtherRoute = z.infer<typeof otherRouteSchema>;

/** What sending a step from `home` to `route` would have saved, less the pings that keep home in reach. */
export function billOtherRoute(
  earlier: OtherRoute | undefined,
  result: StepResult,
  cause: Cause,
  home: Target,
  route: Target,
) {
  const { before, step, spend } = result;
  const { tokens } = step;
  const [real, isAtHome, size] = [before.caches[cacheKeyOf(home)], !isAway(home, route), cachedSize(tokens, home)];
  const { prefixTokens = real ? 0 : tokens.read, caches: held = before.caches } = earlier ?? {};
  const sharedTokens = route.model.key === home.model.key ? prefixTokens : 0;
  const served = serve(held, route, step, size, { output: tokens.output, sharedTokens, isInReach: isAtHome });

  // Where the route took the last request too, the real one shows better than any model what this one would read.
  const isAlike = !isUncached(home) && held[cacheKeyOf(route)]?.atMs === real?.atMs && (real || isAtHome);
  const there = isAlike ? tokens : { ...served.tokens, input: promptTokens(tokens) - size };
  const usd = usdOf(home.model, tokens) - usdOf(route.model, there);
  const left = liveEntry(served.caches, home, step);
  const ping =
    left && step.position - left.position >= REACH_BLOCKS
      ? serve(served.caches, home, step, size, { isInReach: true })
      : undefined;
  const saving: Saving = {
    ...pricedAs({ [leverBetween(home, route, cause.isHelper)]: usd - (ping ? usdOf(home.model, ping.tokens) : 0) }),
    scaled: scaledBy(home, route, result, cause, spend.usd.read),
  };
  return { saving, state: { caches: (ping ?? served).caches, prefixTokens, isStaying: isLight(home, route) } };
}

/** A hand-off that was not made has no helper's requests to reprice, so the turn's own give them their shape. */
export function unmadeHandOffSaving(now: Situation, helper: Target, rating: HandedOff, own: Spend, sentTokens: number) {
  const { requests: steps, tokens } = own;
  const growthTokens = Math.max(0, sentTokens - now.contextTokens) / steps;
  const outputTokens = tokens.output / steps / EFFORT_FACTORS[now.home.effort ?? 'medium'].output;
  const situation = { ...now, step: { ...USUAL_STEP, growthTokens, outputTokens } };
  const stayUsd = estimateUsd(situation, now.home, steps) + sparedWritesUsd(situation, steps);
  return pricedAs({ handOffs: stayUsd - handOffUsd(situation, helper, { ...rating, steps }) });
}
