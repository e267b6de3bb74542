import type { StuckSign } from '../effort/evidence';
import { labelOf } from '../pricing/model-id';
import { PRICE_NOTES } from '../pricing/models';
import { spentUsd } from '../pricing/spend';
import type { Kind, Rating } from '../rater/rating';
import type { Unrated } from '../rater/verdict';
import { isUnchecked } from '../report/outcome';
import { claimOf, whyUncounted } from '../report/saving';
import type { Override, Reason, Setting } from '../router/decision';
import { workOf } from '../router/floor';
import type { MoveCause, RunRecord } from '../store/records';
import { count, dollars, percent } from '../text/format';

// Every sentence about a turn is made from its record, and so from nothing that a user or a model wrote.

const KIND_WORDS: Partial<Record<Kind, string>> = {
  lookup: 'a lookup',
  search: 'a search',
  research: 'research',
  extract: 'an extraction',
  summarize: 'a summary',
  'bulk-edit': 'a bulk edit',
  chore: 'a chore',
};

export function workWords(rating: Rating) {
  switch (workOf(rating)) {
    case 'hard':
      return rating.risk === 3 ? 'risky work' : rating.kind === 'review' ? 'a review' : 'hard work';
    case 'judgement':
      return rating.corrects ? 'a correction' : 'design work';
    case 'sensitive':
      return rating.kind === 'chore' ? 'a chore' : rating.checkable ? 'work that a check can prove' : 'sensitive work';
    case 'involved-checkable':
      return 'work that a check can prove';
    case 'involved':
      return 'moderate work';
    case 'routine':
      return KIND_WORDS[rating.kind] ?? 'routine work';
  }
}

export const SIGN_WORDS: Record<StuckSign, string> = {
  'same-failure': 'the same call kept failing',
  'many-failures': 'several calls failed',
  'same-result': 'it was going in circles',
  'still-red': 'two fixes left the tests red',
  overrun: 'it ran long with no progress',
};

const OVERRIDE_WORDS: Record<Override, string> = {
  ultrathink: 'you asked for ultrathink',
  prompt: 'your prompt said how to run it',
  retry: 'you asked to run it unchanged',
  skill: 'the skill sets its own model or effort',
  'new-home': 'you had just set the model or effort',
  effort: 'you picked that effort for this session',
  plan: 'plan mode',
  opusplan: 'you use opusplan',
};

const UNRATED_WORDS: Record<Unrated, string> = {
  'no-answer': 'no rating came in time',
  malformed: 'the rating could not be read',
  unsure: 'the rater was unsure',
  'no-text': 'the prompt had no text to rate',
  'too-long': 'the prompt was too long to rate',
  attachments: 'the rater cannot read attachments',
  'long-reply': 'it takes up a reply too long to rate',
  'open-go-ahead': 'it carries on work that was not rated',
  demanding: 'a review, a design or a correction',
  'no-effect': 'no other route was open or would pay',
};

function reasonWords(reason: Reason, rating: Rating | undefined) {
  const work = rating ? workWords(rating) : 'this work';
  switch (reason.kind) {
    case 'work':
      return work;
    case 'price':
      return `${work}, but no other route would pay`;
    case 'unavailable':
      return 'the other model could not take it';
    case 'declined':
      return `${work}, with no leave to change`;
    case 'paused':
      return `${work}, but its cheaper route has been missing`;
    case 'pin':
      return 'pinned with /rightsize route';
    case 'override':
      return OVERRIDE_WORDS[reason.by];
    case 'unrated':
      return UNRATED_WORDS[reason.why];
    case 'not-a-prompt':
      return 'not a typed prompt';
    case 'report':
      return "a helper's report";
    case 'errand':
      return 'a handoff that rightsize asked for';
    case 'unknown-home':
      return 'a model it does not know';
    case 'routing-off':
      return 'routing is off';
  }
}

