import { LEVERS, type Lever } from '../bills/saving';
import { COMPACT, READING_AGAIN } from '../conversation/compacts';
import { WORDINESS } from '../conversation/estimate';
import { EFFORT_FACTORS } from '../pricing/effort';
import { modelWords } from '../pricing/models';
import { LIVES } from '../pricing/tokens';
import { whereItWent } from '../report/summary';
import { bar, count, dollars, percent, signedDollars, tokenCount } from '../text/format';
import { grid, page, table, unbroken } from '../text/page';
import type { Suggestion } from './changes';
import { MAX_LINE_MB } from './lines';
import { POLICIES } from './policies';
import type { Replay } from './replay';
import { MAX_COUNT } from './usage';

const CHART_CELLS = 12;
const MOST_HOMES = 3;

const POLICY_WORDS =
  'Total and Median are against stay, which changes nothing. light-first is rightsize with Sonnet first, cache-blind picks the cheapest allowed model whatever is cached, and hindsight knows each turn in advance.';

export const ASSUMPTIONS = [
  `Low effort puts out ${EFFORT_FACTORS.low.output} of medium and makes ${EFFORT_FACTORS.low.requests} of the reads after a turn's first.`,
  `Another model takes the same steps. At high effort Sonnet puts out as much as Opus at medium, and Haiku ${WORDINESS.haiku} times as much.`,
  'A hand-off pays for its brief, its check and rework.',
  `A compact puts out ${tokenCount(COMPACT.summaryTokens)} and leaves the first request and ${tokenCount(COMPACT.keptTokens)}; ${tokenCount(READING_AGAIN.mostTokens)} is then read again.`,
  'Claude Code compacts by itself under every policy.',
  'No turn moves to a stronger model, no policy changes a subagent, and the quality of the answers is not modelled.',
];

const share = (amount: number) => amount.toFixed(2);

function chart({ policies }: Replay) {
  const most = Math.max(...POLICIES.map((name) => policies[name].usd));
  const stayUsd = policies.stay.usd;
  const rows = POLICIES.map((name) => {
    const { usd, medianShare } = policies[name];
    return [name, bar(usd / most, CHART_CELLS), share(usd / stayUsd), share(medianShare), dollars(usd)];
  });
  return grid([['', '', 'Total', 'Median', ''], ...rows], 1);
}

function homeLines({ homes }: Replay) {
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

function leverLines({ levers, subagents, policies }: Replay) {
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

function changeLines({ changes }: Replay) {
  const amount = ({ usd, leastUsd }: Suggestion) => `${leastUsd === undefined ? '' : 'up to '}${dollars(usd)}`;
  const rows = changes.map(
    (change, at) =>
      [`${at + 1}.`, `${change.text}. ${unbroken(`Saves ${amount(change)} (${change.basis}).`)}`] as const,
  );
  return rows.length > 0
    ? ['Where the most money is, each change by itself:', table(rows)]
    : ['No change would have saved a hundredth of that.'];
}

export function replayPage(result: Replay) {
  const { sessions, requests, recordedUsd, prompts, skippedLines, unreadFiles, unlistedRequests } = result;
  const limits = `longer than ${MAX_LINE_MB} MB or with a count over ${MAX_COUNT.toLocaleString('en')}`;
  const notes = [
    prompts.unjudged > 0 &&
      `These are estimates: no rating is known for ${prompts.unjudged} of ${count(prompts.all, 'prompt')}, so the mix of work is taken to be that of model-labelled sessions.`,
    unlistedRequests > 0 &&
      `${count(unlistedRequests, 'request')} ran on models with no price of their own, and took a relative's.`,
    skippedLines > 0 && `Skipped ${count(skippedLines, 'line')}: damaged, ${limits}.`,
    unreadFiles > 0 && `Could not read ${count(unreadFiles, 'file')}.`,
  ];
  if (requests === 0) return page('The transcripts hold no requests.', ...notes);
  const went = whereItWent(result.stayByBucket, result.stayColdUsd, {
    compacts: result.stayCompactsUsd,
    subagents: result.subagents.usd,
  });
  return page(
    `${count(sessions, 'session')} and ${count(requests, 'request')} cost ${dollars(recordedUsd)} at API prices.`,
    `Money went: ${whereItWent(result.recordedByBucket)}.`,
    '',
    ...homeLines(result),
    chart(result),
    POLICY_WORDS,
    `With no change (stay), it goes on ${went}.`,
    ...notes,
    '',
    ...leverLines(result),
    '',
    `Assumed: ${ASSUMPTIONS.join(' ')}`,
    '',
    ...changeLines(result),
  );
}
