import { WELCOME } from '../band/band';
import { worthOf } from '../conversation/saving';
import { parseModelId } from '../pricing/model-id';
import type { ModelEffort } from '../pricing/models';
import type { Mod } from './mod';

// When each question that holds nothing up is put in the band.

const WATCH_MS = 7 * 86_400_000;

/** At the start of a session that has a screen. */
export async function greet({ host, settings, preferences, band }: Mod) {
  if (preferences.isOff()) return;
  if (await band.isFirst('welcome')) host.log(WELCOME);
  const isOpus = parseModelId(await host.model())?.family === 'opus';
  if (isOpus && settings.band !== 'off' && (await band.isFirst('sonnet'))) band.setOffer({ kind: 'sonnet' });
}

/** Asks once whether an effort that was picked for a session may be lowered. Until a yes comes, the answer is no. */
export function offerToLower(
  { host, attempt, settings, screen, billing, choices, consent, band }: Mod,
  names: ModelEffort,
  isPrompt: boolean,
) {
  const [home, { effort }] = [billing.target(names), names];
  if (!home || !effort || !choices.isEffortPicked(home)) {
    if (band.offer()?.kind === 'picked-effort') band.setOffer(undefined);
    return;
  }
  const couldLower = settings.mode === 'act' && settings.routing === 'on' && settings.lowering !== 'never';
  if (!isPrompt || !couldLower || settings.band === 'off' || !screen.isThere() || consent.answers().lowerPickedEffort)
    return;
  void attempt(async () => {
    await consent.changeAnswers((answers) => ({ lowerPickedEffort: 'no', ...answers }));
    band.setOffer({ kind: 'picked-effort', effort });
    host.redraw();
  });
}

/** After a week of watching, says once what acting would have brought. */
export async function offerToAct({ settings, screen, history, band }: Mod, nowMs: number) {
  const { watchedSinceMs = nowMs, sums } = history.totals();
  const isDue = settings.mode === 'watch only' && nowMs - watchedSinceMs >= WATCH_MS;
  if (isDue && !band.offer() && screen.isThere() && (await band.isFirst('watched')))
    band.setOffer({ kind: 'watched', savedUsd: worthOf(sums.watched.saving, history.factors(), true).usd });
}

export async function offerOtherLife({ settings, screen, billing, history, cacheLife, band }: Mod, nowMs: number) {
  const isOpen = settings.cache === 'on' && settings.mode === 'act' && billing.isPerToken();
  const advice =
    isOpen &&
    !band.offer() &&
    screen.isThere() &&
    (await cacheLife.advise(history.totals().sums, billing.ttl(), nowMs));
  if (advice) band.setOffer({ kind: 'cache-life', ...advice });
}
