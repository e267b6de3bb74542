// How often the comparison's 90% intervals hold the truth, on seeded draws of whole sessions.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { comparedOf, comparisonsOf } from '../../src/account/comparison';
import { sum } from '../../src/pricing/sum';
import { promptTokens } from '../../src/pricing/tokens';
import { parseLabels } from '../../src/replay/files';
import { transcriptReader } from '../../src/replay/transcript';
import { floorOf } from '../../src/router/floor';
import { model } from '../rig/facts';
import { SESSIONS } from '../rig/sessions';
import { filesIn } from '../rig/stored';

const PAIR = 'opus-5.6 low medium';
const HOME = { model: model('opus'), effort: 'medium' };

/** What lowering does to a turn's output, the share of its later requests that it keeps, and the share of turns that miss. */
export const EFFECTS = {
  none: { output: 1, requests: 1, misses: 0.08 },
  real: { output: 0.67, requests: 0.77, misses: 0.16 },
};

/** For each recorded session, the turns that its labels let run at low effort, as the output and the size of each request. */
export function recordedTurns() {
  const { ratings } = parseLabels(readFileSync(join(SESSIONS, 'ratings.jsonl'), 'utf8'));

  const isLowered = ({ uuid }) => ratings.has(uuid) && floorOf(ratings.get(uuid), HOME).effort === 'low';
  return filesIn(join(SESSIONS, 'projects'))
    .sort()
    .map((path) => {
      const reader = transcriptReader(path);
      for (const line of readFileSync(path, 'utf8').split('\n')) reader.take(line);
      return reader.transcript.turns
        .filter(isLowered)
        .map(({ requests }) => requests.map(({ tokens }) => [tokens.output, promptTokens(tokens)]));
    });
}

/** A turn under an effect. With a `random` of its own, each later request is kept or dropped; without, it counts by its share. */
function measure(requests, effect, random) {
  const kept = requests.map((_, at) => (at === 0 ? 1 : random ? Number(random() < effect.requests) : effect.requests));
  const output = effect.output * requests.reduce((all, [tokens]) => all + tokens, 0);
  const read = requests.reduce((all, [, size], at) => all + kept[at] * size, 0);
  return { output, requests: kept.reduce((a, b) => a + b), usd: (20 * output + 0.2 * read) / 1e6 };
}

const recordOf = (kind, { output, requests, usd }) => ({
  decision: { comparison: PAIR, route: { kind } },
  end: {},
  cacheUsd: { cold: 0 },
  spend: [
    { purpose: 'step', requests, tokens: { output }, usd: { input: usd, write5m: 0, write1h: 0, read: 0, output: 0 } },
  ],
});

/** The share of runs whose interval covers the truth, for each figure. A run ends at so many comparison turns, or once the report has enough. */
export function coverage(sessions, effect, { comparisonTurns, runs }) {
  const total = (name, under) => sessions.flat().reduce((all, turn) => all + measure(turn, under)[name], 0);
  const truth = Object.fromEntries(
    ['usd', 'output', 'requests'].map((name) => [name, total(name, effect) / total(name, EFFECTS.none)]),
  );
  const covered = { usd: 0, output: 0, requests: 0, misses: 0 };
  const holds = ({ low, high }, value) => Number(low <= value && value <= high);
  const streams = fc.sample(fc.infiniteStream(fc.noBias(fc.nat(1e9 - 1))), { seed: 20270101, numRuns: runs });

  for (const stream of streams) {
    const random = () => stream.next().value / 1e9;
    let [compared, count, found] = [{}, 0, undefined];
    const isDone = () => found && (comparisonTurns ? found.unchanged.turns >= comparisonTurns : found.moreNeeded === 0);
    while (!isDone()) {
      for (const turn of sessions[Math.floor(random() * sessions.length)]) {
        count += 1;
        const [kind, under] = count % 10 === 0 ? ['stay', EFFECTS.none] : ['lowered', effect];
        compared = sum(compared, comparedOf(recordOf(kind, measure(turn, under, random)), random() < under.misses));
      }
      [found] = comparisonsOf(compared);
    }
    for (const name in truth) covered[name] += holds(found.ratios[name], truth[name]);
    covered.misses += holds(found.missDifference, effect.misses - EFFECTS.none.misses);
  }
  return Object.fromEntries(Object.entries(covered).map(([name, times]) => [name, times / runs]));
}
