import type { RenderInputOf, RenderSurface, SessionMeasureInput } from 'claude-code';
import type { Offer } from '../band/offers';
import type { Kit, Press } from '../band/rows';
import { drawBand } from '../band/view';
import { readUsd } from '../conversation/estimate';
import type { Mod } from './mod';

// Carries what the parts know to the band, so that drawing asks the host for nothing but the time.

/** Claude Code takes the new conversation into use a moment after it has told the mods. */
const SETTLE_MS = 1000;

export const showStatus = ({ band, books }: Mod) => band.showStatus(books.shown());

/** The question that stands in the band. */
export const openOffer = ({ band, timer }: Mod): Offer | undefined =>
  band.offer() ?? (timer.status()?.plan.kind === 'ask' ? { kind: 'keep-warm' } : undefined);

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
  const shown = {
    turn: books.shown(),
    cache: timer.status(),
    offer: openOffer(mod),
    factors: history.factors(),
    isSubscription: billing.isSubscription(),
  };
  const rows = band.rows(shown, props.isWorking);
  const nowMs = meters.showsUsage() !== false && billing.reportedWindows().length > 0 ? await host.now() : 0;
  return drawBand(kit, rows, meters.draw(kit, surface, billing.windows(nowMs), nowMs), press);
}
