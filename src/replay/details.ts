import { LEVERS, type Lever } from '../bills/saving';
import { COMPACT, READING_AGAIN } from '../conversation/compacts';
import { WORDINESS } from '../conversation/estimate';
import { EFFORT_FACTORS } from '../pricing/effort';
import { modelWords } from '../pricing/models';
import { LIVES } from '../pricing/tokens';
import { whereItWent } from '../report/summary';
import { tipsTable } from '../report/tips';
import { bar, count, dollars, percent, signedDollars, tokenCount } from '../text/format';
import { grid, page } from '../text/page';
import { POLICIES } from './policies';
import type { FullReplay } from './replay';

const CHART_CELLS = 12;
const MOST_HOMES = 3;

const POLICY_WORDS =
  'Total and Median are against stay, which changes nothing. rightsize is the answer "cheaper model", and light-first is Sonnet first. Three are yardsticks that pay for no rating: effort-only lowers wherever it may, cache-blind picks the cheapest allowed model whatever is cached, and hindsight picks for each turn knowing its requests.';

export const ASSUMPTIONS = [
  `Low effort puts out ${EFFORT_FACTORS.low.output} of medium and makes ${EFFORT_FACTORS.low.requests} of the reads after a turn's first.`,
  `Another model takes the same steps. At high effort Sonnet puts out as much as Opus at medium, and Haiku ${WORDINESS.haiku} times as much.`,
  'A hand-off pays for its brief, its check and rework.',
  `A compact puts out ${tokenCount(COMPACT.summaryTokens)} and leaves the first request and ${tokenCount(COMPACT.keptTokens)}; ${tokenCount(READING_AGAIN.mostTokens)} is then read again.`,
  'Claude Code compacts by itself under every policy.',
  'No turn moves to a stronger model, no policy changes a subagent, and the quality of the answers is not modelled.',
];

const share = (amount: number) => amount.toFixed(2);

function chart({ policies }: FullReplay) {
  const most = Math.max(...POLICIES.map((name) => policies[name].usd));
  const stayUsd = policies.stay.usd;
  const rows = POLICIES.map((name) => {
    const { usd, medianShare } = policies[name];
    return [name, bar(usd / most, CHART_CELLS), share(usd / stayUsd), share(medianShare), dollars(usd)];
  });
  return grid([['', '', 'Total', 'Median', ''], ...rows], 1);
}

function homeLines({ homes }: FullReplay) {
  const named = homes.slice(0, MOST_HOMES).map((home) => `${modelWords(home)}, with a ${LIVES[home.cache]} cache`);
  if (homes.length <= 1) return [`Simulated on ${named[0] ?? "today's models"}:`];
  const others = homes.slice(MOST_HOMES).reduce((sum, { sessions }) => sum + sessions, 0);
  const rows = named.map((words, at) => [String(homes[at]?.sessions), words]);
  return [
    "Simulated as you ran them, on today's models:",
    grid([...rows, ...(others > 0 ? [[String(others), 'otherwise']] : [])]),
    '',
  ];
}

function leverLines({ levers, subagents, policies }: FullReplay) {
  const rows = Object.entries(levers)
    .sort(([, a], [, b]) => b.usd - a.usd)
    .map(([lever, { usd, basis }]) => [LEVERS[lever as Lever], signedDollars(usd), basis]);
  const fitted = `Fitting them could save ${dollars(subagents.mostSavedUsd)} at most (assumed), which is in no policy.`;
  const ofStay = `${dollars(subagents.usd)}, or ${percent(subagents.usd / policies.stay.usd)} of stay`;
  return [
    ...(rows.length > 0 ? ['What rightsize+compact saved by:', grid(rows)] : []),
    subagents.requests > 0 ? `Subagents come to ${ofStay}. ${fitted}` : 'No subagent has a transcript here.',
  ];
}

/** The policies, the levers and the assumptions behind the answer. */
export function workingsPage(result: FullReplay) {
  if (result.requests === 0) return [];
  const { recordedUsd, requests, prompts, changes } = result;
  const went = whereItWent(result.stayByBucket, result.stayColdUsd, {
    compacts: result.stayCompactsUsd,
    subagents: result.subagents.usd,
  });
  return page(
    '',
    `As recorded, at the prices of the models that ran, ${count(requests, 'request')} cost ${dollars(recordedUsd)}: ${whereItWent(result.recordedByBucket)}.`,
    '',
    ...homeLines(result),
    chart(result),
    POLICY_WORDS,
    `With no change (stay), it goes on ${went}.`,
    prompts.unjudged > 0 &&
      `No rating is known for ${prompts.unjudged} of ${count(prompts.all, 'prompt')}, so the mix of work is taken to be that of model-labelled sessions.`,
    '',
    ...leverLines(result),
    '',
    `Assumed: ${ASSUMPTIONS.join(' ')}`,
    ...(changes.length > 0
      ? ['', 'All the advice, for a month. A change of routing is set against effort only.', tipsTable(changes)]
      : []),
  );
}
