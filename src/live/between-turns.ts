import { watchedUsd } from '../account/sums';
import { compactOffer } from '../band/cache-row';
import { COMPACT, idleCompactTokens } from '../conversation/compacts';
import { SAMPLE_STEPS, sampleTurnUsd } from '../conversation/estimate';
import { isOwnTurn, type Turn } from '../facts/turn';
import { readMode } from '../host/environment';
import { MAIN } from '../host/memory';
import { LIVES } from '../pricing/tokens';
import { isStrong } from '../router/floor';
import { atLeast } from '../router/roster';
import { DAY_MS, dollars } from '../text/format';
import { isStillOn } from './checks';
import type { Mod } from './mod';
import { readContext } from './show';

// What is looked into while no request waits: the band's questions, and a compact that would pay.

const WATCH_MS = 7 * DAY_MS;

/** No prompt is waiting or running, which would end a question before it was seen. */
const isIdle = ({ inbox, routes }: Mod) => inbox.isEmpty() && !routes.of(MAIN);

/** A user on a strong model is asked at their first start. After that the question comes with a turn that could have run cheaper. */
async function askFirstQuestion({ host, billing, band, consent, choices, outlook }: Mod) {
  const home = billing.target({ model: await host.model() });
  const isOpen = () => consent.needFor('cheaperModel') === 'ask-once' && choices.pin() !== 'off' && band.mayOffer();
  if (!home || !isStrong(home) || !isOpen() || !(await band.isFirst('sonnet'))) return;
  await outlook.load();
  if (isOpen()) consent.putStanding({ about: 'cheaperModel', facts: {}, isFirst: true });
}

/** At the start of a session that has a screen. */
export async function greet(mod: Mod) {
  if (mod.preferences.isOff()) return;
  if (await mod.band.isFirst('welcome')) await mod.host.placeRow('welcome');
  await askFirstQuestion(mod);
}

/** Asks whether an effort that was picked for a session may be lowered. Until a yes comes, the answer is no. */
function offerToLower(mod: Mod, turn: Turn) {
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
    facts: `A turn of ${SAMPLE_STEPS} requests costs about ${less} instead of ${same}, cache writes included.`,
    otherwise: `every turn keeps ${home.effort} effort, and it asks again in another session`,
    yes: 'Yes',
    no: 'No, keep what I pick',
  });
}

/** After a week of watching, says once what acting would have brought. */
async function offerToAct({ settings, history, band }: Mod, nowMs: number) {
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

async function offerOtherLife({ isActive, billing, history, cacheLife, band }: Mod, nowMs: number) {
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

/** Whether a compact would pay now and nothing speaks against it. Claude Code's own switch is read last, as that is slow. */
async function isDue({ host, isActive, choices, routes, planner, hostCompacts }: Mod) {
  const isAlone = () => routes.chats().every((chat) => chat === MAIN);
  if (!isActive('cache') || choices.mode() === 'plan' || !isAlone() || !planner.doesCompactPay(await host.now()))
    return false;
  const [hasAgents, mode] = await Promise.all([host.hasRunningAgents(), readMode(host), hostCompacts.threshold(true)]);
  return !hasAgents && mode !== 'plan' && isAlone() && planner.doesCompactPay(await host.now());
}

/** Between turns. The question holds nothing up, and is not put again in a session that has passed it over. */
async function compactAfterTurn(mod: Mod, turn: Turn) {
  const { consent, screen, inbox, routes, band, planner, compactor, host } = mod;
  const need = consent.needToCompact();
  const isWanted = () => inbox.isEmpty() && routes.chats().length === 0;
  if (need === 'no' || (need === 'ask' && !band.mayOffer()) || turn.end?.reason !== 'answer' || isOwnTurn(turn)) return;
  // A headless run usually ends with its one prompt, and then no request is left to pay for a compact.
  if (!screen.isThere() && !compactor.hasHadSeveralPrompts()) return;
  if (!compactor.mayStartBetweenTurns() || !isWanted() || !(await isDue(mod)) || !isWanted()) return;
  if (need === 'yes') return compactor.compact('when-it-pays', { isWanted });
  const price = planner.statusAt(await host.now())?.compact;
  if (price && consent.takeTurnToAsk('autoCompact')) band.setOffer(compactOffer(price));
}

/** Within a turn, right after a commit or a green check. `isLast` says that no other call has begun or ended since. */
export async function compactAfterMilestone(mod: Mod, isLast: () => boolean) {
  // Away from home, the summary would have to write the home cache first.
  if (mod.consent.needToCompact() !== 'yes' || mod.tracker.conversation().away || !(await isDue(mod))) return;
  await mod.compactor.compactAtNextStep(isLast);
  await mod.remember();
}

export async function betweenTurns(mod: Mod, turn: Turn) {
  const { host, environment, screen, tracker, hostCompacts, timer } = mod;
  if (!(await isStillOn(mod))) return;
  offerToLower(mod, turn);
  await mod.announcePauses();
  await Promise.all([readContext(mod), offerToAct(mod, turn.atMs), mod.priceCheck.checkMonthly(turn.atMs)]);

  // Whether Claude Code compacts at all matters once a compact could be advised.
  await hostCompacts.threshold(tracker.conversation().tokens > COMPACT.firstTokens + COMPACT.keptTokens);
  const { tokens, compactAtTokens = Infinity } = tracker.conversation();
  mod.meters.noteFilling(tokens / compactAtTokens);
  await mod.budget.check();
  const isIdleOn =
    screen.isThere() && (await host.configRows()).some(({ key, value }) => key === 'idleCompaction' && value === true);
  hostCompacts.noteIdleCompaction(isIdleOn, idleCompactTokens(environment.variables.idleCompactTokens));
  if (turn.end) await offerOtherLife(mod, turn.end.atMs);
  await timer.replan();
  await compactAfterTurn(mod, turn);
}
