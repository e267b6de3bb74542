import type { ByLever } from '../bills/saving';
import type { Catalog } from '../pricing/models';
import type { Rating } from '../rater/rating';
import { usualRating } from './mix';
import { POLICIES, type Policy, yardstickPlayer } from './policies';
import { modPlayer, type Scenario } from './session';
import type { Session } from './sessions';
import type { RecordedTurn } from './transcript';

type Material = { sessions: readonly Session[]; catalog: Catalog; ratings?: ReadonlyMap<string, Rating> };

const YARDSTICKS = ['effort-only', 'cache-blind', 'hindsight'] as const;

export const labelFor = ({ ratings }: Material, { uuid = '' }: RecordedTurn) => ratings?.get(uuid.toLowerCase());

/** A prompt that has no label is given one from the usual mix of work. */
export const scenarioOf = (material: Material): Scenario => ({
  catalog: material.catalog,
  ratingOf: (turn) => labelFor(material, turn) ?? usualRating(turn),
});

/** Each session's bill under each policy, and what each lever of `rightsize` saved in all. `onSession` is awaited, which lets a host draw. */
export async function playPolicies(material: Material, stayUsd: number[], onSession: () => unknown) {
  const [scenario, saved] = [scenarioOf(material), {} as ByLever];
  const [playMod, playYardstick] = [modPlayer(scenario, saved), yardstickPlayer(scenario)];
  const playLightFirst = modPlayer({ ...scenario, settings: { lightFirst: 'on' } });
  const bills = Object.fromEntries(POLICIES.map((policy) => [policy, [] as number[]])) as Record<Policy, number[]>;
  bills.stay = stayUsd;
  for (const session of material.sessions) {
    const { usd, compactedUsd } = await playMod(session);
    bills.rightsize.push(usd);
    bills['rightsize+compact'].push(compactedUsd);
    bills['light-first'].push((await playLightFirst(session)).usd);
    for (const policy of YARDSTICKS) bills[policy].push(playYardstick(policy, session));
    await onSession();
  }
  return { bills, saved };
}
