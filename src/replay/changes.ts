import { cacheKeyOf } from '../conversation/caches';
import { isBelow } from '../pricing/effort';
import { type Family, labelOf } from '../pricing/model-id';
import type { Target } from '../pricing/models';
import type { Ttl } from '../pricing/tokens';
import { lifeRemedy, type Remedy, settingRemedies } from '../report/tips';
import type { Settings } from '../settings/schema';
import type { Staying } from './past';
import { type Find, type Session, todaysModel } from './sessions';
import { beginning, inPlace, send, stayed } from './simulation';

/** A change of the user's, and what it would have saved on these sessions. */
export type PricedRemedy = Remedy & { usd: number; basis: 'priced' | 'assumed' };

/** The session with nothing of rightsize's, on another model or at another effort. */
export function stayedAs(session: Session, { model, effort }: Target) {
  const simulation = beginning(session);
  const [cached] = Object.values(simulation.caches);
  // What the session began with is cached wherever it runs.
  if (cached) simulation.caches = { [cacheKeyOf({ model, effort })]: cached };
  const target = { model, effort };
  for (const turn of session.turns)
    for (const request of turn.requests) send(simulation, target, inPlace(simulation, turn, request));
  return simulation.usd;
}

/** Adds up what the sessions cost less once `changedUsd` has played them again. It gives false for one that it leaves. */
export const savedBy = ({ sessions, stayUsd }: Staying, changedUsd: (session: Session) => number | false) =>
  sessions.reduce((sum, session, at) => {
    const usd = changedUsd(session);
    return usd === false ? sum : sum + (stayUsd[at] ?? 0) - usd;
  }, 0);

export function withShortLists(session: Session) {
  if (session.listTokens === 0) return false;
  const simulation = beginning({ ...session, prefixTokens: session.prefixTokens - session.listTokens });
  simulation.shorterTokens = session.listTokens;
  return stayed(session, undefined, simulation).usd;
}

/** Those that need no play of the mod. Each is the sessions played again with that one thing changed. */
export function plainChanges(staying: Staying, find: Find, settings: Settings): PricedRemedy[] {
  const onModel = (from: Family, to: Family): PricedRemedy => ({
    change: to,
    text: `${labelOf(to)} for all of ${labelOf(from)}'s work, the hardest too`,
    apply: `/model ${to}`,
    undo: `/model ${from}`,
    basis: 'assumed',
    usd: savedBy(
      staying,
      (session) =>
        session.home.model.family === from && stayedAs(session, { ...session.home, model: todaysModel(find, to) }),
    ),
  });
  const withLife = (ttl: Ttl): PricedRemedy => ({
    ...lifeRemedy(ttl),
    basis: 'priced',
    usd: savedBy(staying, (session) => session.ttl !== ttl && stayed({ ...session, ttl }).usd),
  });
  const isHigher = ({ home }: Session) => isBelow('medium', home.effort ?? 'medium');
  // One change of model is enough to name.
  const [model] = [onModel('fable', 'opus'), onModel('opus', 'sonnet')].sort((a, b) => b.usd - a.usd);
  return [
    model ?? [],
    withLife('1h'),
    withLife('5m'),
    {
      change: 'effort',
      text: 'Make medium your usual effort, and raise it for hard work',
      apply: '/effort medium',
      undo: `/effort ${staying.sessions.findLast(isHigher)?.home.effort}`,
      basis: 'assumed' as const,
      usd: savedBy(staying, (session) => isHigher(session) && stayedAs(session, { ...session.home, effort: 'medium' })),
    },
    { ...settingRemedies(settings).lists, basis: 'assumed' as const, usd: savedBy(staying, withShortLists) },
  ].flat();
}
