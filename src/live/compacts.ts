import { compactOffer } from '../band/cache-row';
import { isOwnTurn, type Turn } from '../facts/turn';
import { readMode } from '../host/environment';
import { MAIN } from '../host/memory';
import type { Mod } from './mod';

// When rightsize compacts by itself, or asks whether it may.

/** Whether a compact would pay now and nothing speaks against it. Claude Code's own switch is read last, as that is slow. */
async function isDue({ host, isActive, choices, routes, planner, hostCompacts }: Mod) {
  const isAlone = () => routes.chats().every((chat) => chat === MAIN);
  if (!isActive('cache') || choices.mode() === 'plan' || !isAlone() || !planner.doesCompactPay(await host.now()))
    return false;
  const [hasAgents, mode] = await Promise.all([host.hasRunningAgents(), readMode(host), hostCompacts.threshold(true)]);
  return !hasAgents && mode !== 'plan' && isAlone() && planner.doesCompactPay(await host.now());
}

/** Between turns. The question holds nothing up, and is not put again in a session that has passed it over. */
export async function compactAfterTurn(mod: Mod, turn: Turn) {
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
