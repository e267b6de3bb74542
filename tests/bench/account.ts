import { coverage, EFFECTS, recordedTurns } from '../account/coverage';
import { generate, generateStay, playBoth, SETUPS, STAY_SETUPS } from '../account/sessions';
import { hasSessions } from '../rig/sessions';
import { figure } from './figures';

const SESSIONS_EACH = 20;

export async function benchAccount() {
  await benchSetups(SETUPS, generate);
  await benchSetups(STAY_SETUPS, generateStay);
}

async function benchSetups(setups, eventsFor) {
  const names = Object.keys(setups);
  for (const [at, name] of names.entries()) {
    const played = [];
    for (let seed = at || names.length; seed <= SESSIONS_EACH * names.length; seed += names.length)
      played.push(await playBoth(eventsFor(seed), setups[name]));
    const worstUsd = Math.max(
      0,
      ...played.filter(({ isTrue }) => !isTrue).map(({ reportedUsd, trueUsd }) => Math.abs(reportedUsd - trueUsd)),
    );
    const level = played.filter(({ report, usd }) => Math.abs(report.spentUsd / usd - 1) <= 0.005).length;
    figure(
      `true savings with ${name}`,
      `${played.filter(({ isTrue }) => isTrue).length} of ${played.length}`,
      `worst miss $${worstUsd.toFixed(3)}; true spend in ${level}`,
    );
  }
}

export function benchIntervals() {
  if (!hasSessions) return console.log('No recorded sessions here: set RIGHTSIZE_SESSIONS to a folder of them.');
  const sessions = recordedTurns();
  figure('turns that would be lowered', sessions.flat().length);
  for (const [name, effect] of Object.entries(EFFECTS))
    for (const comparisonTurns of [20, undefined, 200]) {
      const shares = Object.entries(coverage(sessions, effect, { comparisonTurns, runs: 2000 }));
      figure(
        `effect ${name}, at ${comparisonTurns ?? 'enough'} comparison turns`,
        shares.map(([of, share]) => `${of} ${share.toFixed(3)}`).join(', '),
        '0.85 at least',
      );
    }
}
