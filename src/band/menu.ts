import type { CacheStatus } from '../cache/planner';
import type { Turn } from '../facts/turn';
import type { Told } from '../report/turn';
import { isJudged } from '../router/decision';
import { clockTime } from '../text/format';
import { adviceForms, COMPACT_NOW, cacheWords, STOP, warmChoices } from './cache-row';
import { type Action, dim, type Group, type Line, plain } from './spans';

// What can be done about the turn that the band shows, and the menu that has all of it.

/** The turn in the band, with all that is said of it. */
type ShownTurn = Told & { turn: Turn; canTakeBack: boolean };

/** A chore or a push that is run again is done twice, and no better. */
function retryAction({ decision: { route, reason }, rated, end, hasPushed }: Turn): Action | undefined {
  const isOurs = !['stay', 'pinned'].includes(route.kind) && reason.kind !== 'follow-up';
  if (!end || !isOurs || hasPushed || rated?.rating.kind === 'chore') return undefined;
  const isEffortOnly = route.kind === 'lowered' || route.kind === 'raised';
  return { label: isEffortOnly ? 'Retry at normal effort' : 'Retry on your model', short: 'Retry', command: 'retry' };
}

/** An answer that was only looked up, with no trouble on the way, seldom needs another try. The menu still has one. */
const wasPlainReading = ({ rated, work, moves, end, helped }: Turn) =>
  rated?.rating.risk === 0 && work.edits === 0 && moves.length === 0 && end?.reason === 'answer' && !helped?.hasFailed;

export function actionFor({ turn, canTakeBack, next, isStay }: ShownTurn): Action | undefined {
  if (isStay || !canTakeBack) return next ?? (wasPlainReading(turn) ? undefined : retryAction(turn));
  return {
    label: turn.decision.route.kind === 'lowered' && !turn.research ? 'Run at your effort' : 'Run on your model',
    command: 'takeback',
  };
}

export type MenuFacts = { turn?: ShownTurn; cache?: CacheStatus; usualStartMs: number };

const THUMBS = [
  { label: 'Good', command: 'good' },
  { label: 'Bad', command: 'bad' },
];
const SHOW = [
  { label: 'Today', command: 'report today' },
  { label: 'Report', command: 'report' },
  { label: 'Log', command: 'log' },
  { label: 'Settings', command: 'settings' },
];
const FROM_NOW_ON = [
  dim('From now on'),
  { label: 'Ask first', command: 'set askFirst on' },
  { label: 'Lower effort only', command: 'route off' },
];

const sentence = (text: string, detail?: string): Line => [[plain(text)], ...(detail ? [[dim(detail)]] : [])];

function turnLines(shown: ShownTurn, isAnswered?: boolean): Line[] {
  const [{ end, decision }, first] = [shown.turn, actionFor(shown)];
  const retry = first?.command !== 'retry' && !(shown.canTakeBack && !shown.isStay) && retryAction(shown.turn);
  const mayJudge = end && !isAnswered && isJudged(decision);
  const actions = [
    ...[first, retry].flatMap((action) => action || []),
    ...(mayJudge ? THUMBS : []),
    { label: 'Hide', command: 'dismiss prompt' },
  ];
  return [sentence(shown.words.long, shown.bills), [actions]];
}

function cacheLines(status: CacheStatus, usualStartMs: number): Line[] {
  const [{ text, detail }, { actions, endsAtMs }] = [cacheWords(status), warmChoices(status, usualStartMs)];
  const choices = [...actions, ...(status.plan.atMs === undefined ? [] : [STOP])];
  const advice = status.advice && adviceForms(status.advice).at(-1);
  const lines: (Line | false | undefined)[] = [
    sentence(text, detail),
    choices.length > 0 && [[...(actions.length > 0 ? [dim('Keep warm')] : []), ...choices]],
    endsAtMs !== undefined && [[dim(`Past ${clockTime(endsAtMs)}, pings cost more than a cold cache, so they stop.`)]],
    advice !== undefined && [[plain(advice)], [COMPACT_NOW, { label: 'Not now', command: 'dismiss compact' }]],
  ];
  return lines.filter((line): line is Line => Boolean(line));
}

/** All that the band can say and do. Where that is too tall it scrolls to the focus, so the button that closes it comes first. */
export const menuLines = (shown: MenuFacts, closing: Group, isAnswered?: boolean): Line[] => [
  [closing, SHOW],
  ...(shown.turn ? turnLines(shown.turn, isAnswered) : []),
  ...(shown.cache ? cacheLines(shown.cache, shown.usualStartMs) : []),
  [FROM_NOW_ON],
];
