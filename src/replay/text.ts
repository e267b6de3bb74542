import { roughDollars, tipsTable } from '../report/tips';
import { count, percent } from '../text/format';
import { grid, page, verbatim } from '../text/page';
import { MAX_LINE_MB } from './lines';
import type { Replay } from './replay';
import { MAX_COUNT } from './usage';

/** The first question's three answers are in the table, and so not in the advice below it. */
const ANSWERS = ['rightsize', 'light-first'];
/** More would not fit one screen. */
const MOST_TIPS = 3;

function answerRows({ answers, stayUsd }: Replay) {
  const saved = (share: number) =>
    Math.abs(1 - share) < 0.005 ? 'the same' : `${percent(Math.abs(1 - share))} ${share < 1 ? 'less' : 'more'}`;
  const row = (name: string, { usd, medianShare }: typeof answers.cheaper) => [
    name,
    roughDollars(usd),
    saved(usd / stayUsd),
    saved(medianShare),
  ];
  return [
    ['With rightsize', 'Cost', 'In all', 'Median session'],
    row('Effort only', answers.effortOnly),
    row('Cheaper model', answers.cheaper),
    row('Sonnet first', answers.lightFirst),
  ];
}

export function leftOutOf({ skippedLines, unreadFiles }: Replay) {
  const limits = `longer than ${MAX_LINE_MB} MB or with a count over ${MAX_COUNT.toLocaleString('en')}`;
  return page(
    skippedLines > 0 && `Skipped ${count(skippedLines, 'line')}: damaged, ${limits}.`,
    unreadFiles > 0 && `Could not read ${count(unreadFiles, 'file')}.`,
  );
}

function notesOn(result: Replay) {
  const { unlistedRequests, estimatedOutputs } = result;
  return page(
    estimatedOutputs > 0 && `Output is estimated from the text of ${count(estimatedOutputs, 'request')} before 2.1.98.`,
    unlistedRequests > 0 && `${count(unlistedRequests, 'request')} ran on models with no price of their own.`,
    ...leftOutOf(result),
  );
}

/** One screen. `next` is the one command to run, and `details` says where the workings are. */
export function replayPage(result: Replay, next: { words: string; command: string }, details?: string) {
  const { sessions, requests, stayUsd, isEstimate, changes } = result;
  if (requests === 0) return page('The transcripts hold no requests.', ...notesOn(result));
  const tips = changes.filter(({ change }) => !ANSWERS.includes(change)).slice(0, MOST_TIPS);
  return page(
    `Your ${count(sessions, 'session')} cost ${roughDollars(stayUsd)}, on today's models at API prices.`,
    grid(answerRows(result)),
    `These are simulated${isEstimate ? ' estimates' : ''}. Sonnet scores lower on hard tasks.`,
    '',
    next.words,
    verbatim(`  ${next.command}`),
    '',
    ...(tips.length > 0
      ? ['What else would save most in a month:', tipsTable(tips)]
      : ['No other change would save $1 a month.']),
    ...notesOn(result),
    details && `${details} has the policies, the levers and the assumptions.`,
  );
}

/** For a user who has rightsize already. */
export const NEXT_IN_SESSION = {
  words: 'Next, in Claude Code, for the changes that are still open to you:',
  command: '/rightsize tips',
};
