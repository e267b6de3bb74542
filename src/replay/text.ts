import { COMPACT } from '../conversation/compacts';
import { WORDINESS } from '../conversation/estimate';
import { EFFORT_FACTORS } from '../pricing/effort';
import { modelWords } from '../pricing/models';
import { LIVES } from '../pricing/tokens';
import { whereItWent } from '../report/summary';
import { bar, count, dollars, percent, table, tokenCount, wrap } from '../text/format';
import { POLICIES } from './policies';
import type { Replay } from './replay';

const CHART_CELLS = 18;

export const ASSUMPTIONS = [
  `Low effort puts out ${EFFORT_FACTORS.low.output} of medium and makes ${EFFORT_FACTORS.low.requests} of the reads after a turn's first.`,
  `Sonnet puts out as much as Opus, and Haiku ${WORDINESS.haiku} times as much.`,
  `${tokenCount(COMPACT.prefixTokens)} of prefix stays cached, and the home cache is lost after six requests away unless it is pinged.`,
  `A compact puts out ${tokenCount(COMPACT.summaryTokens)} and leaves ${tokenCount(COMPACT.leftTokens)}.`,
  "rightsize pays for its ratings, notes and pings, and warms each session's last break for nothing.",
  'No check is seen, so a route that is corrected is paused sooner than it would be.',
  'No policy changes a subagent, and the quality of the answers is not modelled.',
];

function chart({ policies }: Replay) {
  const most = Math.max(...POLICIES.map((name) => policies[name].usd));
  const rows = POLICIES.map((name) => {
    const { usd, ifRoutineUsd = usd } = policies[name];
    const range = (show: (amount: number) => string) =>
      [...new Set([Math.min(usd, ifRoutineUsd), Math.max(usd, ifRoutineUsd)].map(show))].join('-');
    return [
      name,
      `${bar(usd / most, CHART_CELLS)} ${range((amount) => (amount / policies.stay.usd).toFixed(2))}  ${range(dollars)}`,
    ] as const;
  });
  return table(rows);
}

export function replayText(result: Replay) {
  const { sessions, requests, recordedUsd, prompts, home, skippedLines, unreadFiles, unlistedRequests } = result;
  const notes = [
    prompts.unjudged > 0 &&
      `The local pass could judge ${percent(prompts.local / prompts.all)} of ${count(prompts.all, 'prompt')}. Each range runs from all ${prompts.unjudged} unrated ones being routine work to none.`,
    unlistedRequests > 0 &&
      `${count(unlistedRequests, 'request')} ran on models with no price of their own, and took a relative's.`,
    skippedLines > 0 && `Skipped ${count(skippedLines, 'damaged line')}.`,
    unreadFiles > 0 && `Could not read ${count(unreadFiles, 'file')}.`,
  ].flatMap((note) => (note ? wrap(note) : []));
  if (requests === 0) return ['The transcripts hold no requests.', ...notes].join('\n');
  return [
    `${count(sessions, 'session')} and ${count(requests, 'request')} cost ${dollars(recordedUsd)} at API prices.`,
    wrap(`Money went: ${whereItWent(result.recordedByBucket)}.`),
    '',
    `Simulated on ${modelWords(home)}, with a ${LIVES[home.cache]} cache:`,
    chart(result),
    ...(sessions > 0 ? [wrap(`Staying goes on ${whereItWent(result.stayByBucket, result.stayColdUsd)}.`)] : []),
    ...notes,
    '',
    wrap(`Assumed: ${ASSUMPTIONS.join(' ')}`),
  ].join('\n');
}
