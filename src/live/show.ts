import type { RenderInputOf, RenderSurface, SessionMeasureInput } from 'claude-code';
import { compactOffer, warmOffer } from '../band/cache-row';
import { type BandQuestion, questionFor } from '../band/question';
import type { Kit, Press } from '../band/spans';
import { drawBand } from '../band/view';
import { welcomePage } from '../band/welcome';
import { nextStartMs } from '../cache/habits';
import { readUsd } from '../conversation/caches';
import { MAIN } from '../host/memory';
import { duringStay, tell } from '../report/turn';
import type { Need } from '../router/consent';
import { isStrong } from '../router/floor';
import { page } from '../text/page';
import { turnToTakeBack } from '../turn/take-back';
import type { Mod, Takes } from './mod';

// Carries what the parts know to the band, so that drawing asks the host for nothing but the time.

/** Claude Code takes the new conversation into use a moment after it has told the mods. */
const SWITCH_MS = 1000;

const FOCUS_KEY = 'ctrl+x tab';

/** The one question that the band shows: the one that can wait least. */
export function openQuestion({
  screen,
  settings,
  consent,
  outlook,
  band,
  timer,
  billing,
}: Takes<'billing' | 'screen' | 'settings' | 'consent' | 'outlook' | 'band' | 'timer'>): BandQuestion | undefined {
  const [waiting, standing, status, offer] = [screen.waiting(), consent.standing(), timer.status(), band.offer()];
  if (waiting) return { kind: 'helper', ...waiting.question };
  // It is priced anew, since it may stand until the cache is cold.
  if (status && offer?.kind === 'auto-compact') return compactOffer(status.compact);
  return (
    offer ??
    (status && warmOffer(status)) ??
    (standing && questionFor(standing, outlook.shares(), settings, billing.seenTtl()))
  );
}

/** The turn that the band and the status are about. */
export function shownTurn(
  given: Takes<'turns' | 'books' | 'history' | 'billing' | 'routes' | 'tracker' | 'tally' | 'limitRates'>,
  turn = given.turns.shown(),
) {
  if (!turn) return undefined;
  const showing = {
    factors: given.history.factors(),
    isSubscription: given.billing.isSubscription(),
    rates: given.limitRates.rates(),
  };
  const told = tell(given.books.recordOf(turn), showing);
  const isStaying =
    turn.decision.route.isStay && (turn.end ? given.tracker.conversation().stay : given.routes.of(MAIN)?.route.isStay);
  return { turn, ...(isStaying ? duringStay(told, turn, given.tally.soFar().saving, showing) : told) };
}

export function welcomeOf({ settings, preferences, consent, choices }: Mod) {
  if (preferences.isOff()) return page('rightsize is not running. /rightsize status says how to start it.');
  const allowed = (need: Need) => (need === 'yes' || need === 'no' ? need : 'asks');
  const isAsking = consent.standing()?.about === 'cheaperModel';
  return welcomePage(settings, {
    lowering: allowed(consent.needFor('lowering')),
    cheaperModel: choices.pin() === 'off' ? 'no' : isAsking ? 'asks' : allowed(consent.needFor('cheaperModel')),
    raising: allowed(consent.needFor('raising')),
    autoCompact: allowed(consent.needToCompact()),
  });
}

export function announceGuard({ billing, noteGuard, router, consent, choices, tracker }: Mod, nowMs: number) {
  noteGuard(billing.windows(nowMs), nowMs, () => {
    const ends = (rule: 'raising' | 'strongerModel') =>
      consent.needFor(rule) !== 'no' && router.isHeldByGuard(rule, nowMs);
    const home = tracker.homeTarget();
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

export async function readContext({
  host,
  billing,
  tracker,
  meters,
}: Takes<'host' | 'billing' | 'tracker' | 'meters'>) {
  if (!meters.showsContext()) return;
  const [breakdown, model] = await Promise.all([host.breakdown(), host.model()]);
  if (!breakdown) return;
  const [{ categories, totalTokens: tokens }, home] = [breakdown, billing.find(model)];
  // Until its first request, Claude Code gives a mod the model's whole window, and not the one that it compacts at.
  const maxTokens = tracker.conversation().requests > 0 ? breakdown.maxTokens : undefined;
  meters.showContext({ categories, tokens, maxTokens, requestUsd: home && readUsd(home, tokens) });
}

/** For a compact or a `/clear`, which change the conversation without a turn. */
export function rereadContext(mod: Mod) {
  if (mod.meters.showsContext() && mod.screen.isThere())
    mod.host.after(SWITCH_MS, () => void mod.attempt(() => readContext(mod)));
}

export async function renderBand(
  mod: Mod,
  kit: Kit,
  { props, surface }: RenderInputOf<'AbovePrompt', RenderSurface>,
  press: Press,
) {
  const { host, settings, preferences, billing, history, timer, band, meters } = mod;
  if (props.hasSurvey || settings.band === 'off' || preferences.isOff()) return undefined;
  const nowMs = billing.windows(0).length > 0 ? await host.now() : 0;
  const [moved, cache] = [turnToTakeBack(mod), timer.status()];
  const turn = shownTurn(mod, moved);
  const shown = {
    turn: turn && { ...turn, canTakeBack: moved !== undefined },
    cache,
    usualStartMs: cache ? nextStartMs(history.totals(), cache.nowMs) : 0,
    question: openQuestion(mod),
    meters: meters.shown(billing.windows(nowMs), nowMs),
    isSubscription: billing.isSubscription(),
  };
  const place = {
    columns: props.bodyColumns,
    key: surface === 'terminal' ? FOCUS_KEY : undefined,
    isWorking: props.isWorking,
  };
  return drawBand(kit, surface, band.lines(shown, place), press);
}
