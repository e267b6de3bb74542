import { watchedUsd } from '../account/sums';
import { COMPACT } from '../conversation/compacts';
import { SAMPLE_STEPS, sampleTurnUsd } from '../conversation/estimate';
import type { Turn } from '../facts/turn';
import { MAIN } from '../host/memory';
import { LIVES } from '../pricing/tokens';
import { atLeast } from '../router/roster';
import { savedEffort } from '../settings/limits';
import { DAY_MS, dollars } from '../text/format';
import type { Mod } from './mod';

// The questions that hold nothing up: when each is put in the band, and what it says.

const WATCH_MS = 7 * DAY_MS;
const SAMPLE = `A turn of ${SAMPLE_STEPS} requests`;

/** No prompt is waiting or running, which would end a question before it was seen. */
const isIdle = ({ inbox, routes }: Mod) => inbox.isEmpty() && !routes.of(MAIN);

async function offerSonnet(mod: Mod) {
  const { host, billing, band, choices } = mod;
  const [model, sonnet] = [billing.find(await host.model()), billing.find('sonnet')];
  if (model?.family !== 'opus' || !sonnet) return;
  const [nowMs, { context }] = await Promise.all([host.now(), host.usage()]);
  // It waits for another start if work has begun meanwhile.
  if (!isIdle(mod) || mod.turns.last() || !band.mayOffer() || !(await band.isFirst('sonnet'))) return;
  const home = { model, effort: savedEffort(model, choices.limits().savedEfforts) };
  const situation = { ...mod.situation(home, nowMs), contextTokens: context.tokens || COMPACT.firstTokens };
  const [there, here] = [{ ...home, model: sonnet }, home].map((target) =>
    dollars(sampleTurnUsd(situation, target, false)),
  );
  band.setOffer({
    kind: 'sonnet',
    asks: 'Work on Sonnet?',
    facts: `It is weaker on hard work, for which rightsize would offer Opus. ${SAMPLE} costs about ${there} there and ${here} on Opus, with its writes to a ${LIVES[situation.ttl]} cache.`,
    otherwise: 'you stay on Opus',
    yes: 'Use Sonnet',
    no: 'No',
  });
}

/** At the start of a session that has a screen. */
export async function greet(mod: Mod) {
  if (mod.preferences.isOff()) return;
  if (await mod.band.isFirst('welcome')) await mod.host.placeRow('welcome');
  await offerSonnet(mod);
}

/** Asks whether an effort that was picked for a session may be lowered. Until a yes comes, the answer is no. */
export function offerToLower(mod: Mod, turn: Turn) {
  const { settings, isActive, billing, choices, consent, band } = mod;
  const home = billing.target(turn.home);
  if (!home?.effort || !isActive('routing') || settings.lowering === 'never' || !choices.isEffortPicked(home)) return;
  if (!band.mayOffer() || !isIdle(mod) || !consent.takeTurnToAsk('lowerPickedEffort')) return;
  const lowered = { ...home, effort: atLeast('low', settings.minEffort) };
  const [less, same] = [lowered, home].map((target) =>
    dollars(sampleTurnUsd(mod.situation(home, turn.atMs), target, true)),
  );
  band.setOffer({
    kind: 'picked-effort',
    asks: `You picked ${home.effort} effort. Let routine work run at less anyway, from now on?`,
    facts: `${SAMPLE} costs about ${less} instead of ${same}, cache writes included.`,
    otherwise: `every turn keeps ${home.effort} effort, and it asks again in another session`,
    yes: 'Yes',
    no: 'No, keep what I pick',
  });
}

/** After a week of watching, says once what acting would have brought. */
export async function offerToAct({ settings, history, band }: Mod, nowMs: number) {
  const { watchedSinceMs = nowMs, sums } = history.totals();
  const isDue = settings.mode === 'watch only' && nowMs - watchedSinceMs >= WATCH_MS;
  if (!isDue || !band.mayOffer() || !(await band.isFirst('watched'))) return;
  const { usd = 0, saving } = sums.bySetting['mode: watch only'] ?? {};
  // Both figures have the ratings, which watching buys too.
  const savedUsd = watchedUsd(sums.watched.saving, history.factors()) - (saving?.priced.ratings ?? 0);
  band.setOffer({
    kind: 'act',
    asks: 'After a week of watching, let rightsize act?',
    facts: `Those turns cost ${dollars(usd)}, and would have cost about ${dollars(usd - savedUsd)}, cache writes included.`,
    otherwise: 'rightsize goes on only watching',
    yes: 'Act',
    no: 'Keep watching',
  });
}

export async function offerOtherLife({ isActive, billing, history, cacheLife, band }: Mod, nowMs: number) {
  const isOpen = isActive('cache') && billing.isPerToken() && band.mayOffer();
  const advice = isOpen && (await cacheLife.advise(history.totals().sums, billing.ttl(), nowMs));
  if (!advice) return;
  const { ttl, paidUsd, savedUsd } = advice;
  band.setOffer({
    kind: 'cache-life',
    ttl,
    asks: `Switch to a ${LIVES[ttl]} cache?`,
    facts: `Your cache writes of the last 30 days would have cost ${dollars(paidUsd - savedUsd)} with it, against ${dollars(paidUsd)}.`,
    otherwise: 'the cache keeps its present life',
    yes: 'Switch',
    no: 'No',
  });
}
