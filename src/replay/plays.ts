import type { ByLever } from '../bills/saving';
import { usualRating } from './mix';
import { type Past, READING_SHARE, type ReplayInput } from './past';
import { yardstickPlayer } from './policies';
import { modPlayer, type Scenario } from './session';
import type { RecordedTurn } from './transcript';

export const labelFor = ({ ratings }: Past, { uuid = '' }: RecordedTurn) => ratings?.get(uuid.toLowerCase());

/** A prompt that has no label is given one from the usual mix of work. */
const scenarioOf = (past: Past): Scenario => ({
  catalog: past.catalog,
  ratingOf: (turn) => labelFor(past, turn) ?? usualRating(turn),
});

const YARDSTICKS = ['effort-only', 'cache-blind', 'hindsight'] as const;
const PLAYS = ['effortOnly', 'cheaper', 'compacted', 'lightFirst', ...YARDSTICKS] as const;

/**
 * Each session's bill under each answer to the first question, and with compacts where they would be advised. `isFull`
 * adds the yardsticks, the compacts of every session, and what each lever `saved`.
 */
export async function playAll(past: Past, onProgress: ReplayInput['onProgress'], isFull = false) {
  const { sessions, stayUsd } = past;
  const [scenario, saved] = [scenarioOf(past), {} as ByLever];
  const playEffortOnly = modPlayer({ ...scenario, settings: { cheaperModel: 'never' } });
  const playCheaper = modPlayer(scenario, isFull ? saved : undefined);
  const playLightFirst = modPlayer({ ...scenario, settings: { lightFirst: 'on' } });
  const playYardstick = isFull && yardstickPlayer(scenario);
  const bills = Object.fromEntries(PLAYS.map((name) => [name, [] as number[]])) as Record<
    (typeof PLAYS)[number],
    number[]
  >;
  let compactsUsd = 0;
  for (const [at, session] of sessions.entries()) {
    // A 1 h cache is taken for a subscription's, where a compact seldom pays in shares of the limit.
    const isBilled = session.ttl === '5m';
    const { usd, compactedUsd } = await playCheaper(session, isFull || isBilled);
    if (isBilled) compactsUsd += usd - compactedUsd;
    bills.cheaper.push(usd);
    bills.compacted.push(compactedUsd);
    bills.effortOnly.push((await playEffortOnly(session)).usd);
    bills.lightFirst.push((await playLightFirst(session)).usd);
    if (playYardstick) for (const policy of YARDSTICKS) bills[policy].push(playYardstick(policy, session));
    await onProgress(READING_SHARE + ((1 - READING_SHARE) * (at + 1)) / stayUsd.length);
  }
  return { bills, saved, compactsUsd };
}