function causeWords(cause: MoveCause, { decision }: RunRecord) {
  switch (cause.kind) {
    case 'stuck':
      return SIGN_WORDS[cause.sign];
    case 'model-failed':
      return `${labelOf(decision.route.model)} did not answer`;
    case 'repriced':
      return `the turn outgrew ${labelOf(decision.route.model)}`;
    case 'user':
      return 'your model or effort changed';
    case 'joined':
      return 'you added to the turn';
    case 'plan':
      return 'plan mode began';
    case 'off':
      return 'rightsize was switched off';
    case 'limit':
      return 'it reached its spend limit';
  }
}

export const settingWords = ({ model, effort }: Setting) => `${labelOf(model)}${effort ? ` at ${effort} effort` : ''}`;

export const hasActed = ({ decision, moves, isWatched, research, helped, isPinSetAside }: RunRecord) =>
  !isWatched && (decision.route.kind !== 'stay' || moves.length > 0 || Boolean(research ?? helped ?? isPinSetAside));

/** Claude may ignore a note, so a helper is spoken of as done only once it has run. */
function helperWords({ decision: { route }, research, helped, end }: RunRecord, why: string) {
  if (route.kind === 'hand-off') {
    if (helped) return `Handed to a helper on ${settingWords(helped)}: ${why}`;
    return end
      ? 'Claude did this itself, though asked to hand it off'
      : `Handing off to ${labelOf(route.model)}, which takes longer: ${why}`;
  }
  if (!research) return undefined;
  if (research.endpoint === 'answered') return 'Research: your endpoint gave a summary';
  const lead = research.endpoint ? 'Research: your endpoint failed, so' : 'Research:';
  if (helped) return `${lead} subagents on ${labelOf(helped.model)} ${helped.running ? 'do' : 'did'} the reading`;
  return end || !research.helper
    ? `${lead} Claude does the reading itself`
    : `${lead} the reading goes to subagents on ${labelOf(research.helper.model)}`;
}

/** What was done and why. The model and effort are those of the latest request that was answered. */
export function whatAndWhy(record: RunRecord) {
  const isCheapened = hasActed(record) && ['lowered', 'cheaper'].includes(record.decision.route.kind);
  return [
    routeWords(record),
    isCheapened && isUnchecked(record) && 'Its edits are unchecked',
    record.isPinSetAside && 'The usage guard has set your heavy pin aside',
  ]
    .filter(Boolean)
    .join('. ');
}

function routeWords(record: RunRecord) {
  const { decision, rated, moves, isWatched, helped } = record;
  const { route } = decision;
  const why = reasonWords(decision.reason, rated?.rating);
  const seen = record.spend.findLast(({ purpose }) => purpose === 'step');
  const move = moves.at(-1);
  if (move) return `Moved to ${settingWords(move.to)}: ${causeWords(move.cause, record)}`;
  if (isWatched && route.kind !== 'stay') return `Would have used ${settingWords(route)}: ${why}`;
  const help = helperWords(record, why);
  if (help) return help;
  if (route.kind === 'stay' && helped)
    return `${count(helped.count, 'subagent')} ran on ${settingWords(helped)}: easy work`;
  if (route.kind === 'stay') return `Left on ${settingWords(seen ?? record.home)}: ${why}`;
  if (seen) return `${settingWords(seen)}: ${why}`;
  return `${record.end ? 'No reply came from' : 'Sending to'} ${settingWords(route)}: ${why}`;
}

/** What a finished turn cost, beside the estimate for staying where it did not stay. */
export function costWords(record: RunRecord, isSubscription: boolean) {
  const { spend, end, helped } = record;
  if (!end || helped?.running || spend.length === 0) return undefined;
  const usd = spentUsd(spend) + (helped?.usd ?? 0);
  const notes = [
    isSubscription && 'API-equivalent',
    spend.map(({ priceSource }) => PRICE_NOTES[priceSource]).find(Boolean),
  ].filter(Boolean);
  const cost = `${dollars(usd)}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}`;
  const stayUsd = whyUncounted(record) ? undefined : claimOf(record)?.baselineUsd;
  if (!stayUsd) return `Cost ${cost}`;
  if (isSubscription) return `${percent(usd / stayUsd)} of the estimate for staying, at ${cost}`;
  return `Cost ${cost}; the estimate for staying was ${dollars(stayUsd)}`;
}
