import type { TurnStepInput, TurnUsage } from 'claude-code';
import type { Effort } from '../pricing/effort';
import { findModel } from '../pricing/models';
import { priceRequest } from '../pricing/spend';
import { tokensOf } from '../pricing/tokens';
import { isStillCheaper } from '../router/choose';
import type { Setting } from '../router/decision';
import { fits } from '../router/roster';
import { type App, learn, updateLoop } from '../session/app';
import { homeOf, isSameSetting, loopIdOf, sendHome, withSpend } from '../session/loop';
import { catalogOf, situationOf, targetOf, ttlOf } from '../session/situation';
import { type Loop, MAIN } from '../session/state';

/** Long enough for an overload or a rate limit to pass. */
const REST_MS = 10 * 60_000;

function isRouteSpent(app: App, loop: Loop, e: TurnStepInput, nowMs: number) {
  const [home, target] = [targetOf(app, loop.home), targetOf(app, loop.route)];
  if (!home || !target || loop.route.model === loop.home.model) return false;
  const usual = situationOf(app, home, nowMs, e.messageCount);
  if (!fits(target.model, usual.contextTokens)) return true;
  const blocks = Math.max(usual.step.blocks, (e.messageCount - loop.startPosition) / loop.steps);
  const situation = { ...usual, step: { ...usual.step, blocks } };
  return (
    loop.route.kind === 'cheaper' &&
    !isStillCheaper(situation, target, loop.steps, loop.record.rated?.rating.steps ?? 0)
  );
}

/** Before each later step: follows a home that the user has changed, and ends a route that no longer pays or fits. */
export function reviewRoute(app: App, e: TurnStepInput, nowMs: number) {
  const home = homeOf(e);
  const id = loopIdOf(e);
  updateLoop(app, id, (loop) => {
    if (!isSameSetting(home, loop.home)) {
      const cause = isSameSetting(loop.route, loop.home) ? undefined : { kind: 'user' as const };
      // The user's own level goes out as Claude Code has it, and is marked only if one of ours may stand in its way.
      const wasOurs = loop.effortInForce !== loop.home.effort;
      return {
        home,
        route: { kind: 'stay', ...home },
        cause,
        control: undefined,
        effortInForce: home.effort,
        mustMark: wasOurs,
      };
    }
    return id === MAIN && loop.steps > 0 && isRouteSpent(app, loop, e, nowMs)
      ? sendHome(loop, { kind: 'repriced' })
      : {};
  });
}

/** Settles what the loop's next step is sent with. A new effort has to wait for a step that has input. */
export function commitStep(app: App, id: string, { route, hasInput, effortInForce }: Loop): Setting {
  const mustWait = !hasInput && targetOf(app, route)?.model.isEffortPerMessage;
  const effort = mustWait ? (effortInForce ?? route.effort) : route.effort;
  updateLoop(app, id, () => ({ hasInput: false, effortInForce: effort }));
  return { model: route.model, effort };
}

/**
 * The effort that a step is known to have run at. Claude Code takes a level equal to the home model's default as no
 * choice at all, and on another model then sends that model's default.
 */
export function knownEffort(app: App, home: Setting, sent: Setting): Effort | undefined {
  const [homeDefault, sentDefault] = [home, sent].map((setting) => targetOf(app, setting)?.model.effort?.default);
  return sent.effort === home.effort && sent.effort === homeDefault && sentDefault !== homeDefault
    ? undefined
    : sent.effort;
}

export function giveUpOnModel(app: App, id: string, name: string, nowMs: number, refused?: TurnUsage) {
  const key = findModel(catalogOf(app), name)?.key ?? name;
  learn(app, { restingUntilMs: { ...app.session.learned.restingUntilMs, [key]: nowMs + REST_MS } });
  const spend = refused
    ? [priceRequest(catalogOf(app), { purpose: 'step', model: refused.model, tokens: tokensOf(refused, ttlOf(app)) })]
    : [];
  updateLoop(app, id, (loop) => ({
    ...sendHome(loop, { kind: 'model-failed' }),
    record: withSpend(loop.record, ...spend),
  }));
}
