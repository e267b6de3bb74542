import type { RenderInputOf, RenderSurface, SessionMeasureInput } from 'claude-code';
import { compactOffer, type Offer } from '../band/offers';
import type { Kit, Press } from '../band/spans';
import { drawBand } from '../band/view';
import { welcomePage } from '../band/welcome';
import { nextStartMs } from '../cache/habits';
import { priceOfWarming, WARM_HOURS } from '../cache/orders';
import { readUsd } from '../conversation/estimate';
import { type Need, standingQuestion } from '../router/consent';
import { isStrong } from '../router/floor';
import { page } from '../text/page';
import { turnToTakeBack } from '../turn/take-back';
import type { Mod } from './mod';

// Carries what the parts know to the band, so that drawing asks the host for nothing but the time.

/** Claude Code takes the new conversation into use a moment after it has told the mods. */
const SETTLE_MS = 1000;

const FOCUS_KEY = 'ctrl+x tab';

/** Priced anew, since it may stand until the cache is cold. */
function passingOffer({ band, timer }: Mod): Offer | undefined {
  const status = timer.status();
  if (status && band.offer()?.kind === 'auto-compact') return compactOffer(status.compact);
  const price = status?.plan.kind === 'ask' && priceOfWarming(status, status.nowMs + WARM_HOURS[0] * 3_600_000);
  if (band.offer() || !price) return band.offer();
  const { usd: yesUsd, warmUntilMs } = price;
  return { kind: 'keep-warm', yesUsd, noUsd: status.prices.coldUsd, warmUntilMs, coldAtMs: status.expiresAtMs };
}

/** The one question that the band shows: the one that can wait least. */
export function openOffer(mod: Mod): Offer | undefined {
  const [waiting, standing] = [mod.screen.waiting(), mod.consent.standing()];
  if (waiting) return { kind: 'helper', question: waiting.question };
  return passingOffer(mod) ?? (standing && { kind: standing.about, question: standingQuestion(standing) });
}

export function welcomeOf({ settings, preferences, consent, choices }: Mod) {
  if (preferences.isOff()) return page('rightsize is not running. /rightsize status says how to start it.');
  const allowed = (need: Need) => (need === 'yes' || need === 'no' ? need : 'asks');
  return welcomePage(settings, {
    lowering: allowed(consent.needFor('lowering')),
    cheaperModel:
      choices.pin() === 'off'
        ? 'no'
        : consent.standing()?.about === 'cheaperModel'
          ? 'asks'
          : allowed(consent.needFor('cheaperModel')),
    raising: allowed(consent.needFor('raising')),
    autoCompact: allowed(consent.needToCompact()),
  });
}

export function announceGuard({ billing, noteGuard, router, consent, choices, tracker }: Mod, nowMs: number) {
  noteGuard(billing.windows(nowMs), nowMs, () => {
    const ends = (rule: 'raising' | 'strongerModel') =>
      consent.needFor(rule) !== 'no' && router.isHeldByGuard(rule, nowMs);
    const home = billing.target(tracker.home() ?? { model: '' });
    return {
      mayGoCheaper: consent.needFor('cheaperModel') !== 'no' && choices.pin() !== 'off',
      raises: ends('raising'),
      stronger: ends('strongerModel') && home !== undefined && !isStrong(home),
      heavyRoute: router.isPinSetAside(nowMs),
    };
  });
}

export function noteMeasure({ host, billing, planner, timer, meters, ledger, routes }: Mod, e: SessionMeasureInput) {
  billing.noteUsage(e);
  // Such as a side question between turns. A running turn reads the ledger by itself.
  if (e.changed?.includes('cost') && routes.chats().length === 0) void ledger.catchUp();
  if (planner.pause()) void timer.replan();
  else host.redraw();
  meters.warnOfUsage(billing.reportedWindows());
}

export async function readContext({ host, billing, tracker, meters }: Mod) {
  if (!meters.showsContext()) return;
  const [breakdown, model] = await Promise.all([host.breakdown(), host.model()]);
  if (!breakdown) return;
  const [{ categories, totalTokens: tokens }, home] = [breakdown, billing.find(model)];
  const maxTokens = tracker.isWindowSettled() ? breakdown.maxTokens : undefined;
  meters.showContext({ categories, tokens, maxTokens, requestUsd: home && readUsd(home, tokens) });
}

/** For a compact or a `/clear`, which change the conversation without a turn. */
export function rereadContext(mod: Mod) {
  if (mod.meters.showsContext() && mod.screen.isThere())
    mod.host.after(SETTLE_MS, () => void mod.attempt(() => readContext(mod)));
}

export async function renderBand(
  mod: Mod,
  kit: Kit,
  { props, surface }: RenderInputOf<'AbovePrompt', RenderSurface>,
  press: Press,
) {
  const { host, settings, preferences, billing, books, history, timer, band, meters } = mod;
  if (props.hasSurvey || settings.band === 'off' || preferences.isOff()) return undefined;
  const nowMs = meters.showsUsage() !== false && billing.reportedWindows().length > 0 ? await host.now() : 0;
  const [moved, cache] = [turnToTakeBack(mod), timer.status()];
  const shown = {
    turn: moved ?? books.shown(),
    canTakeBack: moved !== undefined,
    cache,
    usualStartMs: cache ? nextStartMs(history.totals(), cache.nowMs) : 0,
    offer: openOffer(mod),
    meters: meters.shown(billing.windows(nowMs), nowMs),
    factors: history.factors(),
    isSubscription: billing.isSubscription(),
  };
  const place = {
    columns: props.bodyColumns,
    key: surface === 'terminal' ? FOCUS_KEY : undefined,
    isWorking: props.isWorking,
  };
  return drawBand(kit, surface, band.lines(shown, place), press);
}
