import type { ByLever } from '../bills/saving';
import type { Catalog } from '../pricing/models';
import { type Rating, TRIVIAL } from '../rater/rating';
import { type Policy, yardstickPlayer } from './policies';
import { modPlayer } from './session';
import type { Session } from './sessions';
import type { RecordedTurn } from './transcript';

type Material = { sessions: readonly Session[]; catalog: Catalog; ratings?: ReadonlyMap<string, Rating> };

const YARDSTICKS = ['effort-only', 'cache-blind', 'hindsight'] as const;

/** The kindest reading of a prompt that nobody rated. */
const ROUTINE: Rating = { ...TRIVIAL, kind: 'feature', risk: 1, depth: 1, steps: 8, checkable: true };

export const labelFor = ({ ratings }: Material, { uuid = '' }: RecordedTurn) => ratings?.get(uuid.toLowerCase());

/**
 * Each session's bill under each policy, and what each lever of `rightsize` saved in all. `isRestRoutine` takes every prompt that
 * nobody rated for routine work. `onSession` is awaited after each session, which lets a host draw.
 */
export async function playPolicies(
  material: Material,
  stayUsd: number[],
  isRestRoutine: boolean,
  onSession: () => unknown,
) {
  function ratingOf(turn: RecordedTurn) {
    const local = turn.prompt?.local;
    const known = labelFor(material, turn) ?? (local?.kind === 'chore' ? local.rating : undefined);
    return known ?? (isRestRoutine && local?.kind !== 'demanding' ? ROUTINE : undefined);
  }
  const scenario = { catalog: material.catalog, ratingOf };
  const saved: ByLever = {};
  const [playMod, playYardstick] = [modPlayer(scenario, saved), yardstickPlayer(scenario)];
  const bills: Record<Policy, number[]> = {
    stay: stayUsd,
    'effort-only': [],
    'cache-blind': [],
    rightsize: [],
    'rightsize+compact': [],
    hindsight: [],
  };
  for (const [at, session] of material.sessions.entries()) {
    const { usd, compactedUsd } = await playMod(session);
    bills.rightsize.push(usd);
    bills['rightsize+compact'].push(compactedUsd);
    const isRated = session.turns.some((turn) => turn.prompt && ratingOf(turn));
    for (const policy of YARDSTICKS) bills[policy].push(isRated ? playYardstick(policy, session) : (stayUsd[at] ?? 0));
    await onSession();
  }
  return { bills, saved };
}
