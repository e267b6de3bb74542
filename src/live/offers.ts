import type { RunRecord } from '../account/records';
import { COMPACT } from '../conversation/compacts';
import { sampleTurnUsd } from '../conversation/estimate';
import { worthOf } from '../conversation/saving';
import { MAIN } from '../host/memory';
import { atLeast } from '../router/roster';
import { savedEffort } from '../settings/limits';
import { situationOf } from '../turn/parts';
import type { Mod } from './mod';

// When each question that holds nothing up is put in the band.

const WATCH_MS = 7 * 86_400_000;

/** No prompt is waiting or running, which would end a question before it was seen. */
const isIdle = ({ inbox, routes }: Mod) => inbox.isEmpty() && !routes.of(MAIN);

async function offerSonnet(mod: Mod) {
  const { host, billing, band, choices } = mod;
  const [model, sonnet] = [billing.find(await host.model()), billing.find('sonnet')];
  if (model?.family !== 'opus' || !sonnet) return;
  const [nowMs, { context }] = await Promise.all([host.now(), host.usage()]);
  // It waits for another start if work has begun meanwhile.
  if (!isIdle(mod) || mod.books.last() || !band.mayOffer() || !(await band.isFirst('sonnet'))) return;
  const home = { model, effort: savedEffort(model, choices.limits().savedEfforts) };
  const situation = { ...situationOf(mod, home, nowMs, 0), contextTokens: context.tokens || COMPACT.firstTokens };
  const yesUsd = sampleTurnUsd(situation, { ...home, model: sonnet }, false);
  band.setOffer({ kind: 'sonnet', ttl: situation.ttl, yesUsd, noUsd: sampleTurnUsd(situation, home, false) });
}

/** At the start of a session that has a screen. */
export async function greet(mod: Mod) {
  if (mod.preferences.isOff()) return;
  if (await mod.band.isFirst('welcome')) await mod.host.placeRow('welcome');
  await offerSonnet(mod);
}

/** Asks whether an effort that was picked for a session may be lowered. Until a yes comes, the answer is no. */
export function offerToLower(mod: Mod, turn: RunRecord) {
  const { settings, billing, choices, consent, band } = mod;
  const home = billing.target(turn.home);
  const couldLower = settings.mode === 'act' && settings.routing === 'on' && settings.lowering !== 'never';
  if (!home?.effort || !couldLower || !choices.isEffortPicked(home) || !band.mayOffer()) return;
  if (!isIdle(mod) || !consent.takeTurnToAsk('lowerPickedEffort')) return;
  const situation = situationOf(mod, home, turn.atMs, 0);
  const lowered = { ...home, effort: atLeast('low', settings.minEffort) };
  const [yesUsd, noUsd] = [sampleTurnUsd(situation, lowered, true), sampleTurnUsd(situation, home, true)];
  band.setOffer({ kind: 'picked-effort', effort: home.effort, yesUsd, noUsd });
}

/** After a week of watching, says once what acting would have brought. */
export async function offerToAct({ settings, history, band }: Mod, nowMs: number) {
  const { watchedSinceMs = nowMs, sums } = history.totals();
  const isDue = settings.mode === 'watch only' && nowMs - watchedSinceMs >= WATCH_MS;
  if (!isDue || !band.mayOffer() || !(await band.isFirst('watched'))) return;
  const { usd: noUsd = 0, saving } = sums.bySetting['mode: watch only'] ?? {};
  // Both figures have the ratings, which watching buys too.
  const ratingsUsd = -(saving?.priced.ratings ?? 0);
  const savedUsd = worthOf(sums.watched.saving, history.factors(), true).usd + ratingsUsd;
  band.setOffer({ kind: 'watched', yesUsd: noUsd - savedUsd, noUsd });
}

export async function offerOtherLife({ settings, billing, history, cacheLife, band }: Mod, nowMs: number) {
  const isOpen = settings.cache === 'on' && settings.mode === 'act' && billing.isPerToken();
  const advice = isOpen && band.mayOffer() && (await cacheLife.advise(history.totals().sums, billing.ttl(), nowMs));
  if (advice)
    band.setOffer({
      kind: 'cache-life',
      ttl: advice.ttl,
      yesUsd: advice.paidUsd - advice.savedUsd,
      noUsd: advice.paidUsd,
    });
}
