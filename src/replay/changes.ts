import { cacheKeyOf } from '../conversation/caches';
import { isBelow } from '../pricing/effort';
import { FAMILIES, type Family, labelOf } from '../pricing/model-id';
import type { Model, Target } from '../pricing/models';
import { median } from '../pricing/sum';
import { LIVES, type Ttl } from '../pricing/tokens';
import { tokenCount } from '../text/format';
import { type Session, todaysModel } from './sessions';
import { beginning, inPlace, send, stayed } from './simulation';

/** A change of the user's, and what it would have saved. `leastUsd` is there where that is a range. */
export type Suggestion = { change: string; usd: number; leastUsd?: number; basis: 'priced' | 'assumed'; text: string };

/** What a first request holds in a Claude Code to which nothing has been added. */
const BARE_PREFIX_TOKENS = 16_000;

type Find = (name: string) => Model | undefined;

function stayedAs(session: Session, { model, effort }: Target) {
  const simulation = beginning(session);
  const [cached] = Object.values(simulation.caches);
  // What the session began with is cached wherever it runs.
  if (cached) simulation.caches = { [cacheKeyOf({ model, effort })]: cached };
  for (const turn of session.turns)
    for (const request of turn.requests) send(simulation, { model, effort }, inPlace(simulation, turn, request));
  return simulation.usd;
}

function withBarePrefix(session: Session) {
  const simulation = beginning({ ...session, prefixTokens: BARE_PREFIX_TOKENS });
  simulation.cutTokens = session.prefixTokens - BARE_PREFIX_TOKENS;
  return stayed(session, undefined, simulation).usd;
}

/** Those that need no rightsize. Each is the sessions played again with that one thing changed. */
export function plainChanges(sessions: readonly Session[], stayUsd: readonly number[], find: Find): Suggestion[] {
  const savedBy = (changedUsd: (session: Session) => number | false) =>
    sessions.reduce((sum, session, at) => {
      const usd = changedUsd(session);
      return usd === false ? sum : sum + (stayUsd[at] ?? 0) - usd;
    }, 0);
  const onModel = (from: Family, to: Family): Suggestion => ({
    change: to,
    basis: 'assumed',
    usd: savedBy(
      (session) =>
        session.home.model.family === from && stayedAs(session, { ...session.home, model: todaysModel(find, to) }),
    ),
    text: `Work on ${labelOf(to)} where you used ${labelOf(from)} (/model ${to}), if it does the same work. It is weaker on hard work`,
  });
  const withLife = (ttl: Ttl): Suggestion => ({
    change: `cache ${ttl}`,
    basis: 'priced',
    usd: savedBy((session) => session.ttl !== ttl && stayed({ ...session, ttl }).usd),
    text: `Use a ${LIVES[ttl]} cache ("promptCacheTtl": "${ttl}" in settings.json)`,
  });
  const prefixes = sessions.map(({ prefixTokens }) => prefixTokens);

  return [
    onModel('fable', 'opus'),
    onModel('opus', 'sonnet'),
    withLife('1h'),
    withLife('5m'),
    {
      change: 'effort',
      basis: 'assumed',
      usd: savedBy(
        (session) =>
          isBelow('medium', session.home.effort ?? 'medium') &&
          stayedAs(session, { ...session.home, effort: 'medium' }),
      ),
      text: 'Make medium your usual effort (/effort medium), and raise it for hard work',
    },
    {
      change: 'prefix',
      basis: 'priced',
      leastUsd: 0,
      usd: savedBy((session) => session.prefixTokens > BARE_PREFIX_TOKENS && withBarePrefix(session)),
      text: `Trim MCP servers, memory files and skills (/context): your sessions begin at ${tokenCount(median(prefixes) ?? 0)}, and a bare one at ${tokenCount(BARE_PREFIX_TOKENS)}`,
    },
  ];
}

const MOST_CHANGES = 3;
/** Of the bill. Less is not worth a change of habit. */
const MIN_SHARE = 0.01;

/** A range ranks by its middle. One change of model is enough to name. */
export function bestChanges(changes: readonly Suggestion[], billUsd: number) {
  const middle = ({ usd, leastUsd = usd }: Suggestion) => (usd + leastUsd) / 2;
  const ranked = changes.filter((change) => middle(change) > MIN_SHARE * billUsd).sort((a, b) => middle(b) - middle(a));
  const models = ranked.filter(({ change }) => FAMILIES.includes(change as Family));
  return ranked.filter((change) => !models.slice(1).includes(change)).slice(0, MOST_CHANGES);
}
